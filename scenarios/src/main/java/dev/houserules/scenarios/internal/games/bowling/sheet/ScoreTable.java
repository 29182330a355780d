package dev.houserules.scenarios.internal.games.bowling.sheet;

import static java.util.stream.Collectors.toCollection;

import dev.houserules.bowling.RuleSet;
import dev.houserules.scenarios.internal.games.bowling.sheet.columns.ColumnChoice;
import dev.houserules.scenarios.internal.games.bowling.sheet.columns.ColumnContents;
import dev.houserules.scenarios.internal.games.bowling.sheet.columns.Columns;
import dev.houserules.scenarios.internal.games.bowling.sheet.columns.ColumnsAdvice;
import dev.houserules.scenarios.internal.games.bowling.sheet.columns.MatchNote;
import dev.houserules.scenarios.internal.games.bowling.sheet.columns.NamedColumns;
import dev.houserules.scenarios.internal.games.bowling.sheet.columns.NamedHeaders;
import dev.houserules.scenarios.internal.games.bowling.sheet.columns.TableBlock;
import dev.houserules.scenarios.internal.games.bowling.sheet.columns.TableLayout;
import dev.houserules.scenarios.internal.run.plan.TableFile;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.SourceText;
import dev.houserules.scenarios.internal.table.CsvReader;
import dev.houserules.scenarios.internal.table.CsvRow;
import dev.houserules.scenarios.internal.table.Headings;
import dev.houserules.scenarios.internal.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Consumer;

/** Reads the games of a table. */
public final class ScoreTable {
    /** The rows of a block that hold games, and how to read them. */
    private record Part(CsvRow header, List<CsvRow> rows, Columns columns) {}

    private final SourceText source;
    private final RowFilter filter;
    private final RuleSet rules;
    private final MergedCells merged;
    private final Faults faults;
    private final List<TableLayout> layouts = new ArrayList<>();

    private ScoreTable(
            SourceText source, TableFile file, RuleSet rules, Map<String, String> knownTeams, Faults faults) {
        this.source = source;
        this.filter = new RowFilter(file, faults);
        this.rules = rules;
        this.merged = new MergedCells(knownTeams, faults);
        this.faults = faults;
    }

    /**
     * Passes on each game or absence, and returns how the columns were understood.
     *
     * @param rules those of a row that names none
     * @param knownTeams the team of each bowler whom the scenario gives one
     */
    public static List<TableLayout> read(
            SourceText source,
            TableFile file,
            NamedColumns named,
            RuleSet rules,
            Map<String, String> knownTeams,
            Faults faults,
            Consumer<SheetGame> games) {
        ScoreTable table = new ScoreTable(source, file, rules, knownTeams, faults);
        table.read(CsvReader.read(source, named::likeness), named, games);
        table.filter.refuseIfNoneKept();
        return List.copyOf(table.layouts);
    }

    private void read(List<CsvRow> rows, NamedColumns named, Consumer<SheetGame> games) {
        NamedHeaders headers = new NamedHeaders(named, rows);
        List<TableBlock> blocks = TableBlock.split(rows, headers, faults);
        if (blocks.isEmpty()) {
            Optional<HeaderlessTable> headerless = named.isEmpty() ? HeaderlessTable.of(rows) : Optional.empty();
            if (headerless.isPresent()) {
                new HeaderlessTable(filter.keep(
                                Headings.of(Optional.empty(), rows),
                                headerless.get().rows()))
                        .read(rules, faults, games);
                layouts.add(new TableLayout(
                        source.title(), List.of(), headerless.get().explain()));
                return;
            }
            blocks = List.of(TableBlock.likeliest(rows, headers).orElseThrow(() -> noHeader(rows)));
        }
        WeekTitles titles = new WeekTitles(rows, blocks);
        blocks.forEach(block -> block.rows().removeIf(titles::isTitle));
        List<Part> parts = understand(withGames(blocks), headers);
        parts.forEach(part -> merged.note(filter.mayKeep(headers.headingsOf(part.header), part.rows), part.columns));
        NavigableSet<Integer> emptyRows =
                rows.stream().map(row -> row.number() + 1).collect(toCollection(TreeSet::new));
        rows.forEach(row -> emptyRows.remove(row.number()));
        for (Part part : parts) {
            int last = Math.max(part.header.cells().lastKey(), headers.lastNamed(part.header));
            RowReader reader = new RowReader(part.columns, titles, rules, faults, games);
            for (CsvRow row : filter.keep(
                    headers.headingsOf(part.header), merged.fill(part.rows, part.columns, titles, emptyRows))) {
                if (row.cells().lastKey() > last) {
                    faults.add(
                            row.last(),
                            Fault.BAD_VALUE,
                            "this cell has no heading; put quotes around a cell that has commas in it. The headings found are "
                                    + part.header.shown());
                } else {
                    warnIfTeam(row, part.columns);
                    reader.read(row);
                }
            }
        }
    }

    /** A list of bowlers or of standings may share a sheet with the games. */
    private List<TableBlock> withGames(List<TableBlock> blocks) {
        if (blocks.stream().noneMatch(TableBlock::holdsGames)) {
            return blocks;
        }
        List<TableBlock> kept = new ArrayList<>();
        for (TableBlock block : blocks) {
            if (block.holdsGames() || block.mayHideGames()) {
                kept.add(block);
            } else {
                faults.warn(
                        block.header().first(),
                        "ignoring the rows under " + block.header().shown()
                                + ", since none of these columns holds games");
            }
        }
        return kept;
    }

    /** Blocks with the same header are understood together, so that a short one is read like the rest. */
    private List<Part> understand(List<TableBlock> blocks, NamedHeaders headers) {
        Map<Map<Integer, String>, List<TableBlock>> byWording = new LinkedHashMap<>();
        blocks.forEach(block -> byWording
                .computeIfAbsent(block.wording(), wording -> new ArrayList<>())
                .add(block));
        SummaryRows summaries = new SummaryRows();
        List<Part> parts = new ArrayList<>();
        for (List<TableBlock> alike : byWording.values()) {
            Columns claimed = alike.get(0).claimed();
            List<List<CsvRow>> rows = alike.stream()
                    .map(block -> summaries.without(block.rows(), claimed))
                    .toList();
            List<CsvRow> counted = filter.mayKeep(
                    headers.headingsOf(alike.get(0).header()),
                    rows.stream().flatMap(List::stream).toList());
            ColumnChoice choice = ColumnChoice.of(alike.get(0), headers, new ColumnContents(counted), rules, faults)
                    .orElse(null);
            if (choice == null) {
                continue;
            }
            choice.choose().ifPresent(columns -> {
                for (int index = 0; index < alike.size(); index++) {
                    parts.add(new Part(alike.get(index).header(), rows.get(index), columns));
                }
            });
            layouts.add(new TableLayout(
                    source.title(),
                    alike.stream()
                            .map(TableBlock::header)
                            .filter(header -> !TableBlock.isBlank(header))
                            .map(CsvRow::number)
                            .toList(),
                    choice.explain()));
        }
        summaries.warn(faults);
        parts.sort(Comparator.comparingInt(part -> part.header.number()));
        return parts;
    }

    /** A team's own scores may be Baker games, or its players' added up, which would then count twice. */
    private void warnIfTeam(CsvRow row, Columns columns) {
        if (columns.balls().isEmpty()) {
            columns.player(row)
                    .filter(name -> merged.isTeam(name.text())
                            && columns.scores().stream()
                                    .flatMap(column -> row.cell(column).stream())
                                    .anyMatch(cell -> MatchNote.in(cell, true).isEmpty()))
                    .ifPresent(team -> faults.warn(
                            team,
                            "these count as more games of the team; if the row adds up its players, call it "
                                    + Words.quote(team.text() + " total")));
        }
    }

    private FaultException noHeader(List<CsvRow> rows) {
        if (rows.isEmpty()) {
            return new FaultException(
                    source.start(), Fault.MISSING_KEY, "this table is empty: it has no header and no games");
        }
        CsvRow widest = TableBlock.widestAtTop(rows);
        return new FaultException(
                widest.first(),
                Fault.MISSING_KEY,
                "this table has no header that names its games: it needs a row such as player,rolls or Bowler,Game 1,Game 2. This row has "
                        + widest.shown() + ColumnsAdvice.forUnknown(rows));
    }
}
