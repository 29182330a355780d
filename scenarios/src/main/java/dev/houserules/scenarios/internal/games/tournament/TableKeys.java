package dev.houserules.scenarios.internal.games.tournament;

import dev.houserules.brackets.TableRules;
import dev.houserules.brackets.TieRule;
import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Form;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.form.Schemas;
import dev.houserules.scenarios.internal.form.ValueReader;
import dev.houserules.scenarios.internal.form.ValueReaders;
import java.util.List;
import java.util.Optional;

/** The keys that say how matches become a table. */
public record TableKeys(Key<Fields> points, Key<List<TieRule>> tiebreaks, boolean hasNarrow) {
    /** A number of points, as a table can hold it. */
    public static final ValueReader<Double> POINTS = ValueReader.of(() -> Schemas.type("number"), ValueReaders::number)
            .map(number ->
                    TableRules.USUAL.withPoints(number.doubleValue(), 0, 0).winPoints());

    private static final Key<Double> WIN = Key.of("win", POINTS, "Points for a win. The default is 1.");
    private static final Key<Double> DRAW = Key.of("draw", POINTS, "Points for a draw. The default is 0.5.");
    private static final Key<Double> LOSS = Key.of("loss", POINTS, "Points for a loss. The default is 0.");
    private static final Key<Integer> BY =
            Key.of("by", ValueReaders.whole(1, 1_000_000_000), "The widest margin that is narrow.");
    private static final Key<Double> NARROW_WIN = Key.of("win", POINTS, "Points for a narrow win, if not the usual.");
    private static final Key<Double> NARROW_LOSS =
            Key.of("loss", POINTS, "Points for a narrow loss, if not the usual.");
    private static final Key<Fields> NARROW = Key.of(
            "narrow",
            Form.of("`narrow`", BY, NARROW_WIN, NARROW_LOSS).requiring(BY),
            "Other points for a match that is won by a small margin.");

    /** For duels and bowling. */
    static final TableKeys OF_GAMES = of(
            false,
            List.of(TieRule.HEAD_TO_HEAD, TieRule.DIFFERENCE, TieRule.SCORED, TieRule.WINS),
            "How a round robin orders those level on points. The default is [head-to-head].");

    public static final TableKeys OF_RESULTS = of(
            true,
            TieRule.all(),
            "What orders those level on points. The default is [head-to-head], or in Swiss [buchholz, sonneborn-berger].");

    private static TableKeys of(boolean hasNarrow, List<TieRule> choices, String help) {
        Form usual = Form.of("`points`", WIN, DRAW, LOSS);
        return new TableKeys(
                Key.of(
                        "points",
                        hasNarrow ? usual.plus("`points`", NARROW) : usual,
                        "What a match is worth in the table."),
                Key.of("tiebreaks", ValueReaders.list(ValueReaders.keyword(choices, TieRule::name)), help),
                hasNarrow);
    }

    /** The usual rules, with whatever these keys change. */
    public TableRules read(Fields tournament, TableRules usual) {
        TableRules rules = readPoints(tournament, usual);
        return tournament.get(tiebreaks).map(rules::withTiebreaks).orElse(rules);
    }

    TableRules readPoints(Fields tournament, TableRules usual) {
        Fields given = tournament.get(points).orElse(null);
        if (given == null) {
            return usual;
        }
        double win = given.get(WIN).orElse(usual.winPoints());
        double loss = given.get(LOSS).orElse(usual.lossPoints());
        TableRules rules = usual.withPoints(win, given.get(DRAW).orElse(usual.drawPoints()), loss);
        Optional<Fields> narrow = hasNarrow ? given.get(NARROW) : Optional.empty();
        return narrow.flatMap(close -> close.get(BY)
                        .map(by -> rules.withNarrow(
                                by,
                                close.get(NARROW_WIN).orElse(win),
                                close.get(NARROW_LOSS).orElse(loss))))
                .orElse(rules);
    }
}
