package dev.houserules.scenarios.internal.plan;

import dev.houserules.scenarios.internal.keys.DottedPath;
import dev.houserules.scenarios.internal.keys.ValueReaders;
import dev.houserules.scenarios.internal.read.Document;
import dev.houserules.scenarios.internal.read.Fault;
import dev.houserules.scenarios.internal.read.FaultException;
import dev.houserules.scenarios.internal.read.Node;
import dev.houserules.scenarios.internal.read.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A place in a document that a dotted path names. The file need not have a value there yet.
 *
 * @param document the document, with the maps that the path goes into written out
 * @param steps keys as the file spells them, and list indices
 * @param present the value that the file has there
 */
public record ValuePath(Document document, List<Object> steps, Optional<Node> present) {
    /**
     * Every way to read a path, the likeliest first. There are several only where it adds a key, since a new name with dots
     * in it looks like a path of its own.
     *
     * @throws FaultException at the place given, if the path leads nowhere
     */
    public static List<ValuePath> resolve(Document document, String path, ScenarioGame game, Node blamed) {
        return new ValuePath(document, List.of(), Optional.of(document.root()))
                .follow(Optional.of(new DottedPath(path.strip())), game, blamed, true);
    }

    public Document with(Node value) {
        return document.with(steps, value);
    }

    private List<ValuePath> follow(Optional<DottedPath> rest, ScenarioGame game, Node blamed, boolean mayBranch) {
        if (rest.isEmpty()) {
            return List.of(this);
        }
        DottedPath path = rest.get();
        Node here = present.filter(node -> !node.isNull()).orElse(null);
        if (here instanceof Node.Sequence list) {
            Map.Entry<Integer, Optional<DottedPath>> entry =
                    path.inList(list.items().stream().map(ValuePath::nameOf).toList(), blamed);
            return into(entry.getKey(), list.items().get(entry.getKey()), blamed)
                    .follow(entry.getValue(), game, blamed, mayBranch);
        }
        if (here instanceof Node.Mapping map) {
            Optional<DottedPath.Step> known = path.among(
                    map.entries().stream().map(entry -> entry.key().text()).toList());
            if (known.isPresent()) {
                Node value = map.entries().stream()
                        .filter(entry -> entry.key().text().equals(known.get().name()))
                        .findFirst()
                        .orElseThrow()
                        .value();
                return into(known.get().name(), value, blamed)
                        .follow(known.get().rest(), game, blamed, mayBranch);
            }
        } else {
            Optional<Node> opened = game.asMap(steps, Optional.ofNullable(here), blamed);
            if (opened.isPresent()) {
                return new ValuePath(with(opened.get()), steps, opened).follow(rest, game, blamed, mayBranch);
            }
            if (here != null) {
                throw new FaultException(
                        blamed,
                        Fault.UNKNOWN_KEY,
                        Words.quote(String.valueOf(steps.get(steps.size() - 1)))
                                + " is a single value, so it has no key " + Words.quote(path.text()));
            }
        }
        return (mayBranch ? path.steps() : List.of(path.first()))
                .stream()
                        .flatMap(step ->
                                into(step.name(), null, blamed).follow(step.rest(), game, blamed, false).stream())
                        .toList();
    }

    private ValuePath into(Object step, @Nullable Node value, Node blamed) {
        if (step instanceof String key && Words.isExtension(key) && !steps.contains("expect")) {
            throw new FaultException(
                    blamed,
                    Fault.UNKNOWN_KEY,
                    "a key that begins with x- is ignored, so a change to it would do nothing; name the place that uses it");
        }
        return new ValuePath(
                document, Stream.concat(steps.stream(), Stream.of(step)).toList(), Optional.ofNullable(value));
    }

    private static String nameOf(Node entry) {
        return entry instanceof Node.Mapping map
                ? map.get("name").map(ValueReaders::textOf).orElse("")
                : "";
    }
}
