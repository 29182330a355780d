package dev.houserules.scenarios.internal.games.middleearth.report;

import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Doubles;
import dev.houserules.scenarios.internal.facts.Estimate;
import dev.houserules.scenarios.internal.games.middleearth.odds.Rates;
import dev.houserules.scenarios.internal.run.play.ShownFigures;
import dev.houserules.scenarios.internal.text.Phrases;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What the matchups come to, in sentences: who is strongest, who is never worth picking, and any circle. */
final class RosterVerdict {
    /** Exact chances that are closer than this are equal. */
    private static final double TIE = 1e-9;

    private static final int MOST_NAMED = 20;

    /** So many are named even where naming the rest would be shorter. */
    private static final int FEW = 8;

    private final Rates rates;
    private final List<String> ranked;

    /** The names are by falling win rate. */
    RosterVerdict(Rates rates, List<String> ranked) {
        this.rates = rates;
        this.ranked = ranked;
    }

    List<String> sentences() {
        return Stream.concat(Stream.of(strongest(), neverPicked()), circle().stream())
                .toList();
    }

    private String strongest() {
        Number best = winRate(ranked.get(0));
        List<String> level =
                ranked.stream().filter(name -> lead(best, winRate(name)) < TIE).toList();
        if (level.size() == 1) {
            return level.get(0) + " is the strongest, with a win rate of " + ShownFigures.chance(best) + ".";
        }
        if (rates.areSampled()) {
            return "The strongest are too close to tell apart in these trials: " + listed(level) + ".";
        }
        return (level.size() == ranked.size() ? "All are equally strong" : listed(level) + " are the strongest")
                + ", with a win rate of " + ShownFigures.chance(best) + ".";
    }

    private String neverPicked() {
        if (rates.picks().isEmpty()) {
            return "Who is worth picking is known only "
                    + (rates.areSampled()
                            ? "from exact matchups."
                            : "for up to " + Rates.MOST_PICKED_AMONG + " characters.");
        }
        List<String> never = ranked.stream()
                .filter(name -> requireNonNull(rates.picks().get(name)) == 0)
                .toList();
        if (never.size() > Math.max(FEW, ranked.size() / 2)) {
            List<String> picked =
                    ranked.stream().filter(name -> !never.contains(name)).toList();
            return "Perfect players pick only " + listed(picked) + ". The other " + never.size()
                    + " are never worth picking.";
        }
        return never.isEmpty()
                ? "Everyone is worth picking."
                : listed(never) + (never.size() == 1 ? " is" : " are") + " never worth picking.";
    }

    /** The circle whose closest duel is the least close. It starts from its strongest member. */
    private Optional<String> circle() {
        double[][] leads = ranked.stream()
                .map(name -> ranked.stream()
                        .mapToDouble(other ->
                                name.equals(other) ? 0 : lead(rates.matchup(name, other), rates.matchup(other, name)))
                        .toArray())
                .toArray(double[][]::new);
        List<String> clearest = List.of();
        double least = TIE;
        for (int a = 0; a < leads.length; a++) {
            for (int b = a + 1; b < leads.length; b++) {
                for (int c = a + 1; c < leads.length && leads[a][b] > least; c++) {
                    if (leads[b][c] > least && leads[c][a] > least) {
                        least = Doubles.min(leads[a][b], leads[b][c], leads[c][a]);
                        clearest = List.of(ranked.get(a), ranked.get(b), ranked.get(c));
                    }
                }
            }
        }
        return clearest.isEmpty()
                ? Optional.empty()
                : Optional.of("There is a circle: " + beats(clearest.get(0), clearest.get(1)) + ", "
                        + beats(clearest.get(1), clearest.get(2)) + ", and " + beats(clearest.get(2), clearest.get(0))
                        + ".");
    }

    private String beats(String name, String other) {
        return name + " beats " + other + " (" + ShownFigures.chance(rates.matchup(name, other)) + ")";
    }

    private Number winRate(String name) {
        return requireNonNull(rates.wins().get(name));
    }

    /** By how much one chance is surely above another. For sampled ones, it is the gap between their intervals. */
    private static double lead(Number one, Number other) {
        return (one instanceof Estimate higher ? higher.bounds().low() : one.doubleValue())
                - (other instanceof Estimate lower ? lower.bounds().high() : other.doubleValue());
    }

    private static String listed(List<String> names) {
        int before = Math.min(MOST_NAMED, names.size() - 1);
        String last =
                names.size() - before > 1 ? Phrases.count(names.size() - (long) before, "other") : names.get(before);
        return before == 0 ? last : String.join(", ", names.subList(0, before)) + " and " + last;
    }
}
