package dev.houserules.scenarios.internal.games.bowling.odds;

import dev.houserules.scenarios.internal.facts.Fact;
import dev.houserules.scenarios.internal.facts.Facts;
import dev.houserules.scenarios.internal.games.bowling.result.BowlingResult;
import dev.houserules.scenarios.internal.report.Page;
import dev.houserules.scenarios.internal.run.play.Playthrough;
import dev.houserules.scenarios.internal.source.Fault;
import java.util.List;
import java.util.Optional;

/** A bowling scenario that has an {@code odds} block, as it was played. */
record GamesAndOdds(BowlingResult games, BowlingOdds odds) implements Playthrough {
    @Override
    public Fact<?> facts() {
        return new Fact<>(
                BowlingResult.FACTS.withPart(Facts.ODDS, BowlingOdds.FACTS, played -> Optional.of(odds)), games);
    }

    @Override
    public List<Fault> warnings() {
        return games.warnings();
    }

    @Override
    public boolean isHandout() {
        return games.isHandout();
    }

    @Override
    public void describe(Page page) {
        if (!games.entries().isEmpty() || games.tournament().isPresent()) {
            games.describe(page);
        }
        odds.describe(page);
    }
}
