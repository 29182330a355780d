package dev.houserules.benchmarks;

import com.google.common.primitives.Doubles;
import com.google.common.primitives.Ints;
import dev.houserules.chance.Chance;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * The baseline for the solver: the same idea in its shortest form, with no checks, no budget and no proofs. It replays each step
 * along a stack of choices, keeps each position's successors in arrays, and sweeps the chances forward until 1e-15 is left.
 */
final class PrototypeSolver implements Chance {
    private final int[] choice = new int[64];
    private final int[] bound = new int[64];
    private int depth;
    private int at;
    private double chance;

    static <P> double chance(P start, Predicate<P> isOver, BiFunction<P, Chance, P> step, Predicate<P> wanted) {
        List<P> positions = new ArrayList<>(List.of(start));
        Map<P, Integer> numbers = new HashMap<>(Map.of(start, 0));
        List<int[]> next = new ArrayList<>();
        List<double[]> chances = new ArrayList<>();
        PrototypeSolver draws = new PrototypeSolver();
        for (int from = 0; from < positions.size(); from++) {
            Map<Integer, Double> successors = new LinkedHashMap<>();
            for (boolean more = !isOver.test(positions.get(from)); more; more = draws.advance()) {
                draws.at = 0;
                draws.chance = 1;
                int to = numbers.computeIfAbsent(step.apply(positions.get(from), draws), found -> {
                    positions.add(found);
                    return positions.size() - 1;
                });
                successors.merge(to, draws.chance, Double::sum);
            }
            next.add(Ints.toArray(successors.keySet()));
            chances.add(Doubles.toArray(successors.values()));
        }
        double[] mass = sweep(next.toArray(int[][]::new), chances.toArray(double[][]::new));
        return IntStream.range(0, mass.length)
                .filter(i -> isOver.test(positions.get(i)) && wanted.test(positions.get(i)))
                .mapToDouble(i -> mass[i])
                .sum();
    }

    private static double[] sweep(int[][] next, double[][] chances) {
        double[] mass = new double[next.length];
        mass[0] = 1;
        for (double left = 1; left > 1e-15; ) {
            for (int from = 0; from < mass.length; from++) {
                double here = mass[from];
                if (here > 0 && next[from].length > 0) {
                    mass[from] = 0;
                    for (int i = 0; i < next[from].length; i++) {
                        mass[next[from][i]] += here * chances[from][i];
                    }
                }
            }
            left = 0;
            for (int from = 0; from < mass.length; from++) {
                left += next[from].length > 0 ? mass[from] : 0;
            }
        }
        return mass;
    }

    private boolean advance() {
        while (depth > 0 && ++choice[depth - 1] == bound[depth - 1]) {
            depth--;
        }
        return depth > 0;
    }

    @Override
    public int below(int limit) {
        if (at == depth) {
            choice[depth] = 0;
            bound[depth++] = limit;
        }
        chance /= limit;
        return choice[at++];
    }

    @Override
    public long nextLong() {
        throw new UnsupportedOperationException();
    }
}
