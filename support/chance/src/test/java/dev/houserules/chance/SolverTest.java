package dev.houserules.chance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolverTest {
    private static final Offset<Double> EXACT = within(1e-12);

    record Armies(int attacking, int defending) {}

    record Pig(int mine, int theirs, int turn, boolean isFirst) {}

    record Craps(int point, int rolls, boolean isOver, boolean isWon) {}

    @ParameterizedTest
    @CsvSource({"10, 0.567592872135", "30, 0.676113632632"})
    void riskIsWonAsOftenAsPublished(int armies, double chance) {
        Solver<Armies> risk =
                Solver.of(new Armies(armies, armies), now -> now.attacking == 0 || now.defending == 0, (now, dice) -> {
                    int[] attack = thrown(Math.min(3, now.attacking), dice);
                    int[] defence = thrown(Math.min(2, now.defending), dice);
                    int pairs = Math.min(attack.length, defence.length);
                    int won = 0;
                    for (int i = 1; i <= pairs; i++) {
                        won += attack[attack.length - i] > defence[defence.length - i] ? 1 : 0;
                    }
                    return new Armies(now.attacking - pairs + won, now.defending - won);
                });
        assertThat(risk.solve().chance(end -> end.defending == 0)).isCloseTo(chance, EXACT);
    }

    private static int[] thrown(int count, Chance chance) {
        int[] dice = new int[count];
        Arrays.setAll(dice, die -> chance.between(1, 6));
        Arrays.sort(dice);
        return dice;
    }

    @Test
    void theFirstPlayerWinsPigAsOftenAsPublished() {
        Solver<Pig> pig = Solver.of(new Pig(0, 0, 0, true), now -> now.mine + now.turn >= 100, (now, chance) -> {
            int roll = chance.between(1, 6);
            int turn = roll == 1 ? 0 : now.turn + roll;
            return roll > 1 && (turn < 20 || now.mine + turn >= 100)
                    ? new Pig(now.mine, now.theirs, turn, now.isFirst)
                    : new Pig(now.theirs, now.mine + turn, 0, !now.isFirst);
        });
        assertThat(pig.solve().chance(Pig::isFirst)).isCloseTo(0.534698326165, EXACT);
    }

    private static Solver<Craps> craps(int countedAs) {
        Dice dice = Dice.of(2, 6);
        return Solver.of(new Craps(0, 0, false, false), Craps::isOver, (now, chance) -> {
            int roll = dice.roll(chance);
            boolean won = now.point == 0 ? roll == 7 || roll == 11 : roll == now.point;
            boolean lost = now.point == 0 ? roll <= 3 || roll == 12 : roll == 7;
            return new Craps(now.point == 0 ? roll : now.point, now.rolls + countedAs, won || lost, won);
        });
    }

    @Test
    void aPositionThatCountsItsRollsHasEndlesslyManyAndIsStillExact() {
        Odds<Craps> odds = craps(1).solve();
        assertThat(odds.chance(Craps::isWon)).isCloseTo(244.0 / 495, EXACT);
        assertThat(odds.number(Craps::rolls).mean()).isCloseTo(557.0 / 165, EXACT);
        assertThat(odds.isComplete()).isFalse();
        assertThat(odds.number(Craps::rolls).atLeast(1_000_000)).isPositive();
        assertThat(odds.number(Craps::rolls).atMost(1_000_000)).isLessThan(1);
    }

    @Test
    void theSolverCanCountTheRollsInstead() {
        Odds<Craps> odds = craps(0).withRounds(now -> true).solve();
        assertThat(odds.chance(Craps::isWon)).isCloseTo(244.0 / 495, EXACT);
        assertThat(odds.rounds().mean()).isCloseTo(557.0 / 165, EXACT);
        assertThat(odds.rounds().exactly(1)).isCloseTo(1.0 / 3, EXACT);
        assertThat(odds.rounds().atMost(0)).isZero();
        assertThat(odds.rounds().atLeast(1_000_000)).isPositive();
        assertThat(odds.chance(Craps::isOver)).isEqualTo(1);
    }

    @Test
    void aLimitOnRoundsStopsTheGameWhereItStands() {
        Solver<Craps> twoRolls = craps(0).withRounds(now -> true, 2);
        double undecided = 2.0 / 3 - 2 * (3 * 9 + 4 * 10 + 5 * 11) / 1296.0;
        assertThat(twoRolls.solve().chance(end -> !end.isOver)).isCloseTo(undecided, EXACT);
        assertThat(twoRolls.solve().rounds().atMost(2)).isEqualTo(1);
        assertThat(twoRolls.sample(1, 20_000).chance(end -> !end.isOver)).isCloseTo(undecided, within(0.01));
        assertThat(twoRolls.sample(1, 20_000).rounds().mean()).isCloseTo(5.0 / 3, within(0.01));
        assertThat(craps(0).withRounds(now -> true, 1000).solve().chance(end -> !end.isOver))
                .isPositive()
                .isLessThan(1e-18);
    }

    @Test
    void withALimitAGameThatCannotEndIsNoFault() {
        Odds<Integer> odds = Solver.of(0, now -> false, (Integer now, Chance chance) -> chance.below(2))
                .withRounds(now -> true, 7)
                .solve();
        assertThat(odds.rounds().exactly(7)).isEqualTo(1);
        assertThat(odds.chances()).isEqualTo(Map.of(0, 0.5, 1, 0.5));
    }

    @Test
    void circlesThatAreSeldomLeftAreExact() {
        Solver<Integer> ruin =
                Solver.of(3000, coins -> coins % 10_000 == 0, (coins, chance) -> coins + 2 * chance.below(2) - 1);
        assertThat(ruin.solve().chance(coins -> coins > 0)).isCloseTo(0.3, EXACT);
        Solver<Integer> rare = Solver.of(
                0, now -> now > 1, (now, chance) -> chance.happens(1e-14 * (1 + 2 * now)) ? now + 2 : 1 - now);
        assertThat(rare.solve().chance(end -> end == 2)).isCloseTo(0.25, EXACT);
    }

    @Test
    void aWalkOnALargeGridIsExact() {
        Solver<List<Integer>> walk =
                Solver.of(List.of(15, 15), at -> at.get(0) % 60 == 0 || at.get(1) % 60 == 0, (at, chance) -> {
                    int move = 2 * chance.below(2) - 1;
                    return chance.happens(0.5)
                            ? List.of(at.get(0) + move, at.get(1))
                            : List.of(at.get(0), at.get(1) + move);
                });
        // A fair walk ends, on average, where it began.
        assertThat(walk.solve().number(end -> end.get(0)).mean()).isCloseTo(15, within(1e-10));
    }

    @Test
    void aChanceIsZeroOrOneOnlyIfThatIsProven() {
        Odds<Integer> run = Solver.of(
                        0,
                        heads -> heads < 0 || heads == 3000,
                        (Integer heads, Chance chance) -> chance.happens(0.5) ? heads + 1 : -1)
                .solve();
        assertThat(run.chance(end -> end == 3000)).isPositive();
        assertThat(run.chance(end -> end < 0)).isLessThan(1);
        assertThat(run.chance(end -> end == 5)).isZero();
        assertThat(run.chance(end -> end != 5)).isEqualTo(1);
        assertThat(oneStep(chance -> 1).sample(1, 10).chance(end -> end == 1)).isLessThan(1);
    }

    private static Solver<Integer> oneStep(ToIntFunction<Chance> game) {
        return Solver.of(-1, now -> now >= 0, (now, chance) -> game.applyAsInt(chance));
    }

    @Test
    void everyKindOfDrawIsFollowed() {
        List<Integer> cards = List.of(0, 1, 2, 3);
        assertThat(oneStep(chance -> chance.<Integer>shuffle(cards).indexOf(2))
                        .solve()
                        .chances())
                .hasSize(4)
                .containsValue(0.25);
        assertThat(oneStep(chance -> chance.pick(cards, 2).contains(0) ? 1 : 0)
                        .solve()
                        .chance(end -> end == 1))
                .isCloseTo(0.5, EXACT);
        assertThat(oneStep(chance -> chance.fork(1).below(2)
                                + chance.fork("b").fork(1).below(2)
                                + chance.split().below(2)
                                + chance.split().below(2))
                        .solve()
                        .number(end -> end)
                        .exactly(4))
                .isCloseTo(1.0 / 16, EXACT);
    }

    @Test
    void diceBranchOnceForEachTotal() {
        assertThat(oneStep(Dice.of(100, 6)::roll).solve().number(total -> total).mean())
                .isCloseTo(350, within(1e-10));
    }

    @Test
    void aStepThatLoopsUntilADrawStopsItIsExact() {
        NumberOdds tosses = oneStep(chance -> {
                    int count = 1;
                    while (chance.happens(0.9)) {
                        count++;
                    }
                    return count;
                })
                .solve()
                .number(count -> count);
        assertThat(tosses.mean()).isCloseTo(10, EXACT);
        assertThat(tosses.atLeast(100_000)).isPositive();
    }

    @Test
    void aStepThatForksIsPlayedAsItIsSolved() {
        Solver<Integer> twoTosses = Solver.of(
                0,
                now -> now >= 20,
                (now, chance) -> now + 10 + chance.fork("coin").below(2));
        assertThat(twoTosses.solve().chance(end -> end == 21)).isEqualTo(0.5);
        assertThat(twoTosses.sample(1, 10_000).chance(end -> end == 21)).isCloseTo(0.5, within(0.02));
    }

    @Test
    void theBudgetAllowsTwoHundredThousandPositionsAndTenMillionWays() {
        Solver<Integer> race = Solver.of(0, at -> at >= 200_000, (at, chance) -> at + 1 + chance.below(50));
        assertThat(race.solve().chance(end -> end == 200_000)).isCloseTo(2.0 / 51, EXACT);
    }

    @Test
    void aNumberHasItsChancesAndPercentiles() {
        NumberOdds odds = NumberOdds.of(Map.of(-1, 1.0, 2, 1.0, 5, 2.0, 9, 0.0));
        assertThat(odds.values()).containsExactly(-1, 2, 5);
        assertThat(List.of(
                        odds.exactly(2), odds.exactly(3), odds.atLeast(2), odds.atMost(2), odds.atMost(5), odds.mean()))
                .containsExactly(0.25, 0.0, 0.75, 0.5, 1.0, 2.75);
        assertThat(List.of(odds.percentile(0), odds.percentile(50), odds.percentile(51), odds.percentile(100)))
                .containsExactly(-1L, 2L, 5L, 5L);
        assertThatThrownBy(() -> NumberOdds.of(Map.of(1.5, 1.0))).hasMessageContaining("whole numbers");
    }
}
