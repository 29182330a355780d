package dev.houserules.scenarios.internal.games.bowling.sheet;

import dev.houserules.scenarios.internal.games.bowling.sheet.columns.HeadingWords;
import dev.houserules.scenarios.internal.games.bowling.sheet.columns.Role;
import dev.houserules.scenarios.internal.games.bowling.sheet.columns.TableBlock;
import dev.houserules.scenarios.internal.source.CsvCell;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.table.CsvRow;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Titles such as `Week 2`, which part the weeks of a sheet that has no column for them. */
final class WeekTitles {
    private static final Pattern WEEK =
            Pattern.compile("(?i)\\b(week|wk)[\\s.:#_-]{0,4}(no\\.? ?)?(\\d+|\\p{L}+)\\b(?![/.-]\\d)");
    private static final Pattern DATE = Pattern.compile(
            "(?i)\\d{1,4}([/.-]\\d{1,4}){2}|(\\d{1,2}[ -])?(\\p{L}{3,9}[ ,.-]{1,2}){1,2}\\d{1,4}(,? \\d{4})?");

    /** The weeks' numbers, by the row of their title. */
    private final NavigableMap<Integer, Node.Scalar> weeks = new TreeMap<>();

    private final boolean partWeeks;

    WeekTitles(List<CsvRow> table, List<TableBlock> blocks) {
        NavigableMap<Integer, TableBlock> byHeader = new TreeMap<>();
        blocks.forEach(block -> byHeader.put(block.header().number(), block));
        for (int index = 0; index < table.size(); index++) {
            CsvRow row = table.get(index);
            Map.Entry<Integer, TableBlock> within = byHeader.floorEntry(row.number());
            boolean isAboveHeader = index + 1 < table.size()
                    && byHeader.containsKey(table.get(index + 1).number());
            if (within == null
                    || (isAboveHeader && !within.getValue().holdsScores(row))
                    || (hasOnlyDatesBeside(row) && !within.getValue().claimed().has(Role.WEEK))) {
                week(row).ifPresent(week -> weeks.put(row.number(), week));
            }
        }
        partWeeks = weeks.values().stream().map(Node.Scalar::text).distinct().count() > 1;
    }

    boolean isTitle(CsvRow row) {
        return weeks.containsKey(row.number());
    }

    /** The week whose title a row is under. A sheet of one week takes its number from its place among the files. */
    Optional<Node.Scalar> over(CsvRow row) {
        return Optional.ofNullable(partWeeks ? weeks.floorEntry(row.number()) : null)
                .map(Map.Entry::getValue);
    }

    private static boolean hasOnlyDatesBeside(CsvRow row) {
        return row.cells().values().stream()
                .skip(1)
                .allMatch(cell -> DATE.matcher(cell.text()).matches());
    }

    /** The week that a row names, if it names just one. */
    private static Optional<Node.Scalar> week(CsvRow row) {
        List<Node.Scalar> named = row.cells().values().stream()
                .flatMap(cell -> weeksIn(cell).stream())
                .toList();
        return named.size() == 1 ? Optional.of(named.get(0)) : Optional.empty();
    }

    private static List<Node.Scalar> weeksIn(CsvCell cell) {
        return WEEK.matcher(cell.text())
                .results()
                .map(found -> HeadingWords.of(found.group()))
                .filter(words -> words.words().equals("week #"))
                .map(words -> cell.with(words.numbers().get(0).toString()))
                .toList();
    }
}
