package dev.houserules.scenarios.internal.games.results.table;

import dev.houserules.scenarios.internal.source.CsvCell;
import dev.houserules.scenarios.internal.table.CsvRow;
import dev.houserules.scenarios.internal.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A column of a table of results, and what its heading says about it.
 *
 * @param heading its words, in lower case
 * @param cells those that are not empty
 */
record Column(int index, Set<String> heading, List<CsvCell> cells) {
    private static final Pattern WORD_BREAK =
            Pattern.compile("[^\\p{L}\\d#]+|(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{L})(?=\\d)");

    static final Set<String> SIDE = words("home away visitor visitors guest team player side name entrant opponent"
            + " white black winner loser first second heim gast domicile extérieur local visitante");
    static final Set<String> WINNER = words("winner won sieger gewinner vainqueur gagnant ganador");
    static final Set<String> SCORE = words("score scores");
    static final Set<String> RESULT = words("result ergebnis résultat resultado");
    /** What is scored. A club's "points" may be that, or what the match is worth in the table. */
    static final Set<String> UNIT =
            words("goals pins runs shots games sets legs frames for against fthg ftag hg ag tore gegentore buts goles");

    static final Set<String> ROUND = words("round runde");
    static final Set<String> MATCHDAY = words("matchday week spieltag journée jornada");
    static final Set<String> DATE = words("date datum fecha");
    static final Set<String> EXTRA_TIME = words("et aet extra");
    static final Set<String> SHOOT_OUT = words("pen pens penalties");

    private static final Set<String> SHORT_FOR_SCORE = words("ft full hs as gf ga goal hgoal vgoal");
    private static final Set<String> POINTS = words("points pts punkte puntos");
    private static final Set<String> PART_OF_GAME = words("half ht halftime halbzeit extra pen pens penalties");
    private static final Set<String> LABEL = words("date time year day matchday week round match game no number # id"
            + " group lane court pitch rink table board venue attendance crowd seed rank rating elo referee note notes"
            + " comment comments datum uhrzeit spieltag runde platz journée heure terrain fecha hora jornada");

    /** Those that have a heading or a cell, from left to right. */
    static List<Column> all(Optional<CsvRow> header, List<CsvRow> rows, Predicate<String> isEntrant) {
        Map<Integer, List<CsvCell>> cells = new TreeMap<>();
        header.ifPresent(row -> row.cells().keySet().forEach(index -> cells.put(index, new ArrayList<>())));
        for (CsvRow row : rows) {
            row.cells().forEach((index, cell) -> {
                if (!Cells.saysNothing(cell) || isEntrant.test(cell.text())) {
                    cells.computeIfAbsent(index, unseen -> new ArrayList<>()).add(cell);
                }
            });
        }
        return cells.entrySet().stream()
                .map(column -> new Column(
                        column.getKey(),
                        header.flatMap(row -> row.cell(column.getKey()))
                                .map(cell -> words(cell.text()))
                                .orElse(Set.of()),
                        column.getValue()))
                .toList();
    }

    static boolean isKnownHeading(String text) {
        Column column = new Column(0, words(text), List.of());
        return column.isHeadedAsScore() || Stream.of(SIDE, WINNER, LABEL).anyMatch(column::isHeaded);
    }

    /** Whether its numbers may be something else, as under "Home age". */
    boolean isDoubtful() {
        return !heading.isEmpty() && !isHeadedAsScore() && !isHeaded(SHORT_FOR_SCORE);
    }

    boolean isHeaded(Set<String> words) {
        return !Collections.disjoint(heading, words);
    }

    boolean isHeadedAsScore() {
        return isHeaded(SCORE) || isHeaded(RESULT) || isHeaded(UNIT) || isHeaded(POINTS);
    }

    /** Whether the heading rules out names and final scores, as "Round" and "Half-time score" do. */
    boolean isPassedOver() {
        return isHeaded(PART_OF_GAME) || (isHeaded(LABEL) && !isHeadedAsScore() && !isHeaded(WINNER));
    }

    boolean mostly(Predicate<CsvCell> test) {
        return 2 * cells.stream().filter(test).count() >= Math.max(1, cells.size());
    }

    static Set<String> words(String text) {
        return WORD_BREAK
                .splitAsStream(text)
                .map(Words::fold)
                .filter(word -> !word.isEmpty())
                .collect(Collectors.toUnmodifiableSet());
    }
}
