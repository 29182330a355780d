package dev.houserules.bowling;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntSupplier;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class ScoringProperties {
    /** Two balls in five clear the rack, so that bonuses and fill balls are common. */
    private static BowlingGame bowl(RuleSet rules, long seed, boolean fouls) {
        Random random = new Random(seed);
        BowlingGame game = BowlingGame.start(rules);
        while (!game.isComplete()) {
            List<Integer> legal = game.legalCounts();
            int count = legal.get(random.nextInt(5) < 2 ? legal.size() - 1 : random.nextInt(legal.size()));
            game = fouls && random.nextInt(12) == 0 ? game.foul(count) : game.roll(count);
        }
        return game;
    }

    /** The rules as the rule book words them, sharing nothing with the engine. */
    private static int naiveScore(RuleSet rules, int[] thrown) {
        boolean world = rules.like().equals(RuleSet.WORLD);
        int[] balls = withFreeStrikes(rules, thrown);
        int rack = rules.fullRack();
        int score = 0;
        int at = 0;
        for (int frame = 0; frame < rules.frames(); frame++) {
            if (balls[at] == rack) {
                score += world ? 30 : rack + balls[at + 1] + balls[at + 2];
                at += 1;
            } else if (balls[at] + balls[at + 1] == rack) {
                score += rack + (world ? balls[at] : balls[at + 2]);
                at += 2;
            } else {
                score += Arrays.stream(balls, at, at + rules.ballsPerFrame()).sum();
                at += rules.ballsPerFrame();
            }
        }
        return score;
    }

    private static int[] withFreeStrikes(RuleSet rules, int[] thrown) {
        List<Integer> balls = new ArrayList<>(Arrays.stream(thrown).boxed().toList());
        int at = 0;
        for (int frame = 1; frame < rules.frames(); frame++) {
            if (rules.freeStrikes().contains(frame)) {
                balls.add(at, rules.fullRack());
            }
            int first = balls.get(at);
            at += first == rules.fullRack()
                    ? 1
                    : first + balls.get(at + 1) == rules.fullRack() ? 2 : rules.ballsPerFrame();
        }
        return balls.stream().mapToInt(Integer::intValue).toArray();
    }

    /** A game with every kind of ball: counts, fouls, marked splits and leaves. */
    private static BowlingGame bowlEveryWay(RuleSet rules, long seed) {
        Random random = new Random(seed);
        BowlingGame game = BowlingGame.start(rules);
        while (!game.isComplete()) {
            List<Integer> legal = game.legalCounts();
            int count = legal.get(random.nextInt(legal.size()));
            int way = random.nextInt(8);
            if (way < 4 && game.standing().isPresent()) {
                game = SimulatedBowler.CASUAL.bowl(game, random);
            } else if (way == 4 && game.isFreshRack() && rules.fullRack() == 10) {
                game = Notation.MARKS.append(game, "(" + (1 + random.nextInt(8)) + ")");
            } else {
                game = way == 5 ? game.foul(count) : game.roll(count);
            }
        }
        return game;
    }

    @Provide
    Arbitrary<RuleSet> rules() {
        Arbitrary<RuleSet> builtIn = Arbitraries.of(RuleSet.all());
        Arbitrary<RuleSet> house = Combinators.combine(
                        builtIn,
                        Arbitraries.integers().between(1, 10),
                        Arbitraries.integers().between(1, 20),
                        Arbitraries.integers().between(1, 19).set().ofMaxSize(6))
                .as((like, strikeAt, frames, free) -> (like.equals(RuleSet.FIVE_PIN)
                                ? like
                                : like.withStrikeAt(strikeAt))
                        .withFrames(frames)
                        .withFreeStrikes(free.stream()
                                .mapToInt(Integer::intValue)
                                .filter(frame -> frame < frames)
                                .toArray()));
        return Arbitraries.oneOf(builtIn, house.withoutEdgeCases());
    }

    @Property(seed = "5")
    void theTextFormRestoresAnEqualGameAtEveryBall(@ForAll("rules") RuleSet rules, @ForAll long seed) {
        for (BowlingGame game = bowlEveryWay(rules, seed); ; game = game.undo()) {
            BowlingGame restored = BowlingGame.fromText(game.toText());
            assertThat(restored).isEqualTo(game).hasSameHashCodeAs(game);
            assertThat(restored.legalCounts()).isEqualTo(game.legalCounts());
            if (game.balls().isEmpty()) {
                break;
            }
        }
    }

    @Property(seed = "6")
    void correctingAFrameChangesTheBallsOfNoOther(@ForAll("rules") RuleSet rules, @ForAll long seed) {
        BowlingGame game = bowlEveryWay(rules, seed);
        BowlingGame other = bowl(rules, seed + 1, true);
        for (BowlingFrame frame : other.frames()) {
            if (!rules.freeStrikes().contains(frame.number())) {
                List<List<Ball>> expected = new ArrayList<>(
                        game.frames().stream().map(BowlingFrame::balls).toList());
                expected.set(frame.number() - 1, frame.balls());
                assertThat(game.withFrame(frame.number(), frame.toString()).frames())
                        .extracting(BowlingFrame::balls)
                        .isEqualTo(expected);
            }
        }
    }

    @Property(seed = "1", tries = 2000)
    void aScoreIsInRangeAndThatOfANaiveScorer(@ForAll("rules") RuleSet rules, @ForAll long seed) {
        BowlingGame game = bowl(rules, seed, false);
        assertThat(game.finalScore().orElseThrow())
                .isBetween(0, rules.perfectScore())
                .isEqualTo(naiveScore(rules, game.counts()))
                .isEqualTo(rules.score(game.counts()))
                .isEqualTo(game.totals().get(rules.frames() - 1));
    }

    @Property(seed = "2")
    void theRunningScoreNeverFallsAndTheBestPossibleNeverRises(@ForAll("rules") RuleSet rules, @ForAll long seed) {
        BowlingGame game = bowl(rules, seed, true);
        assertThat(game.finalScore()).hasValue(game.maxPossible());
        for (; !game.balls().isEmpty(); game = game.undo()) {
            assertThat(game.undo().runningScore()).isLessThanOrEqualTo(game.runningScore());
            assertThat(game.undo().maxPossible()).isGreaterThanOrEqualTo(game.maxPossible());
            assertThat(game.totals().subList(0, game.undo().totals().size()))
                    .isEqualTo(game.undo().totals());
        }
        assertThat(game.maxPossible()).isEqualTo(rules.perfectScore());
    }

    @Property(seed = "3")
    void aPrintedSheetReadsBack(@ForAll("rules") RuleSet rules, @ForAll long seed) {
        for (BowlingGame game = bowl(rules, seed, true); !game.balls().isEmpty(); game = game.undo()) {
            assertThat(BowlingGame.parse(rules, game.marks())).isEqualTo(game);
            assertThat(BowlingGame.parse(rules, game.marks().replace(" ", ""))).isEqualTo(game);
        }
    }

    @Test
    void undoKeepsLeavesAndSplits() {
        for (BowlingGame game : List.of(
                Notation.LEAVES.parse(RuleSet.TEN_PIN, "F 1 7-10"), BowlingGame.parse(RuleSet.TEN_PIN, "(8)"))) {
            assertThat(game.roll(1).undo()).isEqualTo(game);
        }
    }

    @Property(seed = "4", tries = 400)
    void theFastScorerAcceptsJustWhatTheEngineDoes(
            @ForAll long seed, @ForAll boolean tenPin, @ForAll("rules") RuleSet other) {
        RuleSet rules = tenPin ? RuleSet.TEN_PIN : other;
        int[] legal = bowl(rules, seed, false).counts();
        for (int length = 0; length <= legal.length + 1; length++) {
            assertSameVerdict(rules, Arrays.copyOf(legal, length));
        }
        for (int at = 0; at < legal.length; at++) {
            for (int count : new int[] {-1, 0, legal[at] + 1, 10, 11, Integer.MAX_VALUE, Integer.MIN_VALUE}) {
                int[] changed = legal.clone();
                changed[at] = count;
                assertSameVerdict(rules, changed);
            }
        }
    }

    private static void assertSameVerdict(RuleSet rules, int[] counts) {
        assertThat(verdict(() -> rules.score(counts)))
                .isEqualTo(verdict(
                        () -> BowlingGame.of(rules, counts).finalScore().orElseThrow(IllegalArgumentException::new)));
    }

    private static Object verdict(IntSupplier score) {
        try {
            return score.getAsInt();
        } catch (IllegalArgumentException e) {
            return e.getClass();
        }
    }
}
