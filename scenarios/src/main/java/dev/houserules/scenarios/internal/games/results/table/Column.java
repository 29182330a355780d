package dev.houserules.scenarios.internal.games.results.table;

import dev.houserules.scenarios.internal.source.CsvCell;
import dev.houserules.scenarios.internal.table.CsvRow;
import dev.houserules.scenarios.internal.text.Words;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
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

    static final Set<String> HOME = words("home h hg hs fthg heim domicile local");
    static final Set<String> SIDE = words("home away visitor visitors guest team player side name entrant opponent"
            + " white black winner loser first second heim gast domicile extérieur local visitante");
    static final Set<String> WINNER = words("winner won sieger gewinner vainqueur gagnant ganador");
    static final Set<String> SCORE = words("score scores");
    static final Set<String> RESULT = words("result ergebnis résultat resultado");
    /** What is scored. A club's "points" may be that, or what the match is worth in the table. */
    static final Set<String> UNIT =
            words("goals pins runs shots games sets legs frames for against fthg ftag hg ag tore gegentore buts goles");

    private static final Set<String> POINTS = words("points pts punkte puntos");
    private static final Set<String> PART_OF_GAME = words("half ht halftime halbzeit extra pen pens penalties");
    private static final Set<String> LABEL = words("date time year day matchday week round match game no number # id"
            + " group lane court pitch rink table board venue attendance crowd seed rank rating elo referee note notes"
            + " comment comments datum uhrzeit spieltag runde platz journée heure terrain fecha hora jornada");

    static List<Column> all(Optional<CsvRow> header, List<CsvRow> rows) {
        return Stream.concat(header.stream(), rows.stream())
                .flatMap(row -> row.cells().keySet().stream())
                .distinct()
                .sorted()
                .map(index -> new Column(
                        index,
                        header.flatMap(row -> row.cell(index))
                                .map(cell -> words(cell.text()))
                                .orElse(Set.of()),
                        rows.stream().flatMap(row -> row.cell(index).stream()).toList()))
                .toList();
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
