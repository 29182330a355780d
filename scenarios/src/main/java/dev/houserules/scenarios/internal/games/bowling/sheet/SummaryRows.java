package dev.houserules.scenarios.internal.games.bowling.sheet;

import dev.houserules.scenarios.internal.games.bowling.sheet.columns.Columns;
import dev.houserules.scenarios.internal.games.bowling.sheet.columns.HeadingWords;
import dev.houserules.scenarios.internal.games.bowling.sheet.columns.Role;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.table.CsvRow;
import dev.houserules.scenarios.internal.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Rows such as `Team Total`, `Handicap` and `Points`, which hold no bowler's games. */
final class SummaryRows {
    private static final Pattern SUM = Pattern.compile("(team|grand|sub)?(totals?|sum|average):?");
    private static final Pattern SUM_OF_SOMEONE = Pattern.compile("(?i)\\s(sub)?totals?:?$");
    private static final Pattern WORD_OF_SUMMARY = Pattern.compile(
            "\\b(totals?|handicap|points|scratch|series|average|pins|won|high (game|score)|team high)\\b|^team( score)?$");
    private static final Pattern ONLY_SUMMARY = Pattern.compile(
            "((team|grand|high|game|with|score|final|totals?|handicap|points|scratch|series|average|pins|won|#) ?)+");
    private static final Pattern SUMMARY_OF_SOMEONE = Pattern.compile(".* (handicap|points)");

    /** The rows that were skipped, by their label. */
    private final Map<String, List<Node.Scalar>> skipped = new LinkedHashMap<>();

    /** What marks a row as a summary, if it is one. */
    private static Optional<Node.Scalar> label(CsvRow row, Columns columns) {
        if (columns.find(Role::isNotation)
                .flatMap(role -> columns.cell(row, role))
                .isPresent()) {
            return Optional.empty();
        }
        if (isSum(row.first().text())) {
            return Optional.of(row.first());
        }
        Optional<Node.Scalar> player = columns.player(row);
        if (player.isPresent()) {
            return player.filter(name -> isSummary(name.text()));
        }
        return row.cells().values().stream()
                .limit(columns.namesPlayers() ? Long.MAX_VALUE : 1)
                .filter(cell -> isSummary(cell.text()))
                .findFirst()
                .map(Node.Scalar.class::cast);
    }

    static boolean isSum(String text) {
        return SUM.matcher(Words.fold(text)).matches()
                || SUM_OF_SOMEONE.matcher(text).find();
    }

    private static boolean isSummary(String text) {
        String words = HeadingWords.of(text).words();
        return isSum(text)
                || SUMMARY_OF_SOMEONE.matcher(words).matches()
                || (WORD_OF_SUMMARY.matcher(words).find()
                        && ONLY_SUMMARY.matcher(words).matches());
    }

    /** The rows that are not summaries. */
    List<CsvRow> without(List<CsvRow> rows, Columns columns) {
        List<CsvRow> kept = new ArrayList<>();
        for (CsvRow row : rows) {
            label(row, columns)
                    .ifPresentOrElse(
                            label -> skipped.computeIfAbsent(label.text(), text -> new ArrayList<>())
                                    .add(label),
                            () -> kept.add(row));
        }
        return kept;
    }

    void warn(Faults faults) {
        skipped.forEach((text, labels) -> faults.warn(
                labels.get(0),
                (labels.size() == 1
                                ? "ignoring this row"
                                : "ignoring the " + labels.size() + " rows of " + Words.quote(text))
                        + (labels.size() > 1
                                ? ", which are not a bowler's games"
                                : isSum(text)
                                        ? ", which adds up the others"
                                        : ": " + Words.quote(text) + " is not a bowler")));
    }
}
