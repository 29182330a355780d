package dev.houserules.scenarios.internal.games.bowling.entry;

import dev.houserules.bowling.Handicap;
import dev.houserules.bowling.SeasonRules;
import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Form;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.form.ValueReader;
import dev.houserules.scenarios.internal.form.ValueReaders;
import java.util.Optional;

/** The keys of a {@code league} block. */
public final class LeagueKeys {
    private static final ValueReader<Integer> POINTS_FOR = ValueReaders.whole(0, 1000);

    private static final Key<Integer> LESS =
            Key.of("less", PinLimit.PINS, "The pins taken off the absent bowler's average. The default is 10.");
    private static final Key<Integer> GAME =
            Key.of("game", POINTS_FOR, "The points for winning a game. The default is 1.");
    private static final Key<Integer> SERIES =
            Key.of("series", POINTS_FOR, "The points for winning the sum of a week's games. The default is 1.");

    private static final Key<Integer> ENTERING_FOR = Key.of(
            "entering-for",
            ValueReaders.whole(0, 10_000),
            "How many games a bowler keeps the entering average for. The default is 1.");
    private static final Key<Fields> BLIND = Key.of("blind", Form.of("a blind", LESS), "What an absent bowler scores.");
    private static final Key<Integer> VACANCY = Key.of(
            "vacancy", PinLimit.PINS, "The score and average of an empty place in a line-up. The default is 120.");
    private static final Key<Fields> POINTS =
            Key.of("points", Form.of("`points`", GAME, SERIES), "What a match is worth. A tie splits the points.");
    static final Key<Integer> THROUGH =
            Key.of("through", ValueReaders.whole(1, Integer.MAX_VALUE), "The last week that counts.");

    static final Form FORM =
            Form.of("a league", ENTERING_FOR, BLIND, VACANCY, POINTS, THROUGH).orBare();

    private LeagueKeys() {}

    public static void check(Fields league, PinLimit limit) {
        league.get(BLIND).ifPresent(blind -> limit.check(blind, LESS));
        limit.check(league, VACANCY);
    }

    public static SeasonRules rules(Fields league, Handicap handicap) {
        SeasonRules usual = SeasonRules.of(handicap);
        Optional<Fields> points = league.get(POINTS);
        return usual.withEnteringFor(league.get(ENTERING_FOR).orElse(usual.enteringFor()))
                .withBlindLess(
                        league.get(BLIND).flatMap(blind -> blind.get(LESS)).orElse(usual.blindLess()))
                .withVacancy(league.get(VACANCY).orElse(usual.vacancy()))
                .withPoints(
                        points.flatMap(given -> given.get(GAME)).orElse(usual.gamePoints()),
                        points.flatMap(given -> given.get(SERIES)).orElse(usual.seriesPoints()));
    }
}
