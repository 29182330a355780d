package dev.houserules.scenarios.internal.games.bowling.entry;

import dev.houserules.bowling.Notation;
import dev.houserules.bowling.RuleSet;
import dev.houserules.scenarios.internal.check.ExpectKey;
import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Form;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.form.Schemas;
import dev.houserules.scenarios.internal.form.ValueReader;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.games.bowling.result.BowlingResult;
import dev.houserules.scenarios.internal.games.bowling.result.GameResult;
import dev.houserules.scenarios.internal.games.bowling.rules.RuleSetKeys;
import dev.houserules.scenarios.internal.games.bowling.sheet.Balls;
import dev.houserules.scenarios.internal.games.bowling.sheet.BallsText;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Node;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/** The keys of a bowling scenario. */
public final class BowlingKeys {
    private static final ValueReader<Node.Scalar> NAME_OR_NULL = ValueReader.of(
            () -> Schemas.anyOf(Schemas.text(), Schemas.type("null")),
            (node, what, faults) -> node instanceof Node.Scalar none && none.isNull()
                    ? Optional.of(none)
                    : ValueReaders.NAME.read(node, what, faults));
    private static final ValueReader<Integer> PERCENTAGE =
            ValueReader.of(() -> Schemas.type("integer", "string"), (node, what, faults) -> {
                String text = ValueReaders.textOf(node);
                if (ValueReaders.beforePercent(text)
                        .filter(number -> number.signum() >= 0 && number.compareTo(BigDecimal.ONE) < 0)
                        .isPresent()) {
                    return faults.refuse(node, Fault.BAD_VALUE, "a `percent` below 1 is ambiguous; for 90% write 90");
                }
                return ValueReaders.whole(1, 200)
                        .read(
                                node instanceof Node.Scalar typed && text.endsWith("%")
                                        ? typed.with(text.substring(0, text.length() - 1))
                                        : node,
                                what,
                                faults);
            });

    public static final Key<RuleSet> RULES =
            Key.of("rules", RuleSetKeys.READER, "A rule set's name, or house rules. The default is ten-pin.");

    static final Key<Node.Scalar> LABEL = Key.of("name", ValueReaders.NAME, "What reports call this game.");
    static final Key<Node.Scalar> PLAYER = Key.of("player", ValueReaders.NAME, "The player or team whose game it is.");
    static final Key<List<Node.Scalar>> BOWLERS = Key.of(
            "bowlers", ValueReaders.list(ValueReaders.NAME), "Those who take the frames of a Baker game in turn.");
    static final Key<Balls> ROLLS =
            Key.of("rolls", BallsText.type(Notation.ROLLS), "One token a ball, as in 10 7 3 17x0.");
    static final Key<Balls> MARKS = Key.of("marks", BallsText.type(Notation.MARKS), "A score sheet, as in X 7/ 9-.");
    static final Key<Balls> LEAVES =
            Key.of("leaves", BallsText.type(Notation.LEAVES), "The pins left by each ball, as in 7-10 7 . 5 .");
    static final Key<Integer> TOTAL = Key.of("total", ValueReaders.whole(0, Integer.MAX_VALUE), "A final score alone.");
    static final Key<Node> GAME_EXPECT = ExpectKey.of(GameResult.FACTS);
    static final Key<Node.Scalar> WEEK =
            Key.of("week", ValueReaders.TEXT_OR_NUMBER, "The week of the season, as in 3.");
    static final Key<Node.Scalar> LANE = Key.of(
            "lane",
            ValueReaders.TEXT_OR_NUMBER,
            "The team's lane, or its pair as in 1-2. Lane 1 plays 2, and 3 plays 4.");
    static final Key<Node.Scalar> OPPONENT =
            Key.of("opponent", NAME_OR_NULL, "The other team in that week's match, or null for none.");
    static final Key<Node.Scalar> TEAM = Key.of("team", ValueReaders.NAME, "The player's team.");
    static final Key<Boolean> BLIND = Key.of(
            "blind",
            ValueReaders.YES_OR_NO,
            "Whether the player was absent, so that the score counts only for the team.");
    static final Key<Boolean> VACANT =
            Key.of("vacant", ValueReaders.YES_OR_NO, "Whether the team had nobody for this place in its line-up.");
    static final Key<Boolean> FORFEIT =
            Key.of("forfeit", ValueReaders.YES_OR_NO, "Whether the team forfeits this game. It then needs no score.");
    static final Key<Boolean> POSTPONED = Key.of(
            "postponed",
            ValueReaders.YES_OR_NO,
            "Whether the team's match of this week is put off. The game then needs no score.");

    static final Form GAME = Form.of(
            "a game",
            ROLLS,
            MARKS,
            LEAVES,
            TOTAL,
            LABEL,
            PLAYER,
            BOWLERS,
            RULES,
            WEEK,
            LANE,
            OPPONENT,
            TEAM,
            BLIND,
            VACANT,
            FORFEIT,
            POSTPONED,
            GAME_EXPECT);

    static final Key<Node.Scalar> NAME = Key.of("name", ValueReaders.NAME, "The player's name.");
    public static final Key<Integer> ENTERING_AVERAGE =
            Key.of("entering-average", PinLimit.PINS, "The average that the handicap comes from.");

    public static final Key<Integer> BASE = Key.of("base", PinLimit.PINS, "The average that gets no handicap.");
    public static final Key<Integer> PERCENT =
            Key.of("percent", PERCENTAGE, "How much of the shortfall is given, as in 90.");
    public static final Key<Integer> MAX = Key.of("max", PinLimit.PINS, "The most handicap.");
    public static final Key<Boolean> NEGATIVE =
            Key.of("negative", ValueReaders.YES_OR_NO, "Whether an average above the base takes pins off.");

    private static final Key<Rounding> ROUNDING = Key.of(
            "rounding",
            ValueReaders.keyword(Rounding.class),
            "How averages and handicaps are rounded. The default is down.");
    public static final Key<Fields> HANDICAP = Key.of(
            "handicap",
            Form.of("a handicap", BASE, PERCENT, MAX, NEGATIVE, ROUNDING).requiring(BASE, PERCENT),
            "Pins added to each game, by entering average.");
    public static final Key<List<Fields>> PLAYERS = Key.of(
            "players",
            ValueReaders.list(Form.of("a player", NAME, ENTERING_AVERAGE, TEAM).requiring(NAME)),
            "The league. The default is whoever the games name.");
    public static final Key<List<Fields>> GAMES = Key.of("games", ValueReaders.list(GAME), "The games, in order.");
    public static final Key<List<Fields>> GAMES_FROM = Key.of(
            "games-from",
            GamesFrom.TABLES,
            "A table beside this file, or a list of them, played after `games`. A table is a file's name, or a map with `file`.");
    public static final Key<Fields> LEAGUE =
            Key.of("league", LeagueKeys.FORM, "Makes the games a season, with running averages, matches and points.");
    public static final Key<Node> EXPECT = ExpectKey.of(BowlingResult.FACTS);

    private enum Rounding {
        DOWN,
        NEAREST
    }

    private BowlingKeys() {}

    /** Whether a {@code handicap} block rounds to the nearest pin. */
    public static boolean roundsToNearest(Fields handicap) {
        return handicap.get(ROUNDING).equals(Optional.of(Rounding.NEAREST));
    }
}
