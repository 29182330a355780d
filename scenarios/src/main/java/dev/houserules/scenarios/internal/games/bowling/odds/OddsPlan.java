package dev.houserules.scenarios.internal.games.bowling.odds;

import dev.houserules.bowling.Handicap;
import dev.houserules.bowling.RuleSet;
import dev.houserules.scenarios.internal.check.Expect;
import dev.houserules.scenarios.internal.check.ExpectKey;
import dev.houserules.scenarios.internal.check.Scope;
import dev.houserules.scenarios.internal.facts.Facts;
import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Form;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.games.bowling.entry.BowlingKeys;
import dev.houserules.scenarios.internal.games.bowling.entry.Roster;
import dev.houserules.scenarios.internal.games.bowling.entry.SheetLine;
import dev.houserules.scenarios.internal.games.bowling.result.BowlingResult;
import dev.houserules.scenarios.internal.games.bowling.result.GameResult;
import dev.houserules.scenarios.internal.run.plan.CommonKeys;
import dev.houserules.scenarios.internal.run.play.Playthrough;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.source.Node;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a bowling scenario's odds need besides its games as they were played.
 *
 * @param isAsked whether it has an {@code odds} block
 * @param rules those of a new game
 * @param expects every expectation of the scenario, to tell which illegal balls are meant
 */
public record OddsPlan(
        Node at,
        boolean isAsked,
        RuleSet rules,
        Handicap handicap,
        Roster roster,
        List<SheetLine> lines,
        List<Expect> expects) {
    private static final int MOST_PLAYERS = 1000;
    private static final Key<Node> EXPECT = ExpectKey.of(BowlingOdds.FACTS);
    private static final Key<String> METHOD = Key.of(
            "method", ValueReaders.keyword(List.of("auto", "exact"), word -> word), "Either way, the odds are exact.");

    public static final Key<Fields> KEY = Key.of(
            "odds",
            Form.of("odds", METHOD, EXPECT).orBare(),
            "Each player's final score and chance of winning, in the game in progress or else a new one.");

    /** Also adds what the block expects to the scope. */
    public static OddsPlan read(Fields scenario, List<SheetLine> lines, Roster roster, Handicap handicap, Scope scope) {
        scenario.get(KEY)
                .ifPresent(block -> scope.withWildcardInOdds(BowlingResult.PLAYER)
                        .expect(Facts.ODDS, BowlingOdds.FACTS, block.get(EXPECT)));
        return new OddsPlan(
                scenario.at(scenario.has(KEY) ? KEY : CommonKeys.GAME),
                scenario.has(KEY),
                scenario.get(BowlingKeys.RULES).orElse(RuleSet.TEN_PIN),
                handicap,
                roster,
                lines,
                scope.expects());
    }

    /** The odds alone. */
    public Playthrough after(BowlingResult played) {
        return oddsAfter(played);
    }

    /** The games, and the odds too if they are asked for. */
    public Playthrough addedTo(BowlingResult played) {
        return isAsked ? new GamesAndOdds(played, oddsAfter(played)) : played;
    }

    private BowlingOdds oddsAfter(BowlingResult played) {
        refuseIllegalBalls(played);
        if (played.players().isEmpty()) {
            throw new FaultException(
                    at,
                    Fault.NOTHING_TO_PLAY,
                    "there is nobody to have odds: list `players`, or give the games a `player`");
        }
        if (played.players().size() > MOST_PLAYERS) {
            throw new FaultException(at, Fault.LIMIT, "these odds are past the limit of 1,000 players");
        }
        GameInQuestion game = new GameInQuestion(this, played);
        return BowlingOdds.of(game.contenders(), game.isInProgress(), played.warnings());
    }

    /** Passing over a mistyped game would give the odds of another game, or of another form. */
    private void refuseIllegalBalls(BowlingResult played) {
        for (Expect expect : expects) {
            if (expect.part().equals("games") && !expect.foreseesRefusal()) {
                GameResult game = played.entries().get((Integer) expect.key().orElseThrow());
                game.refusal().ifPresent(why -> {
                    throw new FaultException(
                            why.at(), why.reason(), game.label() + ": " + why.text() + " (" + why.reason() + ")");
                });
            }
        }
    }

    /** The week of the season that each game was bowled in, by the game's number. */
    Map<Integer, Integer> weeks() {
        Map<Integer, Integer> weeks = new HashMap<>();
        lines.forEach(line -> line.entry().ifPresent(index -> weeks.put(index + 1, line.week())));
        return weeks;
    }

    /** Where a player first has a game or a row, or else where the odds are asked for. */
    Node placeOf(String player) {
        return lines.stream()
                .filter(line -> line.owner().equals(Optional.of(player)))
                .findFirst()
                .map(SheetLine::at)
                .orElse(at);
    }
}
