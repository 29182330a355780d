package dev.houserules.scenarios.internal.yaml;

import dev.houserules.scenarios.internal.source.Node;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The path of every node in a tree, found in one walk. */
final class NodePaths {
    /** The last step of a path. Only the root has nothing before it. */
    private record Step(@Nullable Step previous, Object keyOrIndex) {}

    private final IdentityHashMap<Node, Step> lastSteps = new IdentityHashMap<>();

    NodePaths(Node root) {
        visit(root, new Step(null, ""));
    }

    private void visit(Node node, Step step) {
        lastSteps.putIfAbsent(node, step);
        if (node instanceof Node.Sequence list) {
            for (int i = 0; i < list.items().size(); i++) {
                visit(list.items().get(i), new Step(step, i));
            }
        } else if (node instanceof Node.Mapping map) {
            for (Node.Entry entry : map.entriesInEffect()) {
                Step next = new Step(step, entry.key().text());
                visit(entry.key(), next);
                visit(entry.value(), next);
            }
        }
    }

    Optional<List<Object>> of(Node node) {
        Step step = lastSteps.get(node);
        if (step == null) {
            return Optional.empty();
        }
        Deque<Object> path = new ArrayDeque<>();
        for (; step.previous != null; step = step.previous) {
            path.addFirst(step.keyOrIndex);
        }
        return Optional.of(List.copyOf(path));
    }
}
