package dev.houserules.brackets;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The points of byes, and the tiebreaks of a Swiss event, under FIDE's rules for rounds that were not played. */
final class SwissTiebreaks<E> {
    /**
     * One entrant's round.
     *
     * @param opponent -1 unless a game was really played
     * @param isMissed whether the entrant missed it or asked to
     * @param isAbsent whether it did that, or forfeited
     */
    private record Line(long points, int opponent, boolean isMissed, boolean isAbsent) {}

    private final SwissSheet<E> sheet;
    private final TableRules rules;
    private final boolean[] isOver;

    SwissTiebreaks(SwissSheet<E> sheet, TableRules rules) {
        this.sheet = sheet;
        this.rules = rules;
        this.isOver = new boolean[sheet.rounds + 1];
        for (int round = 1; round <= sheet.rounds; round++) {
            isOver[round] = sheet.isOver(round);
        }
    }

    void addTo(Ranking.Totals[] tallies) {
        for (int round = 1; round <= sheet.rounds; round++) {
            sheet.rests(round).forEach((entrant, rest) -> tallies[entrant].points += rest.points());
        }
        List<List<Line>> lines =
                IntStream.range(0, sheet.size).mapToObj(this::linesOf).collect(Collectors.toList());
        long[] asOpponent = IntStream.range(0, sheet.size)
                .mapToLong(entrant -> asOpponent(lines.get(entrant), tallies[entrant].points))
                .toArray();
        for (int entrant = 0; entrant < sheet.size; entrant++) {
            tallies[entrant].figures = figures(lines.get(entrant), tallies[entrant].points, asOpponent);
        }
    }

    /** A round that was not played is a game against someone with the entrant's own points. */
    private static Map<TieRule, Double> figures(List<Line> lines, long own, long[] asOpponent) {
        ToLongFunction<Line> opposition = line -> line.opponent < 0 ? own : asOpponent[line.opponent];
        long buchholz = lines.stream().mapToLong(opposition).sum();
        long cut = lines.stream().anyMatch(Line::isAbsent)
                ? own
                : lines.stream().mapToLong(opposition).min().orElse(0);
        double berger = lines.stream()
                .mapToDouble(line -> (double) opposition.applyAsLong(line) * (double) line.points)
                .sum();
        return Map.of(
                TieRule.BUCHHOLZ, MatchPoints.asPoints(buchholz),
                TieRule.BUCHHOLZ_CUT_1, MatchPoints.asPoints(buchholz - cut),
                TieRule.SONNEBORN_BERGER, berger / 1e6);
    }

    /** For the opponents' sake, the rounds that an entrant missed after it last turned up count as draws. */
    private long asOpponent(List<Line> lines, long points) {
        long adjusted = points;
        for (int i = lines.size() - 1; i >= 0 && lines.get(i).isAbsent; i--) {
            adjusted += lines.get(i).isMissed ? rules.points.draw() - lines.get(i).points : 0;
        }
        return adjusted;
    }

    private List<Line> linesOf(int entrant) {
        List<Line> lines = new ArrayList<>();
        for (int round = 1; round <= sheet.rounds; round++) {
            Match<E> match = sheet.match(round, entrant);
            SwissSheet.Rest rest = sheet.rests(round).get(entrant);
            if (match != null && match.isComplete()) {
                lines.add(new Line(
                        rules.earned(match, entrant),
                        match.isWalkover() ? -1 : match.opponentOf(entrant),
                        false,
                        match.wasGivenUpBy(entrant)));
            } else if (rest != null) {
                boolean isAskedFor = rest.kind() == SwissSheet.Rest.Kind.ASKED_FOR;
                lines.add(new Line(rest.points(), -1, isAskedFor, isAskedFor));
            } else if (isOver[round]) {
                lines.add(new Line(0, -1, true, true));
            }
        }
        return lines;
    }
}
