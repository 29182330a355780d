package dev.houserules.scenarios.internal.games.custom;

import static java.util.Objects.requireNonNull;

import dev.houserules.scenarios.internal.facts.Fact;
import dev.houserules.scenarios.internal.facts.Facts;
import dev.houserules.scenarios.internal.run.plan.Plan;
import dev.houserules.scenarios.internal.run.play.PlaySettings;
import dev.houserules.scenarios.internal.run.play.Playthrough;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Plays a custom game's setup, once or many times.
 *
 * @param setup empty if the scenario is invalid
 * @param expectedKeys the keys of maps that {@code expect} names
 */
record CustomPlan(
        CustomScenarios game,
        Node at,
        Optional<Object> setup,
        boolean asksOdds,
        CustomOdds request,
        List<Node.Scalar> expectedKeys)
        implements Plan {

    @Override
    public Playthrough replay(long seed) {
        return played(seed, Optional.empty());
    }

    @Override
    public Playthrough run(long seed, PlaySettings settings) {
        return asksOdds ? played(seed, Optional.of(settings)) : replay(seed);
    }

    @Override
    public Playthrough odds(long seed, PlaySettings settings) {
        CustomOdds.Answer odds = request.answer(setup.orElseThrow(), seed, settings);
        return new CustomResult(game.oddsFacts.asOddsAlone(odds.figures()), odds.how(), odds.warnings());
    }

    private Playthrough played(long seed, Optional<PlaySettings> forOdds) {
        Map<String, @Nullable Object> values = new HashMap<>();
        Set<String> known = new TreeSet<>();
        try {
            Object result = Trials.play(game.rules, setup.orElseThrow(), seed);
            ((Map<?, ?>) requireNonNull(Values.copy(game.result, result)))
                    .forEach((key, value) -> values.put((String) key, value));
            if (!expectedKeys.isEmpty()) {
                Mentions.find(game.setup, setup.orElseThrow(), known::add);
                Mentions.find(game.result, result, known::add);
            }
        } catch (Throwable thrown) {
            throw game.failed(at, seed, thrown);
        }
        List<Fault> warnings = new ArrayList<>();
        Mentions.unknown(expectedKeys, known)
                .forEach(key -> warnings.add(new Fault(
                        key,
                        Fault.WARNING,
                        key.shown() + " is in neither the setup nor this result" + suggestion(key, known))));
        Optional<CustomOdds.Answer> odds = forOdds.map(settings -> request.answer(setup.orElseThrow(), seed, settings));
        odds.ifPresent(answer -> {
            values.put(Facts.ODDS, answer.figures());
            warnings.addAll(answer.warnings());
        });
        return new CustomResult(
                new Fact<>(game.facts, values), odds.map(CustomOdds.Answer::how).orElse(""), warnings);
    }

    private static String suggestion(Node.Scalar typed, Set<String> known) {
        return Words.closest(typed.text(), known).isPresent() ? Words.hint(typed.text(), known) : "";
    }
}
