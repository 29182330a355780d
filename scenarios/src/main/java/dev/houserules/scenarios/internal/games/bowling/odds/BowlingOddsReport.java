package dev.houserules.scenarios.internal.games.bowling.odds;

import com.google.common.collect.Lists;
import dev.houserules.chance.NumberOdds;
import dev.houserules.scenarios.internal.report.Block;
import dev.houserules.scenarios.internal.report.CrossTable;
import dev.houserules.scenarios.internal.report.Page;
import dev.houserules.scenarios.internal.report.Table;
import dev.houserules.scenarios.internal.run.play.Histogram;
import dev.houserules.scenarios.internal.run.play.ShownFigures;
import dev.houserules.scenarios.internal.text.Chances;
import dev.houserules.scenarios.internal.text.Phrases;
import java.util.Comparator;
import java.util.List;

/** Who is likely to win, what each is likely to score, and everyone against everyone. */
final class BowlingOddsReport {
    private static final int LONGEST_LIST = 24;
    private static final int MOST_CROSSED = 8;
    private static final int MOST_DRAWN = 2;

    private BowlingOddsReport() {}

    static void describe(BowlingOdds odds, Page page) {
        List<String> ranked = odds.players().keySet().stream()
                .sorted(Comparator.comparingDouble(name -> -odds.win(name)))
                .toList();
        boolean hasHandicaps = odds.players().values().stream().anyMatch(player -> player.handicap() != 0);
        page.heading(odds.isInProgress() ? "Odds of the game in progress" : "Odds of a new game");
        page.paragraph("Exact, for a model of a bowler that knows only the average.");
        page.some(ranked, LONGEST_LIST, "player", shown -> {
            if (ranked.size() > 1) {
                page.heading("Chance of winning" + (hasHandicaps ? ", with handicap" : ""));
                page.add(new Block.Bars(Lists.transform(shown, name -> ShownFigures.bar(name, odds.win(name)))));
            }
            page.heading("Final scores" + (hasHandicaps ? ", without handicap" : ""));
            page.add(scores(odds, shown, hasHandicaps));
        });
        // Between two, the chance of winning has said it all.
        if (ranked.size() > 2) {
            page.heading("Head to head: the row beats the column");
            page.some(ranked, MOST_CROSSED, "player", shown -> page.add(matchups(odds, shown)));
        }
        List<String> undecided = ranked.stream()
                .filter(name -> odds.player(name).score().values().length > 1)
                .toList();
        if (undecided.size() <= page.room(MOST_DRAWN)) {
            undecided.forEach(name -> Histogram.draw(name + "'s final score", odds.score(name), page));
        }
    }

    private static Table scores(BowlingOdds odds, List<String> names, boolean hasHandicaps) {
        return Table.of(
                names,
                name -> {
                    Contender player = odds.player(name);
                    NumberOdds score = player.score();
                    return List.of(
                            name,
                            player.form(),
                            hasHandicaps ? player.handicap() : "",
                            odds.isInProgress() ? progress(player) : "",
                            Phrases.decimal(score.mean(), 1),
                            score.percentile(10),
                            score.percentile(50),
                            score.percentile(90));
                },
                "Player",
                "Form",
                "Handicap",
                "So far",
                "Mean",
                "p10",
                "Median",
                "p90");
    }

    private static String progress(Contender player) {
        return player.game()
                .filter(game -> !game.isComplete())
                .map(game ->
                        game.balls().isEmpty() ? "to start" : game.runningScore() + " in frame " + game.currentFrame())
                .orElse("finished");
    }

    private static CrossTable matchups(BowlingOdds odds, List<String> names) {
        return new CrossTable(
                names,
                Lists.transform(names, name -> Lists.transform(names, other -> cell(odds, name, other))),
                "Chances are in whole percent.");
    }

    private static CrossTable.Cell cell(BowlingOdds odds, String name, String other) {
        if (name.equals(other)) {
            return new CrossTable.Cell(ShownFigures.NONE, ShownFigures.NONE, 0);
        }
        double chance = odds.matchup(name, other);
        return new CrossTable.Cell(ShownFigures.chance(chance), Chances.wholePercent(chance), 2 * chance - 1);
    }
}
