package dev.houserules.scenarios.internal.ask.figures;

import com.google.common.collect.Iterables;
import dev.houserules.scenarios.internal.facts.Fact;
import dev.houserules.scenarios.internal.facts.FactType;
import dev.houserules.scenarios.internal.facts.Facts;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Picks figures out of the facts of any game's result. */
public final class Figures {
    private static final int MOST_OF_AN_INNER_MAP = 8;

    private final List<Figure> found = new ArrayList<>();
    private final boolean mainOnly;
    private final int most;

    private Figures(boolean mainOnly, int most) {
        this.mainOnly = mainOnly;
        this.most = most;
    }

    /** The first of the figures that are most worth seeing. */
    public static List<Figure> main(Fact<?> facts, int most) {
        return new Figures(true, most).collect(facts);
    }

    /** Every figure that has a value, the main ones first, but for the chances of a number's values. */
    public static List<Figure> all(Fact<?> facts) {
        return new Figures(false, Integer.MAX_VALUE).collect(facts);
    }

    /** Those of {@link #all}, and then the chances of numbers' values that are at any of these paths. */
    public static List<Figure> all(Fact<?> facts, Collection<List<Object>> paths) {
        Stream<Figure> named =
                paths.stream().filter(path -> isChanceOfNumber(facts, path)).map(path -> at(facts, path));
        return Stream.concat(all(facts).stream(), named).toList();
    }

    private static boolean isChanceOfNumber(Fact<?> fact, List<Object> path) {
        return !path.isEmpty()
                && fact.part(path.get(0))
                        .filter(part -> isByNumber(fact) || isChanceOfNumber(part, path.subList(1, path.size())))
                        .isPresent();
    }

    /** The figure at a path. An entry of a list of plain values, such as one place of a tournament, gives the whole list. */
    public static Figure at(Fact<?> facts, List<Object> path) {
        Figure.Name name = Figure.Name.ROOT;
        Fact<?> fact = facts;
        for (int i = 0; i < path.size() && hasFigures(fact.type()); i++) {
            Fact<?> part = fact.part(path.get(i)).orElseThrow();
            name = nameOf(name, fact, path.get(i), part);
            fact = part;
        }
        return Figure.of(name.keys().isEmpty() ? name.key("expect") : name, fact);
    }

    private List<Figure> collect(Fact<?> facts) {
        visit(Figure.Name.ROOT, facts);
        return List.copyOf(found);
    }

    private void visit(Figure.Name name, Fact<?> fact) {
        if (fact.value() == null || isByNumber(fact)) {
            return;
        }
        if (!hasFigures(fact.type())) {
            found.add(Figure.of(name, fact));
            return;
        }
        // One owner's long table, such as a figure for each level, must not crowd the other owners out.
        boolean isCut = mainOnly
                && fact.type() instanceof FactType.MapOf
                && !name.owner().isEmpty();
        for (Object key : Iterables.limit(keysOf(fact), isCut ? MOST_OF_AN_INNER_MAP : Integer.MAX_VALUE)) {
            if (found.size() >= most) {
                return;
            }
            fact.part(key).ifPresent(part -> visit(nameOf(name, fact, key, part), part));
        }
    }

    /** A part such as the odds or the tournament sums a scenario up, so it comes first. Lists of games or steps come last. */
    private Collection<?> keysOf(Fact<?> fact) {
        if (fact.value() instanceof List<?> list) {
            return IntStream.range(0, Math.min(list.size(), most)).boxed().toList();
        }
        if (!(fact.type() instanceof Facts<?> facts)) {
            return fact.mainKeys();
        }
        Set<Object> keys = new LinkedHashSet<>(parts(facts, Facts.class));
        keys.addAll(fact.mainKeys());
        keys.addAll(mainOnly ? List.of() : facts.expectableNames());
        keys.addAll(parts(facts, FactType.ListOf.class));
        return keys;
    }

    private static List<String> parts(Facts<?> facts, Class<?> shape) {
        return facts.members().stream()
                .filter(member -> !member.expectable() && shape.isInstance(member.type()))
                .map(Facts.Member::name)
                .toList();
    }

    private static boolean hasFigures(FactType<?> type) {
        return type instanceof Facts
                || type instanceof FactType.MapOf
                || (type instanceof FactType.ListOf<?> list && list.item() instanceof Facts);
    }

    private static Figure.Name nameOf(Figure.Name name, Fact<?> whole, Object key, Fact<?> part) {
        if (key instanceof Integer index) {
            // A thing that carries its own number, as a level does, goes by that rather than by its place.
            String noun = name.measure().replaceFirst("s$", "");
            Object number = part.part(noun).<Object>map(Fact::plain).orElse(index + 1);
            return name.entry(index, part.label().orElse(noun + " " + number));
        }
        if (whole.type() instanceof Facts<?> facts) {
            return facts.isQualified() ? name.joined(key.toString()) : name.key(key.toString());
        }
        return isByNumber(whole)
                ? name.joined(key.toString())
                : name.entry(key, part.label().orElse(key.toString()));
    }

    private static boolean isByNumber(Fact<?> fact) {
        return fact.type() instanceof FactType.MapOf<?> map && map.isByNumber();
    }
}
