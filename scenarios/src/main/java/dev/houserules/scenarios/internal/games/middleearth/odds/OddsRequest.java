package dev.houserules.scenarios.internal.games.middleearth.odds;

import dev.houserules.scenarios.internal.check.Expect;
import dev.houserules.scenarios.internal.check.ExpectKey;
import dev.houserules.scenarios.internal.check.Scope;
import dev.houserules.scenarios.internal.facts.Facts;
import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Form;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.games.middleearth.cast.CastFacts;
import dev.houserules.scenarios.internal.games.middleearth.steps.EncounterScript;
import dev.houserules.scenarios.internal.run.plan.CommonKeys;
import dev.houserules.scenarios.internal.run.plan.OddsMethod;
import dev.houserules.scenarios.internal.run.play.PlaySettings;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Words;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * An {@code odds} block: chooses between exact odds and sampling.
 *
 * @param countsOnSampling whether the block gives trials, or expects what only sampling gives
 * @param ranksRoster whether the scenario is about a roster's matchups, which are then kept exact if they can be
 */
public record OddsRequest(
        Node methodAt,
        OddsMethod method,
        int trials,
        boolean countsOnSampling,
        boolean ranksRoster,
        Optional<Boolean> matchups,
        ExpectedRates rates) {

    static final Key<Boolean> MATCHUPS =
            Key.of("matchups", ValueReaders.YES_OR_NO, "Whether to work out every pair, head to head.");
    static final Key<Node> ODDS_EXPECT = ExpectKey.of(OddsResult.FACTS);
    public static final Form ODDS_FORM = Form.of("odds", CommonKeys.TRIALS, OddsMethod.KEY, MATCHUPS, ODDS_EXPECT)
            .orBare();
    public static final Key<Fields> ODDS = Key.of("odds", ODDS_FORM, "How likely each outcome is, over all seeds.");

    private static final int MOST_MATCHUPS = 1024;

    /** The largest cast whose head-to-head table is shown without being asked for. */
    private static final int SMALL_CAST = 8;

    /** The same for a roster, which is there to be ranked. */
    private static final int SMALL_ROSTER = 64;

    public static OddsRequest read(
            Fields odds, boolean written, boolean isRoster, EncounterScript script, Scope scope) {
        BattleFigures.declareNames(script, scope);
        Expect expect = written
                ? scope.withWildcardInOdds(CastFacts.CHARACTER)
                        .expect(Facts.ODDS, OddsResult.FACTS, odds.get(ODDS_EXPECT))
                : new Expect(Facts.ODDS, -1, null);
        BiConsumer<String, String> needs = (fact, what) -> expect.of(fact)
                .filter(node -> !node.isNull())
                .ifPresent(node ->
                        scope.faults().add(node, Fault.BAD_VALUE, "the odds have `" + fact + "` only with " + what));
        if (script.tournament().isEmpty()) {
            needs.accept("champion", "a `tournament`");
        }
        if (script.tournament().isEmpty() || !script.cast().drawsItems()) {
            needs.accept("items", "`random-items` and a `tournament`");
            needs.accept("items-by-character", "`random-items` and a `tournament`");
        }
        if (script.tournament().isEmpty() || !script.cast().drawsGems()) {
            needs.accept("gems", "`random-items`, a `tournament`, and a power-glove in the pool with gems to go in it");
        }
        if (script.battles().isEmpty()) {
            needs.accept("battles", "a `battle` among the steps");
        }
        if (!odds.isSet(MATCHUPS)) {
            needs.accept("matchups", "`matchups: true`");
            needs.accept("duels", "`matchups: true`");
        } else if (script.cast().roles().size() > MOST_MATCHUPS) {
            scope.faults()
                    .add(
                            odds.at(MATCHUPS),
                            Fault.LIMIT,
                            "`matchups` is a round robin, so it has a limit of 1,024 characters");
        }
        return new OddsRequest(
                odds.at(OddsMethod.KEY),
                odds.get(OddsMethod.KEY).orElse(OddsMethod.AUTO),
                odds.get(CommonKeys.TRIALS).orElse(100_000),
                odds.get(CommonKeys.TRIALS).isPresent() || expectsSampling(expect),
                isRoster
                        || expect.of(ExpectedRates.WIN_RATE)
                                .or(() -> expect.of(ExpectedRates.PICK_RATE))
                                .isPresent(),
                odds.get(MATCHUPS)
                        .or(() -> expect.of("matchups")
                                .or(() -> expect.of("duels"))
                                .or(() -> expect.of(ExpectedRates.WIN_RATE))
                                .or(() -> expect.of(ExpectedRates.PICK_RATE))
                                .map(expectedNull -> false)),
                ExpectedRates.read(
                        expect,
                        odds.isSet(MATCHUPS),
                        script.cast().roles().size(),
                        odds.get(OddsMethod.KEY).orElse(OddsMethod.AUTO),
                        scope.faults()));
    }

    private static boolean expectsSampling(Expect expect) {
        return Stream.of("trials", "margin")
                        .flatMap(fact -> expect.of(fact).stream())
                        .anyMatch(node -> !node.isNull())
                || expect.of("method")
                        .filter(node -> Words.fold(ValueReaders.textOf(node)).equals("sampled"))
                        .isPresent();
    }

    public OddsResult answer(EncounterScript script, long seed, PlaySettings settings, boolean fullReport) {
        boolean headToHead = matchups.orElse(fullReport
                && script.cast().roles().size() <= (ranksRoster ? SMALL_ROSTER : SMALL_CAST)
                && script.battles().isEmpty());
        return rates.requireIn(new OddsAttempt(this, script, settings, headToHead).answer(seed));
    }
}
