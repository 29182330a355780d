package dev.houserules.scenarios.internal.games.middleearth.steps;

import static dev.houserules.scenarios.internal.games.middleearth.steps.BattleReader.BATTLE;
import static java.util.stream.Collectors.joining;

import dev.houserules.chance.Chance;
import dev.houserules.middleearth.Composite;
import dev.houserules.middleearth.Duel;
import dev.houserules.middleearth.DuelResult;
import dev.houserules.middleearth.Exchange;
import dev.houserules.middleearth.Fighter;
import dev.houserules.middleearth.Gem;
import dev.houserules.middleearth.Glove;
import dev.houserules.middleearth.Item;
import dev.houserules.scenarios.internal.check.ExpectKey;
import dev.houserules.scenarios.internal.check.Scope;
import dev.houserules.scenarios.internal.facts.Facts;
import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Form;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.form.Names;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.games.middleearth.cast.AimCheck;
import dev.houserules.scenarios.internal.games.middleearth.cast.Cast;
import dev.houserules.scenarios.internal.games.middleearth.cast.CastFacts;
import dev.houserules.scenarios.internal.games.middleearth.cast.CastKeys;
import dev.houserules.scenarios.internal.games.middleearth.catalogue.CatalogueReader;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** The keys of a step, and what each kind of step does. */
public final class StepReader {
    private static final Key<Node.Scalar> FROM = Key.of("from", ValueReaders.NAME, "The giver.");
    private static final Key<Node.Scalar> TO = Key.of("to", ValueReaders.NAME, "The receiver.");
    private static final Key<List<Node.Scalar>> GIVEN =
            Key.of("items", ValueReaders.list(ValueReaders.NAME), "What changes hands: all of it or none.");
    private static final Key<Node.Scalar> CHARACTER = Key.of("character", ValueReaders.NAME, "Who does it.");
    private static final Key<Node.Scalar> INTO = Key.of("into", ValueReaders.NAME, "The composite to make.");
    private static final Key<Node.Scalar> GEM = Key.of("gem", ValueReaders.NAME, "The gem to set.");
    private static final Key<Node.Scalar> BY = Key.of("by", ValueReaders.NAME, "The healer.");
    private static final Key<Node.Scalar> TARGET = Key.of("target", ValueReaders.NAME, "Who is healed.");

    private static final Key<List<Node.Scalar>> FIGHT = Key.of(
            "fight", ValueReaders.list(ValueReaders.NAME), "Two who duel to the death. The first strikes first.");
    private static final Key<Fields> GIVE =
            Key.of("give", Form.of("`give`", FROM, TO, GIVEN).requiring(FROM, TO, GIVEN), "Items change hands.");
    private static final Key<Fields> COMBINE = Key.of(
            "combine",
            Form.of("`combine`", CHARACTER, INTO).requiring(CHARACTER, INTO),
            "Parts that are held become a composite.");
    private static final Key<Fields> SOCKET = Key.of(
            "socket",
            Form.of("`socket`", CHARACTER, GEM).requiring(CHARACTER, GEM),
            "A gem is set in the first glove held.");
    private static final Key<Node.Scalar> STUDY = Key.of("study", ValueReaders.NAME, "Who gains by study.");
    private static final Key<Fields> HEAL = Key.of(
            "heal", Form.of("`heal`", BY, TARGET).requiring(BY, TARGET), "One heals another, up to full health.");
    private static final Key<Fields> EQUIP = Key.of(
            "equip",
            Form.of("`equip`", CHARACTER, CastKeys.ITEMS, CastKeys.RANDOM_ITEMS).requiring(CHARACTER),
            "A character finds new items.");
    public static final Key<Node> EXPECT = ExpectKey.of(StepFacts.OF_EVERY_KIND);
    public static final Form FORM = Form.of("a step", FIGHT, BATTLE, GIVE, COMBINE, SOCKET, STUDY, HEAL, EQUIP, EXPECT);

    public static final Key<List<Fields>> STEPS = Key.of("steps", ValueReaders.list(FORM), "The encounters, in order.");

    private static final int MOST_HELD = 2000;

    private record Deed(String summary, List<Integer> actors, Step.Action action, Optional<BattleSpec> battle) {
        Deed(String summary, List<Integer> actors, Step.Action action) {
            this(summary, actors, action, Optional.empty());
        }
    }

    private final Cast cast;
    private final CatalogueReader catalogue;
    private final DuelSettings rules;
    private final AimCheck aim;
    private final Scope scope;
    private final Faults faults;

    public StepReader(Cast cast, CatalogueReader catalogue, DuelSettings rules, Scope scope) {
        this.cast = cast;
        this.catalogue = catalogue;
        this.rules = rules;
        this.aim = new AimCheck(cast);
        this.scope = scope;
        this.faults = scope.faults();
    }

    public static boolean drawsItems(Fields step) {
        return step.get(EQUIP)
                        .flatMap(equip -> equip.get(CastKeys.RANDOM_ITEMS))
                        .orElse(0)
                > 0;
    }

    /** Whether every battle among some steps could be read, with all of its sides. */
    public static boolean hasWholeBattles(List<Fields> steps) {
        return steps.stream()
                .filter(step -> step.has(BATTLE))
                .allMatch(step ->
                        step.get(BATTLE).filter(BattleReader::hasAllItsSides).isPresent());
    }

    /** Who can hit whom, with the items of the steps read so far. */
    public AimCheck aim() {
        return aim;
    }

    public List<Step> read(List<Fields> written) {
        List<Step> steps = read(written, new HashMap<>());
        if (faults.isEmpty() && written.stream().noneMatch(step -> step.has(HEAL))) {
            BattleReader battles = new BattleReader(cast, rules, faults);
            steps.forEach(step -> step.battle().ifPresent(battle -> battles.warnOfIdleHealers(battle, step.at())));
        }
        return steps;
    }

    /** Reads steps that follow others. {@code repeats} counts how often each has been taken, and is updated. */
    public List<Step> read(List<Fields> written, Map<String, Integer> repeats) {
        List<Step> steps = new ArrayList<>();
        Names sides = BattleReader.sides(written);
        scope.with(StepFacts.WINNER, StepFacts.winners(cast.names(), sides));
        for (Fields step : written) {
            Optional<Key<?>> kind =
                    step.exactlyOne(List.of(FIGHT, BATTLE, GIVE, COMBINE, SOCKET, STUDY, HEAL, EQUIP), faults);
            // A step's `expect` can name only its own sides.
            scope.with(StepFacts.SIDE, BattleReader.sides(List.of(step)))
                    .expect("steps", steps.size(), factsOf(kind), step.get(EXPECT));
            kind.ifPresent(key -> deed(step).ifPresent(deed -> {
                String identity = key.name()
                        + deed.actors.stream()
                                .map(actor -> "\n" + Words.composed(name(actor)))
                                .collect(joining());
                steps.add(new Step(
                        step.at(key),
                        deed.summary,
                        deed.actors,
                        identity + "\n" + repeats.merge(identity, 1, Integer::sum),
                        deed.action,
                        step.has(FIGHT),
                        deed.battle));
            }));
        }
        scope.with(StepFacts.SIDE, sides);
        return steps;
    }

    private static Facts<StepFacts> factsOf(Optional<Key<?>> kind) {
        return kind.map(key -> key.equals(FIGHT)
                        ? StepFacts.OF_FIGHT
                        : key.equals(BATTLE) ? StepFacts.OF_BATTLE : StepFacts.OF_ANY)
                .orElse(StepFacts.OF_EVERY_KIND);
    }

    private Optional<Deed> deed(Fields step) {
        return step.get(FIGHT)
                .flatMap(names -> fight(names, step.at(FIGHT)))
                .or(() -> step.get(BATTLE).flatMap(battle -> battle(battle, step.at(BATTLE))))
                .or(() -> step.get(GIVE).flatMap(this::give))
                .or(() -> step.get(COMBINE).flatMap(this::combine))
                .or(() -> step.get(SOCKET).flatMap(this::socket))
                .or(() -> step.get(HEAL).flatMap(this::heal))
                .or(() -> step.get(EQUIP).flatMap(this::equip))
                .or(() -> actor(step.get(STUDY))
                        .map(student -> alone(student, "studies", (fighter, chance) -> fighter.study())));
    }

    private Optional<Deed> fight(List<Node.Scalar> names, Node at) {
        if (names.size() != 2) {
            return faults.refuse(at, Fault.BAD_VALUE, "a fight is between two characters, as in [A, B]");
        }
        return between(
                Optional.of(names.get(0)),
                Optional.of(names.get(1)),
                (first, second) -> new Deed(
                        name(first) + " fights " + name(second), List.of(first, second), (world, chance, witness) -> {
                            Duel duel = rules.duel(world.fighters[first], world.fighters[second]);
                            DuelResult result = world.working(at, () -> witness.watch(duel, chance), DuelResult::work);
                            world.fighters[first] = result.first();
                            world.fighters[second] = result.second();
                            return Optional.of(result);
                        }));
    }

    private Optional<Deed> battle(Fields battle, Node at) {
        return new BattleReader(cast, rules, faults)
                .read(battle, at)
                .map(spec -> new Deed(spec.summary(), spec.actors(), spec::fight, Optional.of(spec)));
    }

    private Optional<Deed> give(Fields give) {
        List<Node.Scalar> named = give.list(GIVEN);
        if (give.get(GIVEN).filter(List::isEmpty).isPresent()) {
            faults.add(give.at(GIVEN), Fault.BAD_VALUE, "an exchange moves one or more items");
        }
        Optional<Node.Scalar> gem = named.stream().filter(catalogue::isGem).findFirst();
        List<Item> items = named.stream()
                .filter(name -> !catalogue.isGem(name))
                .flatMap(name -> catalogue.item(name).stream())
                .toList();
        String what = named.stream().map(Node.Scalar::text).collect(joining(", "));
        return between(give.get(FROM), give.get(TO), (from, to) -> {
            aim.gives(from, to, items);
            return new Deed(
                    name(from) + " gives " + what + " to " + name(to), List.of(from, to), (world, chance, witness) -> {
                        // Giving nothing first keeps the order of errors: `dead-character`, `loose-gem`, `not-owned`.
                        Exchange after =
                                world.fighters[from].give(world.fighters[to], gem.isPresent() ? List.of() : items);
                        if (gem.isPresent()) {
                            throw new FaultException(
                                    gem.get(),
                                    "loose-gem",
                                    gem.get().shown() + " is a gem, which changes hands only in its glove");
                        }
                        withinLimit(after.receiver(), after.receiver().items().size(), "items", give.node());
                        world.fighters[from] = after.giver();
                        world.fighters[to] = after.receiver();
                        return Optional.empty();
                    });
        });
    }

    private Optional<Deed> heal(Fields heal) {
        return between(
                heal.get(BY),
                heal.get(TARGET),
                (healer, target) -> new Deed(
                        name(healer) + " heals " + name(target), List.of(healer, target), (world, chance, witness) -> {
                            world.fighters[target] = world.fighters[target].healedBy(world.fighters[healer]);
                            return Optional.empty();
                        }));
    }

    private Optional<Deed> combine(Fields combine) {
        Optional<Composite> into = combine.get(INTO)
                .flatMap(catalogue::item)
                .flatMap(item -> item instanceof Composite composite
                        ? Optional.of(composite)
                        : faults.refuse(
                                combine.at(INTO),
                                Fault.BAD_VALUE,
                                Words.quote(item.name()) + " is not a composite, so nothing combines into it"));
        return actor(combine.get(CHARACTER))
                .flatMap(actor -> into.map(composite ->
                        alone(actor, "makes " + composite.name(), (fighter, chance) -> fighter.combine(composite))));
    }

    private Optional<Deed> socket(Fields socket) {
        Optional<Gem> found = socket.get(GEM).flatMap(catalogue::gem);
        Optional<Integer> holder = actor(socket.get(CHARACTER));
        holder.ifPresent(actor ->
                found.ifPresent(gem -> aim.gains(actor, List.of(Glove.empty().with(gem)), 0)));
        return holder.flatMap(actor -> found.map(gem -> alone(
                actor,
                "sets " + gem.name() + " in a glove",
                (fighter, chance) ->
                        withinLimit(fighter.socket(gem), CastFacts.gems(fighter).size() + 1, "gems", socket.node()))));
    }

    private Optional<Deed> equip(Fields equip) {
        equip.requireAny(List.of(CastKeys.ITEMS, CastKeys.RANDOM_ITEMS), faults);
        List<Item> items = catalogue.items(equip.list(CastKeys.ITEMS));
        int count = equip.get(CastKeys.RANDOM_ITEMS).orElse(0);
        cast.checkDraw(equip.at(CastKeys.RANDOM_ITEMS), count, faults);
        String what = Stream.concat(
                        items.stream().map(Item::toString), count == 0 ? Stream.of() : Stream.of(count + " at random"))
                .collect(joining(", "));
        Optional<Integer> finder = actor(equip.get(CHARACTER));
        finder.ifPresent(actor -> aim.gains(actor, items, count));
        return finder.map(actor -> alone(
                actor,
                "finds " + what,
                (fighter, chance) -> withinLimit(
                        fighter.with(items).with(cast.draw(count, chance)),
                        fighter.items().size() + items.size() + count,
                        "items",
                        equip.node())));
    }

    /** Each step's facts list all that its character holds, so without a limit a report would grow as the square. */
    private static Fighter withinLimit(Fighter fighter, int held, String things, Node at) {
        if (held > MOST_HELD) {
            throw new FaultException(at, "past-limit", fighter + " would be past the limit of 2,000 " + things);
        }
        return fighter;
    }

    private Deed alone(int actor, String does, BiFunction<Fighter, Chance, Fighter> change) {
        return new Deed(name(actor) + " " + does, List.of(actor), (world, chance, witness) -> {
            world.fighters[actor] = change.apply(world.fighters[actor], chance);
            return Optional.empty();
        });
    }

    private Optional<Deed> between(
            Optional<Node.Scalar> one, Optional<Node.Scalar> other, BiFunction<Integer, Integer, Deed> deed) {
        Optional<Integer> second = actor(other);
        return actor(one).flatMap(first -> second.map(found -> deed.apply(first, found)));
    }

    private Optional<Integer> actor(Optional<Node.Scalar> name) {
        return name.flatMap(typed -> cast.names().resolve(typed, faults)).map(cast.names()::indexOf);
    }

    private String name(int actor) {
        return cast.names().all().get(actor);
    }
}
