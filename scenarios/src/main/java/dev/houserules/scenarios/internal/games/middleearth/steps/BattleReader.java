package dev.houserules.scenarios.internal.games.middleearth.steps;

import dev.houserules.middleearth.Battle;
import dev.houserules.middleearth.Catalogue;
import dev.houserules.middleearth.Species;
import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Form;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.form.Names;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.games.middleearth.cast.Cast;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The keys of a {@code battle} step. */
final class BattleReader {
    private static final int MOST_ROUNDS = 100_000;

    private static final Key<List<ValueReaders.Named<List<Node.Scalar>>>> SIDES = Key.of(
            "sides",
            ValueReaders.byName(ValueReaders.list(ValueReaders.NAME), "named lists, as in {party: [A, B], foes: [C]}"),
            "Two or more named lists of characters. Each side fights all the others.");
    private static final Key<Battle.Order> ORDER = Key.of(
            "order",
            ValueReaders.keyword(Battle.Order.class),
            "How a round goes: whole turns (the default), alternating blows, or simultaneous turns that the fallen still take.");
    private static final Key<Battle.Target> TARGET = Key.of(
            "target",
            ValueReaders.keyword(Battle.Target.class),
            "Which living enemy a blow is aimed at: the first listed (the default), the weakest, or a random one.");
    private static final Key<Integer> ROUNDS = Key.of(
            "rounds", ValueReaders.whole(1, MOST_ROUNDS), "The most rounds that are fought. The default is 1,000.");

    static final Key<Fields> BATTLE = Key.of(
            "battle",
            Form.of("`battle`", SIDES, ORDER, TARGET, ROUNDS).requiring(SIDES),
            "Sides fight until at most one has anyone alive.");

    private final Cast cast;
    private final DuelSettings rules;
    private final Faults faults;

    BattleReader(Cast cast, DuelSettings rules, Faults faults) {
        this.cast = cast;
        this.rules = rules;
        this.faults = faults;
    }

    /** The sides of some steps' battles. They are taken as written, so that a fault in a side does not make it unknown too. */
    static Names sides(List<Fields> steps) {
        Names names = Names.ofPeople(StepFacts.SIDE);
        steps.stream()
                .flatMap(step -> step.get(BATTLE).stream())
                .flatMap(battle -> written(battle).stream())
                .map(Node.Scalar::text)
                .filter(side -> !Words.isExtension(side))
                .forEachOrdered(names::add);
        return names;
    }

    /** Whether a battle has two or more sides, and none of them was refused. */
    static boolean hasAllItsSides(Fields battle) {
        long sides = written(battle).stream()
                .filter(side -> !Words.isExtension(side.text()))
                .count();
        return sides >= 2 && sides == battle.list(SIDES).size();
    }

    /** A `healing` does nothing in a battle without `heals`. Built-in species are let off, since nobody chose theirs. */
    void warnOfIdleHealers(BattleSpec battle, Node at) {
        battle.sides().values().stream()
                .filter(side -> side.size() > 1)
                .flatMap(List::stream)
                .map(member -> cast.roles().get(member).fighter())
                .filter(fighter -> isIdleHealer(fighter.species()))
                .findFirst()
                .ifPresent(
                        healer -> faults.warnOnce(
                                at,
                                Words.quote(healer.name())
                                        + " has `healing` but no `heals`, so heals nobody in a battle; add one, as in `heals: {below: 50%}`"));
    }

    private static boolean isIdleHealer(Species species) {
        Species builtIn = Catalogue.builtIn().species().get(species.name());
        return species.heals().isEmpty()
                && species.healing() > 0
                && (builtIn == null || builtIn.healing() != species.healing());
    }

    private static List<Node.Scalar> written(Fields battle) {
        return battle.has(SIDES) && battle.at(SIDES) instanceof Node.Mapping map
                ? map.entries().stream().map(Node.Entry::key).toList()
                : List.of();
    }

    Optional<BattleSpec> read(Fields battle, Node at) {
        if (battle.get(SIDES).isEmpty() || !hasEnoughSides(battle)) {
            return Optional.empty();
        }
        Map<String, List<Integer>> sides = new LinkedHashMap<>();
        int listed = 0;
        for (ValueReaders.Named<List<Node.Scalar>> side : battle.list(SIDES)) {
            if (side.value().isEmpty()) {
                faults.add(
                        side.name(),
                        Fault.BAD_VALUE,
                        "the side " + side.name().shown() + " needs one or more characters");
            }
            List<Integer> members = new ArrayList<>();
            for (Node.Scalar name : side.value()) {
                List<Integer> named = cast.members(name, faults);
                // Past the size of the cast someone is listed twice, and the battle will be refused. Groups are then
                // cut
                // short, or a short file could list billions.
                members.addAll(
                        listed > cast.roles().size() ? named.stream().limit(1).toList() : named);
                listed = Math.min(listed + named.size(), cast.roles().size() + 1);
            }
            sides.put(side.name().text(), List.copyOf(members));
        }
        return Optional.of(new BattleSpec(at, cast.names(), sides, usual -> withRules(usual, battle)));
    }

    private boolean hasEnoughSides(Fields battle) {
        int count = 0;
        for (Node.Scalar side : written(battle)) {
            if (Words.isExtension(side.text())) {
                faults.warn(side, side.shown() + " is not a side, because a key that begins with x- is ignored");
            } else {
                count++;
            }
        }
        if (count < 2) {
            faults.add(
                    battle.at(SIDES),
                    Fault.BAD_VALUE,
                    "a battle needs two or more sides, as in {party: [A, B], foes: [C]}"
                            + (count < written(battle).size() ? "; a key that begins with x- is ignored" : ""));
        }
        return count >= 2;
    }

    private Battle withRules(Battle usual, Fields battle) {
        return usual.withMinDamage(rules.minDamage())
                .withCritical(rules.critical())
                .withOrder(battle.get(ORDER).orElse(usual.order()))
                .withTarget(battle.get(TARGET).orElse(usual.target()))
                .withRounds(battle.get(ROUNDS).orElse(usual.rounds()));
    }
}
