package dev.houserules.benchmarks;

import static com.google.common.base.Preconditions.checkState;

import dev.houserules.chance.Chance;
import dev.houserules.chance.Solver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** The solver beside a prototype of it, on the manual's two games; and exact odds beside sampled ones, as whole commands. */
final class SolverComparison {
    record Armies(int attackers, int defenders) {}

    record Table(boolean firstHasDie, int banked, int atStake, int rival) {}

    private SolverComparison() {}

    static void run() throws IOException, InterruptedException {
        besideThePrototype();
        whole("Risk", "{game: risk, attackers: 30, defenders: 30}");
        whole("Pig", "{game: pig, goal: 100, hold-at: 20, head-start: 0}");
    }

    static void besideThePrototype() {
        warm(
                "Risk at 30 against 30",
                new Armies(30, 30),
                left -> left.attackers == 0 || left.defenders == 0,
                SolverComparison::risk,
                left -> left.defenders == 0);
        warm(
                "Pig to 100",
                new Table(true, 0, 0, 0),
                table -> table.banked + table.atStake >= 100,
                SolverComparison::pig,
                Table::firstHasDie);
    }

    private static <P> void warm(
            String name, P start, Predicate<P> isOver, BiFunction<P, Chance, P> step, Predicate<P> wanted) {
        Supplier<Double> ours = () -> Solver.of(start, isOver, step).solve().chance(wanted);
        Supplier<Double> prototype = () -> PrototypeSolver.chance(start, isOver, step, wanted);
        checkState(Math.abs(ours.get() - prototype.get()) < 1e-10, "the solvers disagree");
        InTurns.print("Solving " + name + ", time to the prototype's", ours, prototype, "at most 1");
    }

    private static void whole(String game, String yaml) throws IOException, InterruptedException {
        String file = Files.writeString(Path.of("target/custom.yaml"), yaml).toString();
        String source = "../../scenarios/custom/" + game + ".java";
        List<Launched> pair = Launched.inTurns(
                5,
                List.of(
                        Launched.scenario("odds", file, "--load", source),
                        Launched.scenario("odds", file, "--load", source, "--trials", "1000000")));
        Row.print(
                "`odds` on " + game + ", time to 1,000,000 trials",
                pair.get(0).seconds(),
                pair.get(1).seconds(),
                "s",
                "at most 1.2");
    }

    private static Armies risk(Armies left, Chance chance) {
        int[] attack = thrown(Math.min(3, left.attackers), chance);
        int[] defence = thrown(Math.min(2, left.defenders), chance);
        int pairs = Math.min(attack.length, defence.length);
        int won = 0;
        for (int pair = 1; pair <= pairs; pair++) {
            won += attack[attack.length - pair] > defence[defence.length - pair] ? 1 : 0;
        }
        return new Armies(left.attackers - (pairs - won), left.defenders - won);
    }

    private static int[] thrown(int count, Chance chance) {
        int[] dice = new int[count];
        Arrays.setAll(dice, die -> chance.between(1, 6));
        Arrays.sort(dice);
        return dice;
    }

    private static Table pig(Table table, Chance chance) {
        int roll = chance.between(1, 6);
        int atStake = roll == 1 ? 0 : table.atStake + roll;
        return (roll > 1 && (atStake < 20 || table.banked + atStake >= 100))
                ? new Table(table.firstHasDie, table.banked, atStake, table.rival)
                : new Table(!table.firstHasDie, table.rival, 0, table.banked + atStake);
    }
}
