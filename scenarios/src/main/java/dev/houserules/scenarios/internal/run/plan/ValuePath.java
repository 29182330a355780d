package dev.houserules.scenarios.internal.run.plan;

import com.google.common.base.CharMatcher;
import dev.houserules.scenarios.internal.form.DottedPath;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Words;
import dev.houserules.scenarios.internal.yaml.Document;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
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
    private static final int MAX_DOTS = 64;
    private static final Pattern KEY_AFTER_A_DOT = Pattern.compile(".*\\.[a-z][A-Za-z_-]+");

    /** Gives the map or list that a path starts from, where the file has nothing or one word. */
    private interface Opening {
        Optional<Node> of(List<Object> steps, Optional<Node> word);
    }

    /**
     * Every way to read a path, the likeliest first. There are several only where it adds a key, since a new name with dots
     * in it looks like a path of its own.
     *
     * @param value what is to be put there
     * @throws FaultException at the value, if the path leads nowhere
     */
    public static List<ValuePath> resolve(
            Document document, String path, ScenarioGame game, Optional<Plan> plan, Node value) {
        Opening opening = (steps, word) -> game.asMap(steps, word, value)
                .or(() -> plan.filter(known -> word.isEmpty())
                        .flatMap(known -> known.inherited(steps))
                        .filter(inherited -> inherited instanceof Map || inherited instanceof List)
                        .map(Node::of));
        if (CharMatcher.is('.').countIn(path) > MAX_DOTS) {
            throw new FaultException(value, Fault.LIMIT, "this path is past the limit of " + MAX_DOTS + " dots");
        }
        List<ValuePath> readings = new ValuePath(document, List.of(), Optional.of(document.root()))
                .follow(Optional.of(new DottedPath(path.strip())), game, opening, value, true);
        if (plan.isPresent()) {
            readings.forEach(place -> game.checkPath(place, value));
        }
        // Otherwise the typo in `species.elf.stdy={attack: 1}` would quietly define a species called `elf.stdy`.
        return Stream.concat(
                        Stream.of(readings.get(0)),
                        readings.stream()
                                .skip(1)
                                .filter(other -> !(value instanceof Node.Mapping && other.endsLikeAKey())))
                .toList();
    }

    public Document with(Node value) {
        return document.with(steps, value);
    }

    private boolean endsLikeAKey() {
        return steps.get(steps.size() - 1) instanceof String name
                && KEY_AFTER_A_DOT.matcher(name).matches();
    }

    private List<ValuePath> follow(
            Optional<DottedPath> rest, ScenarioGame game, Opening opening, Node blamed, boolean mayAddDottedName) {
        if (rest.isEmpty()) {
            return List.of(this);
        }
        DottedPath path = rest.get();
        Node here = present.filter(node -> !node.isNull()).orElse(null);
        if (here instanceof Node.Sequence list) {
            Map.Entry<Integer, Optional<DottedPath>> entry =
                    path.inList(list.items().stream().map(ValuePath::nameOf).toList(), blamed);
            return into(entry.getKey(), list.items().get(entry.getKey()), game, blamed)
                    .follow(entry.getValue(), game, opening, blamed, mayAddDottedName);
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
                return into(known.get().name(), value, game, blamed)
                        .follow(known.get().rest(), game, opening, blamed, mayAddDottedName);
            }
        } else {
            Optional<Node> opened = opening.of(steps, Optional.ofNullable(here));
            if (opened.isPresent()) {
                return new ValuePath(with(opened.get()), steps, opened)
                        .follow(rest, game, opening, blamed, mayAddDottedName);
            }
            if (here != null) {
                throw new FaultException(
                        blamed,
                        Fault.UNKNOWN_KEY,
                        Words.quote(String.valueOf(steps.get(steps.size() - 1)))
                                + " is a single value, so it has no key " + Words.quote(path.text()));
            }
        }
        List<ValuePath> readings = new ArrayList<>();
        for (DottedPath.Step step : mayAddDottedName ? path.likeliestFirst() : List.of(path.first())) {
            // Allowing only one such name in a path keeps the number of readings small.
            boolean stillMay = mayAddDottedName && step.equals(path.first());
            readings.addAll(into(step.name(), null, game, blamed).follow(step.rest(), game, opening, blamed, stillMay));
        }
        return readings;
    }

    private ValuePath into(Object step, @Nullable Node value, ScenarioGame game, Node blamed) {
        if (step instanceof String key
                && Words.isExtension(key)
                && !game.keepsEveryKey(steps)
                && steps.stream()
                        .noneMatch(outer -> Words.fold(outer.toString()).equals("expect"))) {
            throw new FaultException(
                    blamed,
                    Fault.UNKNOWN_KEY,
                    "a key that begins with x- is ignored, so a change to it would do nothing; name the place that uses it");
        }
        return new ValuePath(
                document, Stream.concat(steps.stream(), Stream.of(step)).toList(), Optional.ofNullable(value));
    }

    /** The name of an entry of a list; "" if it has none. */
    public static String nameOf(Node entry) {
        return entry instanceof Node.Mapping map
                ? map.get("name").map(ValueReaders::textOf).orElse("")
                : "";
    }
}
