package dev.houserules.scenarios.internal.run;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.houserules.scenarios.internal.form.Names;
import dev.houserules.scenarios.internal.run.plan.SavedScenario;
import dev.houserules.scenarios.internal.run.plan.ValuePath;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Words;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Expands each {@code *} of a path to every entry that the file, or a table that it names, has at that place. */
final class WildcardPath {
    private static final Pattern STAR = Pattern.compile("(?<=\\.)\\*(?=\\.|$)");

    private WildcardPath() {}

    static boolean isPattern(String path) {
        return STAR.matcher(path).find();
    }

    /** Gives at least one path, or throws {@link FaultException}. */
    static List<String> expand(LoadedScenario scenario, String path, Node blamed) {
        Matcher star = STAR.matcher(path);
        if (!star.find()) {
            return List.of(path);
        }
        String before = path.substring(0, star.start() - 1);
        String after = path.substring(star.end());
        List<String> names = entries(scenario, scenario.resolve(before, blamed));
        if (names.isEmpty()) {
            throw new FaultException(
                    blamed,
                    Fault.UNKNOWN_NAME,
                    "`*` stands for the entries that this file has under " + Words.quote(before)
                            + ", and it has none; name each one instead");
        }
        return names.stream()
                .flatMap(name -> expand(scenario, before + "." + name + after, blamed).stream())
                .toList();
    }

    private static List<String> entries(LoadedScenario scenario, ValuePath place) {
        List<String> own = place.present().map(WildcardPath::entries).orElse(List.of());
        if (place.present().orElse(null) instanceof Node.Sequence) {
            return own;
        }
        Names names = Names.ofThings("entry", List.of());
        scenario
                .game()
                .orElseThrow()
                .rules()
                .entriesElsewhere(place, scenario.context().again(false))
                .stream()
                .filter(name -> !isPattern("." + name))
                // The key X-wing would be ignored, and X_wing is the same name.
                .map(name -> Words.isExtension(name) ? name.replaceFirst("-", "_") : name)
                .forEach(names::add);
        own.forEach(names::add);
        return names.all();
    }

    /** An entry of a list goes by its name if that tells it apart, and otherwise by its number. */
    private static List<String> entries(Node node) {
        if (node instanceof Node.Sequence list) {
            List<String> names = list.items().stream().map(ValuePath::nameOf).toList();
            Multiset<String> counts = HashMultiset.create(names);
            return IntStream.range(0, names.size())
                    .mapToObj(i -> counts.count(names.get(i)) == 1
                                    && !names.get(i).isEmpty()
                                    && !names.get(i).contains("*")
                            ? names.get(i)
                            : Integer.toString(i + 1))
                    .toList();
        }
        return SavedScenario.mapOf(node).keySet().stream()
                .filter(key -> !key.equals("*"))
                .toList();
    }
}
