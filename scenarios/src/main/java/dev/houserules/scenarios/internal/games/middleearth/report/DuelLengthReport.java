package dev.houserules.scenarios.internal.games.middleearth.report;

import static java.util.Objects.requireNonNull;

import dev.houserules.scenarios.internal.games.middleearth.odds.DuelFigures;
import dev.houserules.scenarios.internal.games.middleearth.odds.OddsResult;
import dev.houserules.scenarios.internal.report.Block;
import dev.houserules.scenarios.internal.report.Page;
import dev.houserules.scenarios.internal.report.Table;
import dev.houserules.scenarios.internal.run.play.ShownFigures;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** How long each pair's duels last, and how much health the winner has left. */
final class DuelLengthReport {
    private static final String HEIGHTS = "▁▂▃▄▅▆▇█";
    private static final int BINS = 14;
    private static final int MOST_PAIRS = 10;
    private static final int MOST_CURVES = 5;

    /** In a larger cast the pairs would fill pages, and the first few would all be one character's. */
    private static final int LARGEST_CAST = 8;

    /** The share of duels at each end that a drawing may leave out. */
    private static final double TAIL = 0.005;

    private record Pair(String first, String second) {
        Pair reversed() {
            return new Pair(/* first= */ second, /* second= */ first);
        }

        String label() {
            return first + " v " + second;
        }
    }

    /** Equal steps of length. A step is 1 or even, because a side tends to win only on odd blows, or only on even ones. */
    private record Scale(int from, int step, int bins) {
        static Scale covering(List<DuelFigures> duels, int mostBins) {
            int from = duels.stream()
                    .mapToInt(duel -> quantile(duel.overWithin(), TAIL))
                    .min()
                    .orElseThrow();
            int to = duels.stream()
                    .mapToInt(duel -> quantile(duel.overWithin(), 1 - TAIL))
                    .max()
                    .orElseThrow();
            int step = to - from < mostBins ? 1 : 2 * ((to - from) / (2 * mostBins) + 1);
            return new Scale(from, step, (to - from) / step + 1);
        }

        private static int quantile(IntToDoubleFunction overWithin, double share) {
            int high = 1;
            while (high < 1 << 29 && overWithin.applyAsDouble(high) < share) {
                high *= 2;
            }
            int low = high / 2;
            while (high - low > 1) {
                int middle = (low + high) / 2;
                if (overWithin.applyAsDouble(middle) < share) {
                    low = middle;
                } else {
                    high = middle;
                }
            }
            return high;
        }

        int start(int bin) {
            return from + bin * step;
        }

        double share(DuelFigures duel, int bin) {
            return Math.max(
                    0,
                    duel.overWithin().applyAsDouble(start(bin + 1) - 1)
                            - duel.overWithin().applyAsDouble(start(bin) - 1));
        }
    }

    private final Map<String, ? extends Map<String, DuelFigures>> duels;

    private DuelLengthReport(Map<String, ? extends Map<String, DuelFigures>> duels) {
        this.duels = duels;
    }

    static void describe(OddsResult odds, Page page) {
        List<String> names = List.copyOf(odds.matchups().keySet());
        List<Pair> pairs = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            for (String other : names.subList(i + 1, names.size())) {
                Pair pair = new Pair(names.get(i), other);
                // An exact length is worked out when it is asked for, so the winner's chance tells a stalemate.
                if (odds.hasExactMatchups()
                        ? canWin(odds, pair) || canWin(odds, pair.reversed())
                        : hasLength(odds, pair)) {
                    pairs.add(pair);
                }
            }
        }
        if (pairs.isEmpty() || page.room(1) == 0) {
            return;
        }
        if (names.size() > LARGEST_CAST && !page.isUnlimited()) {
            page.paragraph("--verbose also shows how long each pair's duels last.");
            return;
        }
        int room = page.room(MOST_PAIRS);
        List<Pair> shown =
                pairs.stream().limit(room).filter(pair -> hasLength(odds, pair)).toList();
        if (shown.isEmpty()) {
            return;
        }
        page.heading("Length of a duel, in blows");
        page.paragraph("As head to head, without stalemates. Health left is each side's mean when it wins.");
        page.some(pairs, MOST_PAIRS, "pair", first -> new DuelLengthReport(odds.duels()).draw(shown, page));
    }

    private static boolean canWin(OddsResult odds, Pair pair) {
        return requireNonNull(requireNonNull(odds.matchups().get(pair.first)).get(pair.second))
                        .doubleValue()
                > 0;
    }

    private static boolean hasLength(OddsResult odds, Pair pair) {
        return requireNonNull(odds.duels().get(pair.first)).containsKey(pair.second);
    }

    private void draw(List<Pair> pairs, Page page) {
        Scale scale = Scale.covering(pairs.stream().map(this::figures).toList(), BINS);
        page.add(Table.of(
                pairs,
                pair -> List.of(
                        pair.label(),
                        ShownFigures.number(figures(pair).meanStrikes(), 1),
                        ShownFigures.number(figures(pair).medianStrikes(), 0),
                        healthLeft(pair) + " v " + healthLeft(pair.reversed()),
                        histogram(figures(pair), scale)),
                "",
                "Mean",
                "Median",
                "Health left",
                scale.from + " to " + (scale.start(scale.bins) - 1) + " blows"));
        page.add(new Block.Illustration(() -> chart(pairs.subList(0, Math.min(MOST_CURVES, pairs.size())))));
    }

    private DuelFigures figures(Pair pair) {
        return requireNonNull(requireNonNull(duels.get(pair.first)).get(pair.second));
    }

    private String healthLeft(Pair pair) {
        return figures(pair)
                .meanHealthLeft()
                .map(health -> ShownFigures.number(health, 1))
                .orElse(ShownFigures.NONE);
    }

    private static String histogram(DuelFigures duel, Scale scale) {
        double[] shares = IntStream.range(0, scale.bins)
                .mapToDouble(bin -> scale.share(duel, bin))
                .toArray();
        double peak = Arrays.stream(shares).max().orElseThrow();
        StringBuilder drawn = new StringBuilder();
        for (double share : shares) {
            drawn.append(
                    share < TAIL / 5 ? '·' : HEIGHTS.charAt((int) Math.round(share / peak * (HEIGHTS.length() - 1))));
        }
        return drawn.toString();
    }

    private Block.Chart chart(List<Pair> pairs) {
        Scale scale = Scale.covering(pairs.stream().map(this::figures).toList(), 3 * BINS);
        return new Block.Chart(
                "Blows",
                "% of duels, for each length",
                pairs.stream()
                        .map(pair -> new Block.Curve(
                                pair.label(),
                                IntStream.range(0, scale.bins)
                                        .mapToObj(bin -> new Block.Point(
                                                scale.start(bin) + (scale.step - 1) / 2.0,
                                                100 * scale.share(figures(pair), bin) / scale.step))
                                        .toList()))
                        .toList());
    }
}
