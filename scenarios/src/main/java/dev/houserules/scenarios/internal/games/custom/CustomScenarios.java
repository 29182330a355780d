package dev.houserules.scenarios.internal.games.custom;

import com.google.common.base.Suppliers;
import dev.houserules.chance.Chance;
import dev.houserules.chance.UnsolvableException;
import dev.houserules.scenarios.internal.check.ExpectKey;
import dev.houserules.scenarios.internal.check.Scope;
import dev.houserules.scenarios.internal.facts.Facts;
import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Form;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.form.Names;
import dev.houserules.scenarios.internal.run.plan.CommonKeys;
import dev.houserules.scenarios.internal.run.plan.OddsMethod;
import dev.houserules.scenarios.internal.run.plan.Plan;
import dev.houserules.scenarios.internal.run.plan.ReadContext;
import dev.houserules.scenarios.internal.run.plan.ScenarioGame;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Reads the scenarios of one custom game. */
public final class CustomScenarios implements ScenarioGame {

    final String name;
    final Shape setup;
    final Shape result;
    final BiFunction<Object, Chance, ?> rules;

    /** From a setup to its steps; empty if the game is not played in steps. */
    final Optional<Function<Object, Steps<?>>> steps;

    final Supplier<Trials> trials;
    final Facts<Map<String, ?>> facts;
    final Facts<Map<String, ?>> oddsFacts;

    private final RecordReader setupReader;
    private final Key<Node> expect;
    private final Key<Node> oddsExpect;
    private final Key<Fields> odds;
    private final Form form;

    /** Throws {@link IllegalArgumentException} if a type is not supported, or a component's name is taken. */
    public CustomScenarios(
            String name,
            Class<?> setupType,
            Class<?> resultType,
            BiFunction<Object, Chance, ?> rules,
            Optional<Function<Object, Steps<?>>> steps) {
        this.name = name;
        this.setup = Shape.ofRecord(setupType);
        this.result = Shape.ofRecord(resultType);
        if (result.parts().isEmpty()) {
            throw new IllegalArgumentException(
                    resultType.getSimpleName() + " has no components, so there are no facts");
        }
        refuseTaken(result, key -> List.of(Facts.ODDS, ShapeFacts.TRIALS).contains(Words.fold(key)));
        this.rules = rules;
        this.steps = steps;
        this.trials = Suppliers.memoize(() -> new Trials(result, rules));
        String noun = Words.withArticle(name + " scenario");
        this.oddsFacts = ShapeFacts.ofOdds(result);
        this.facts = withOdds(ShapeFacts.ofOnePlay(result, noun), oddsFacts);
        this.expect = ExpectKey.of(facts);
        this.oddsExpect = ExpectKey.of(oddsFacts);
        this.odds = Key.of(
                Facts.ODDS,
                Form.of("odds", CommonKeys.TRIALS, OddsMethod.KEY, oddsExpect).orBare(),
                "How likely each result is.");
        Form common = CommonKeys.FORM.plus(noun, expect, odds);
        refuseTaken(setup, common::declares);
        this.setupReader = new RecordReader(setup);
        this.form = setupReader.addedTo(common, noun);
    }

    @SuppressWarnings("unchecked") // CustomPlan puts the odds there.
    private static Facts<Map<String, ?>> withOdds(Facts<Map<String, ?>> ofOnePlay, Facts<Map<String, ?>> ofOdds) {
        return ofOnePlay.withPart(
                Facts.ODDS, ofOdds, values -> Optional.ofNullable((Map<String, ?>) values.get(Facts.ODDS)));
    }

    private static void refuseTaken(Shape record, Predicate<String> isTaken) {
        for (Shape.Part part : record.parts()) {
            if (isTaken.test(part.key())) {
                throw new IllegalArgumentException(part.javaName() + " clashes with `" + part.key()
                        + "`, which every scenario has; give it another name");
            }
        }
    }

    @Override
    public Form form() {
        return form;
    }

    @Override
    public boolean keepsEveryKey(List<Object> path) {
        return setup.at(path).filter(shape -> shape.kind() == Shape.Kind.MAP).isPresent();
    }

    @Override
    public Plan plan(Fields scenario, ReadContext reading) {
        Optional<Object> given =
                reading.faults().isEmpty() ? setupReader.build(scenario, reading.faults()) : Optional.empty();
        Names keys = Names.ofAnything(ShapeFacts.KEY);
        Names names = Names.ofAnything(ShapeFacts.NAME);
        Scope scope = reading.scope().with(ShapeFacts.KEY, keys).with(ShapeFacts.NAME, names);
        result.withAllInside()
                .filter(shape -> shape.kind() == Shape.Kind.ENUM)
                .forEach(choice -> scope.with(
                        ShapeFacts.constantsOf(choice),
                        Names.ofThings(
                                choice.type().getSimpleName(),
                                choice.constants().stream().map(Words::code).toList())));
        scope.expect("", facts, scenario.get(expect));
        Optional<Fields> oddsBlock = scenario.get(odds);
        oddsBlock.ifPresent(block -> scope.expect(Facts.ODDS, oddsFacts, block.get(oddsExpect)));
        Node at = scenario.at(CommonKeys.GAME);
        CustomOdds request = new CustomOdds(
                this,
                at,
                oddsBlock.map(block -> block.at(OddsMethod.KEY)).orElse(at),
                oddsBlock.flatMap(block -> block.get(OddsMethod.KEY)).orElse(OddsMethod.AUTO),
                oddsBlock.flatMap(block -> block.get(CommonKeys.TRIALS)),
                names.asked());
        return new CustomPlan(this, at, given, oddsBlock.isPresent(), request, keys.asked());
    }

    /** The game's own steps, or else the whole game as one. */
    Steps<?> stepsOf(Object given) {
        return steps.isPresent() ? steps.get().apply(given) : Steps.ofWholeGame(chance -> rules.apply(given, chance));
    }

    /** The fault for what was thrown while a seed was played. */
    FaultException failed(Node at, long seed, Throwable thrown) {
        String replay = "; to replay it, run with --seed " + seed;
        return thrown instanceof UnsolvableException broken
                ? new FaultException(
                        at, Fault.UNSOLVABLE, name + " cannot be played, because " + Crash.withAdvice(broken) + replay)
                : new FaultException(at, Fault.GAME_CRASHED, name + " " + Crash.describe(thrown) + replay);
    }
}
