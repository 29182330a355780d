package dev.houserules.scenarios.internal.games.bowling.entry;

import dev.houserules.bowling.Handicap;
import dev.houserules.bowling.Season;
import dev.houserules.bowling.SeasonPoints;
import dev.houserules.bowling.SeasonRules;
import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Form;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.form.Names;
import dev.houserules.scenarios.internal.form.Schemas;
import dev.houserules.scenarios.internal.form.ValueReader;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Words;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The keys of a {@code league} block. */
public final class LeagueKeys {
    private static final int MOST_POINTS = 1000;
    private static final int MOST_PINS = 1_000_000;

    private static final ValueReader<Double> POINTS_FOR = points(0, 0.5, "a whole number or a half");
    private static final ValueReader<Integer> WEEK_NUMBER = ValueReaders.whole(1, Integer.MAX_VALUE);

    private static final Key<Integer> LESS =
            Key.of("less", PinLimit.PINS, "The pins taken off the absent bowler's average. The default is 10.");
    private static final Key<Double> GAME =
            Key.of("game", POINTS_FOR, "The points for winning a game. The default is 1.");
    private static final Key<Double> SERIES =
            Key.of("series", POINTS_FOR, "The points for winning the sum of a week's games. The default is 1.");

    private static final Key<Double> BOWLER_GAME = Key.of(
            "bowler-game", POINTS_FOR, "The points for beating the bowler opposite in a game. The default is 0.");
    private static final Key<Double> BOWLER_SERIES = Key.of(
            "bowler-series", POINTS_FOR, "The points for beating the bowler opposite over a week. The default is 0.");

    private static final Key<Node.Scalar> TEAM =
            Key.of("team", ValueReaders.NAME, "The team whose record is corrected.");
    private static final Key<Integer> WEEK = Key.of("week", WEEK_NUMBER, "The week that the correction belongs to.");
    private static final Key<Double> ADDED_POINTS = Key.of(
            "points",
            points(-MOST_POINTS, 0.25, "a whole number, a half or a quarter"),
            "Added to the points won. It may be negative.");
    private static final Key<Integer> ADDED_PINS =
            Key.of("pins", ValueReaders.whole(-MOST_PINS, MOST_PINS), "Added to the team's pins. It may be negative.");
    private static final Key<Node.Scalar> NOTE =
            Key.of("note", ValueReaders.TEXT, "The reason, for the standings sheet.");

    private static final Key<Integer> ENTERING_FOR = Key.of(
            "entering-for",
            ValueReaders.whole(0, 10_000),
            "How many games a bowler keeps the entering average for. The default is 1.");
    private static final Key<Fields> BLIND = Key.of("blind", Form.of("a blind", LESS), "What an absent bowler scores.");
    private static final Key<Integer> VACANCY = Key.of(
            "vacancy", PinLimit.PINS, "The score and average of an empty place in a line-up. The default is 120.");
    private static final Key<Fields> POINTS = Key.of(
            "points",
            Form.of("`points`", GAME, SERIES, BOWLER_GAME, BOWLER_SERIES),
            "What a match is worth. A tie splits the points.");
    public static final Key<Integer> LEGAL_LINE_UP = Key.of(
            "legal-line-up",
            ValueReaders.whole(0, 1000),
            "How many of a team must really bowl a game, or else it forfeits that game.");
    public static final Key<List<Integer>> PARTS = Key.of(
            "parts",
            ValueReaders.list(WEEK_NUMBER).map(LeagueKeys::rising),
            "The last week of each part of a split season. Points start again in each part.");
    private static final Key<List<Fields>> ADJUSTMENTS = Key.of(
            "adjustments",
            ValueReaders.list(Form.of("an adjustment", TEAM, WEEK, ADDED_POINTS, ADDED_PINS, NOTE)
                    .requiring(TEAM, WEEK)),
            "Corrections to the teams' points and pins.");
    static final Key<Integer> THROUGH = Key.of("through", WEEK_NUMBER, "The last week that counts.");

    static final Form FORM = Form.of(
                    "a league", ENTERING_FOR, BLIND, VACANCY, POINTS, LEGAL_LINE_UP, PARTS, ADJUSTMENTS, THROUGH)
            .orBare();

    private LeagueKeys() {}

    public static void check(Fields league, PinLimit limit) {
        league.get(BLIND).ifPresent(blind -> limit.check(blind, LESS));
        limit.check(league, VACANCY);
    }

    public static SeasonRules rules(Fields league, Handicap handicap) {
        SeasonRules usual = SeasonRules.of(handicap);
        return usual.withEnteringFor(league.get(ENTERING_FOR).orElse(usual.enteringFor()))
                .withBlindLess(
                        league.get(BLIND).flatMap(blind -> blind.get(LESS)).orElse(usual.blindLess()))
                .withVacancy(league.get(VACANCY).orElse(usual.vacancy()))
                .withPoints(league.get(POINTS)
                        .map(given -> points(given, usual.points()))
                        .orElse(usual.points()))
                .withLegalLineUp(league.get(LEGAL_LINE_UP).orElse(usual.legalLineUp()))
                .withParts(league.list(PARTS));
    }

    /** Those of the weeks that count. Later ones are still checked. */
    public static List<Season.Adjustment> adjustments(Fields league, Names teams, Faults faults) {
        List<Season.Adjustment> adjustments = new ArrayList<>();
        // A table that was refused has named no teams, and that is no fault of an adjustment.
        boolean knowsTeams = faults.isEmpty() || !teams.all().isEmpty();
        for (Fields written : league.list(ADJUSTMENTS)) {
            written.requireAny(List.of(ADDED_POINTS, ADDED_PINS), faults);
            written.get(TEAM)
                    .filter(team -> knowsTeams)
                    .flatMap(team -> teams.resolve(team, faults))
                    .flatMap(team -> written.get(WEEK)
                            .filter(week -> week <= league.get(THROUGH).orElse(week))
                            .map(week -> new Season.Adjustment(
                                    team,
                                    week,
                                    written.get(ADDED_POINTS).orElse(0.0),
                                    written.get(ADDED_PINS).orElse(0),
                                    written.get(NOTE).map(Node.Scalar::text).orElse(""))))
                    .ifPresent(adjustments::add);
        }
        return List.copyOf(adjustments);
    }

    private static SeasonPoints points(Fields given, SeasonPoints usual) {
        return new SeasonPoints(
                given.get(GAME).orElse(usual.game()),
                given.get(SERIES).orElse(usual.series()),
                given.get(BOWLER_GAME).orElse(usual.bowlerGame()),
                given.get(BOWLER_SERIES).orElse(usual.bowlerSeries()));
    }

    private static ValueReader<Double> points(int least, double step, String steps) {
        return ValueReader.of(
                () -> Schemas.of("type", "number", "minimum", least, "maximum", MOST_POINTS),
                (node, what, faults) -> ValueReaders.number(node, what, faults).flatMap(points -> {
                    if (points.doubleValue() > MOST_POINTS) {
                        return faults.refuse(
                                node,
                                Fault.LIMIT,
                                node.calledAs(what) + " is " + ValueReaders.textOf(node) + ", past the limit of "
                                        + Words.grouped(MOST_POINTS));
                    }
                    if (points.doubleValue() < least) {
                        return ValueReaders.wrong(node, what, "at least " + Words.grouped(least), faults);
                    }
                    return points.remainder(BigDecimal.valueOf(step)).signum() == 0
                            ? Optional.of(points.doubleValue())
                            : ValueReaders.wrong(node, what, steps, faults);
                }));
    }

    private static List<Integer> rising(List<Integer> lastWeeks) {
        for (int i = 1; i < lastWeeks.size(); i++) {
            if (lastWeeks.get(i) <= lastWeeks.get(i - 1)) {
                throw new IllegalArgumentException("`parts` lists the last week of each part, as in [16, 32], so "
                        + lastWeeks.get(i) + " cannot come after " + lastWeeks.get(i - 1));
            }
        }
        return lastWeeks;
    }
}
