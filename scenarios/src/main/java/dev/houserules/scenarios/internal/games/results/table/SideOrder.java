package dev.houserules.scenarios.internal.games.results.table;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Tells from their headings which of two columns belongs to which side. */
final class SideOrder {
    /** Two opposite sets of words. */
    private record Contrast(Set<String> one, Set<String> other) {
        Contrast(String one, String other) {
            this(Column.words(one), Column.words(other));
        }

        /** Which of two columns is the first set's, if their headings tell. */
        Optional<Integer> in(List<Column> pair) {
            // The second set goes first, since "Opposing team" is no more our team than "Opp score" is our score.
            return alone(pair, other).map(index -> 1 - index).or(() -> alone(pair, one));
        }

        private static Optional<Integer> alone(List<Column> pair, Set<String> words) {
            boolean isFirst = pair.get(0).isHeaded(words);
            return isFirst == pair.get(1).isHeaded(words) ? Optional.empty() : Optional.of(isFirst ? 0 : 1);
        }
    }

    private static final Contrast HOME = new Contrast(
            "home h hg hs fthg heim domicile local", "away visitor visitors guest gast extérieur visitante");
    private static final Contrast OWN =
            new Contrast("for f gf", "opponent opponents opposition opposing opp against ga conceded gegentore");
    private static final Contrast NUMBER = new Contrast("1 first", "2 second");
    private static final Contrast WINNER = new Contrast("winner winning", "loser losing");
    private static final Contrast COLOUR = new Contrast("white", "black");

    private SideOrder() {}

    /** The side that H means: 0 or 1. */
    static int home(List<Column> sides) {
        return HOME.in(sides).orElse(0);
    }

    /** The side that W and L speak of. */
    static int own(List<Column> sides) {
        return OWN.in(sides).orElse(0);
    }

    /** Of two columns such as "Winner" and "Loser", or "Losing score" and "Winning score", the winner's. */
    static Optional<Integer> winner(List<Column> pair) {
        return pair.size() == 2 ? WINNER.in(pair) : Optional.empty();
    }

    /** Whether the first score's heading is the second side's, as in Home, Away, Away score, Home score. */
    static boolean isCrossed(List<Column> sides, List<Column> scores) {
        for (Contrast contrast : List.of(HOME, OWN, NUMBER, WINNER, COLOUR)) {
            if (contrast.in(sides).isPresent() && contrast.in(scores).isPresent()) {
                return !contrast.in(sides).equals(contrast.in(scores));
            }
        }
        if (names(scores.get(0), sides.get(1), sides.get(0)) || names(scores.get(1), sides.get(0), sides.get(1))) {
            return true;
        }
        return Stream.of(HOME, OWN, NUMBER)
                        .flatMap(contrast -> contrast.in(scores).stream())
                        .findFirst()
                        .orElse(0)
                == 1;
    }

    private static boolean names(Column score, Column side, Column otherSide) {
        return score.heading().stream()
                .anyMatch(word ->
                        side.heading().contains(word) && !otherSide.heading().contains(word));
    }
}
