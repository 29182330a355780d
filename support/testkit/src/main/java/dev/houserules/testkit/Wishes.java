package dev.houserules.testkit;

import dev.houserules.bowling.Ball;
import dev.houserules.bowling.BowlingFrame;
import dev.houserules.bowling.BowlingGame;
import dev.houserules.bowling.RuleSet;
import dev.houserules.chance.Chance;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Describes a game as three numbers a frame, called wishes. Each ball fells the highest legal count below its wish, so in
 * ten-pin the wishes 8, 16, 5 are the frame {@code 7/}, and the 5 is not used. Any wishes make a legal game, and lowering one
 * neither moves the later frames nor, unless it is the spare's own, undoes a spare. That is what lets games shrink well.
 */
final class Wishes {
    static final int PER_FRAME = 3;

    final RuleSet rules;

    private final List<Integer> freeFrames;

    /** The counts that each frame's wishes give. Shrinking asks for the same few frames thousands of times. */
    private final Map<FrameWishes, int[]> frames = new ConcurrentHashMap<>();

    private record FrameWishes(int first, int second, int third, boolean isLast) {}

    Wishes(RuleSet rules) {
        this.rules = rules;
        this.freeFrames = rules.freeStrikes();
    }

    int length() {
        return rules.frames() * PER_FRAME;
    }

    /** Wishes go up to this. The two lowest are misses, and about a third clear any rack. */
    int highest() {
        return rules.fullRack() * 3 / 2 + 1;
    }

    /** The highest legal count that is below a wish, or 0. */
    static int count(BowlingGame game, int wish) {
        return game.legalCounts().stream().filter(legal -> legal < wish).reduce(0, Math::max);
    }

    int[] counts(int[] wishes) {
        int[] counts = new int[length()];
        int size = 0;
        for (int frame = 1; frame <= rules.frames(); frame++) {
            if (!freeFrames.contains(frame)) {
                int at = (frame - 1) * PER_FRAME;
                int[] balls = frames.computeIfAbsent(
                        new FrameWishes(wishes[at], wishes[at + 1], wishes[at + 2], frame == rules.frames()),
                        this::bowl);
                System.arraycopy(balls, 0, counts, size, balls.length);
                size += balls.length;
            }
        }
        return Arrays.copyOf(counts, size);
    }

    /** Whether a frame, counted from 0, is a strike, a spare or neither. A free strike is nobody's doing, and so is neither. */
    Ball.Kind kind(int[] wishes, int frame) {
        int at = frame * PER_FRAME;
        int[] balls =
                frames.computeIfAbsent(new FrameWishes(wishes[at], wishes[at + 1], wishes[at + 2], false), this::bowl);
        if (freeFrames.contains(frame + 1)) {
            return Ball.Kind.OPEN;
        }
        return balls.length == 1
                ? Ball.Kind.STRIKE
                : balls[0] + balls[1] == rules.fullRack() ? Ball.Kind.SPARE : Ball.Kind.OPEN;
    }

    /** The wishes that give a game. */
    int[] of(BowlingGame game) {
        int[] wishes = new int[length()];
        for (BowlingFrame frame : game.frames()) {
            for (int ball = 0; ball < frame.balls().size(); ball++) {
                wishes[(frame.number() - 1) * PER_FRAME + ball] =
                        frame.balls().get(ball).count() + 1;
            }
        }
        return wishes;
    }

    private int[] bowl(FrameWishes frame) {
        BowlingGame game = BowlingGame.start(rules.withFreeStrikes().withFrames(frame.isLast ? 1 : 2));
        IntStream.Builder counts = IntStream.builder();
        for (int wish : new int[] {frame.first, frame.second, frame.third}) {
            if (!game.isComplete() && game.currentFrame() == 1) {
                int count = count(game, wish);
                counts.add(count);
                game = game.roll(count);
            }
        }
        return counts.build().toArray();
    }

    /** Games that chance would all but never give: no pins, a perfect game, its nearest miss, and all spares. */
    List<int[]> extremes() {
        int[] nearMiss = repeating(highest(), highest());
        nearMiss[length() - PER_FRAME + (rules.ballsInTenth() == PER_FRAME ? 2 : 0)] = rules.strikeAt();
        return List.of(
                repeating(0, 0),
                repeating(highest(), highest()),
                nearMiss,
                repeating(rules.strikeAt() / 2 + 1, highest()),
                repeating(0, highest()));
    }

    /** The extremes, then games of one ball over and over, then random games by strong, weak and middling bowlers. */
    List<int[]> sample(Chance chance, int games) {
        Stream<int[]> steady = IntStream.rangeClosed(2, rules.fullRack())
                .boxed()
                .flatMap(wish -> Stream.of(repeating(wish, wish), repeating(wish, 0), repeating(wish, highest())));
        Stream<int[]> random = Stream.generate(() -> {
            int favourite = chance.happens(0.7) ? highest() : 0;
            double lean = chance.happens(0.3) ? chance.between(50, 90) / 100.0 : 0;
            return IntStream.range(0, length())
                    .map(at -> chance.happens(lean) ? favourite : chance.between(0, highest()))
                    .toArray();
        });
        return Stream.concat(Stream.concat(extremes().stream(), steady), random)
                .limit(games)
                .toList();
    }

    /** The game in which every frame has one wish for its first ball, and another for the rest. */
    int[] repeating(int first, int later) {
        return IntStream.range(0, length())
                .map(at -> at % PER_FRAME == 0 ? first : later)
                .toArray();
    }

    /** The game with a frame emptied, a frame dropped, a ball lowered, or two balls swapped. */
    List<int[]> neighbours(int[] wishes) {
        List<int[]> all = new ArrayList<>();
        for (int from = 0; from < wishes.length; from += PER_FRAME) {
            int[] emptied = wishes.clone();
            Arrays.fill(emptied, from, from + PER_FRAME, 0);
            all.add(emptied);
            int[] dropped = Arrays.copyOf(Arrays.copyOf(wishes, from), wishes.length);
            System.arraycopy(wishes, from + PER_FRAME, dropped, from, wishes.length - from - PER_FRAME);
            all.add(dropped);
        }
        for (int at = 0; at < wishes.length; at++) {
            for (int lower = 1; lower < Math.min(wishes[at], rules.fullRack() + 1); lower++) {
                int[] lowered = wishes.clone();
                lowered[at] = lower;
                all.add(lowered);
            }
            for (int other = at + 1; other < Math.min(wishes.length, at + 1 + PER_FRAME); other++) {
                int[] swapped = wishes.clone();
                swapped[at] = wishes[other];
                swapped[other] = wishes[at];
                all.add(swapped);
            }
        }
        return all;
    }

    /** A complete game with one ball made illegal, or with a ball too many. */
    int[] spoiled(int[] legal, int where, int how) {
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
