package dev.houserules.benchmarks;

import dev.houserules.bowling.BowlingGame;
import dev.houserules.bowling.RuleSet;
import dev.houserules.chance.Chance;
import java.util.List;
import java.util.stream.Stream;

/** The same ten-pin games for every benchmark and peer. */
final class VariedGames {
    private VariedGames() {}

    /** Each has a bowler of its own, who clears from none to six in ten of the racks by skill and the rest by luck. */
    static List<BowlingGame> first(int count) {
        Chance chance = Chance.seeded(1);
        return Stream.generate(() -> bowl(chance)).limit(count).toList();
    }

    private static BowlingGame bowl(Chance chance) {
        double skill = chance.below(7) / 10.0;
        BowlingGame game = BowlingGame.start(RuleSet.TEN_PIN);
        while (!game.isComplete()) {
            int standing = game.legalCounts().size() - 1;
            game = game.roll(chance.happens(skill) ? standing : chance.between(0, standing));
        }
        return game;
    }
}
