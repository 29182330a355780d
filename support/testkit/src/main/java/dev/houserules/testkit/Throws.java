package dev.houserules.testkit;

import dev.houserules.bowling.BowlingGame;
import dev.houserules.bowling.RuleSet;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A game as three wishes a frame, any of which make a legal game. A wish for more than stands clears the rack, so
 * lowering one ball neither moves the later frames nor undoes a spare: that is what lets games shrink well.
 */
final class Throws {
    static final int PER_FRAME = 3;
    static final int WISHES = 10 * PER_FRAME;

    private Throws() {}

    /** Wishes are drawn evenly up to this. The two lowest are misses, and about a third clear any rack. */
    static int highestWish(RuleSet rules) {
        return rules.fullRack() * 3 / 2 + 1;
    }

    static int[] counts(RuleSet rules, int[] wishes) {
        IntStream.Builder counts = IntStream.builder();
        BowlingGame game = BowlingGame.start(rules);
        for (int frame = 1; frame <= 10; frame++) {
            for (int ball = 0; !game.isComplete() && game.currentFrame() == frame; ball++) {
                int wish = wishes[(frame - 1) * PER_FRAME + ball] - 1;
                int count = game.legalCounts().stream()
                        .filter(legal -> legal <= wish)
                        .reduce(0, Math::max);
                counts.add(count);
                game = game.roll(count);
            }
        }
        return counts.build().toArray();
    }

    /** A complete game with one ball made illegal, or with a ball too many. */
    static int[] spoiled(RuleSet rules, int[] legal, int where, int how) {
        int at = where % (legal.length + 1);
        int[] counts = Arrays.copyOf(legal, Math.max(legal.length, at + 1));
        if (at < legal.length) {
            List<Integer> allowed =
                    BowlingGame.of(rules, Arrays.copyOf(legal, at)).legalCounts();
            int[] illegal = IntStream.concat(IntStream.rangeClosed(0, rules.fullRack() + 1), IntStream.of(-1))
                    .filter(count -> !allowed.contains(count))
                    .toArray();
            counts[at] = illegal[how % illegal.length];
        }
        return counts;
    }
}
