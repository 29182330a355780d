package dev.houserules.scenarios.internal.games.middleearth.catalogue;

import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Names;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.run.plan.ReadContext;
import dev.houserules.scenarios.internal.run.plan.TableFile;
import dev.houserules.scenarios.internal.source.CsvCell;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.source.SourceText;
import dev.houserules.scenarios.internal.table.CsvReader;
import dev.houserules.scenarios.internal.table.CsvRow;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A catalogue that is a table, with a species in each row. */
public final class SpeciesTable {
    private static final Pattern TABLE_NAME = Pattern.compile("(?is).*\\.[ct]sv");
    private static final Pattern TEXT_NAME = Pattern.compile("(?is).*\\.txt");
    private static final Pattern SUMMARY = Pattern.compile("(?i)((grand |sub)?totals?|sum|averages?|mean):?");
    private static final Pattern YAML_KEY =
            Pattern.compile("(?im)^[{ \\t]*+[\"']?(game|species|items|gems|conditions)[\"']? ?:");

    private final List<ValueReaders.Named<Fields>> species = new ArrayList<>();
    private final Names names = Names.ofThings("species", List.of());

    /** Kept, so that each scenario that shares this table can report them. */
    private final Faults faults = new Faults();

    private SpeciesTable(SourceText source) {
        try {
            addRows(CsvReader.read(source, text -> SpeciesColumns.isHeading(text) ? 1 : 0), source.start());
        } catch (FaultException e) {
            faults.stoppedBy(e);
        }
    }

    /** A .txt file may hold either kind of catalogue. */
    static boolean isTable(SourceText source) {
        return source.sheet().isPresent()
                || TABLE_NAME.matcher(source.name()).matches()
                || (TEXT_NAME.matcher(source.name()).matches()
                        && !YAML_KEY.matcher(source.text()).find());
    }

    /** The species of those sources that are tables. One that is on two sheets is a fault. */
    static List<ValueReaders.Named<Fields>> read(List<SourceText> sources, ReadContext reading) {
        Names names = Names.ofThings("species", List.of());
        return sources.stream()
                .filter(SpeciesTable::isTable)
                .flatMap(source -> read(source, reading).stream())
                .filter(row -> sources.size() == 1 || names.declare(row.name(), reading.faults()))
                .toList();
    }

    private static List<ValueReaders.Named<Fields>> read(SourceText source, ReadContext reading) {
        SpeciesTable table = reading.parsed(source, SpeciesTable.class, SpeciesTable::new);
        table.faults.errors().forEach(fault -> reading.faults().add(fault.at(), fault.reason(), fault.text()));
        table.faults.warnings().forEach(warning -> reading.faults().warn(warning.at(), warning.text()));
        return table.species;
    }

    /** The names in the table that a valid scenario has as its catalogue; none if it has no table. */
    public static List<String> names(Node.Mapping scenario, ReadContext reading) {
        return scenario
                .get(CatalogueKeys.CATALOGUE.name())
                .flatMap(value -> CatalogueKeys.CATALOGUE_FILE.read(value, "catalogue", reading.faults()))
                .flatMap(TableFile::ofWhole)
                .stream()
                .flatMap(file -> read(file.open(reading), reading).stream())
                .map(row -> row.name().text())
                .toList();
    }

    private void addRows(List<CsvRow> rows, Node start) {
        SpeciesColumns columns = SpeciesColumns.find(rows, start, faults);
        if (!faults.isEmpty()) {
            return;
        }
        CsvRow header = columns.header();
        for (CsvRow row : rows) {
            if (row.number() > header.number() && !columns.isRepeatedBy(row)) {
                add(row.under(header), columns);
            }
        }
        if (species.isEmpty() && faults.isEmpty()) {
            faults.add(header.first(), Fault.NOTHING_TO_PLAY, "this table has no species below its headings");
        }
    }

    private void add(CsvRow row, SpeciesColumns columns) {
        if (row.cells().lastKey() > columns.header().cells().lastKey()) {
            faults.add(
                    row.last(),
                    Fault.BAD_VALUE,
                    row.last().shown() + " is past the last heading; give its column a heading,"
                            + " or put quotes around a cell that has the separator in it");
            return;
        }
        Optional<CsvCell> name = columns.name(row);
        if (name.filter(cell -> SUMMARY.matcher(cell.text()).matches()).isPresent()) {
            faults.warn(
                    name.get(),
                    name.get().shown() + " is taken to sum up the other rows, and is left out;"
                            + " if it is a species, give it another name");
            return;
        }
        int faultsBefore = faults.count();
        List<Node.Entry> entries = columns.entries(row, faults);
        if (name.isEmpty()) {
            if (!entries.isEmpty()) {
                faults.add(columns.placeOf(SpeciesColumns.NAME, row), Fault.MISSING_KEY, "a species needs a name");
            }
            return;
        }
        Fields fields = CatalogueKeys.SPECIES_KEYS
                .read(new Node.Mapping(name.get(), entries), "species", faults)
                .orElseThrow();
        if (!fields.has(Traits.HEALTH) && !fields.has(CatalogueKeys.LIKE) && faults.count() == faultsBefore) {
            faults.add(
                    columns.placeOf(Traits.HEALTH.name(), row),
                    Fault.MISSING_KEY,
                    name.get().shown() + " needs " + Traits.HEALTH);
        }
        if (names.declare(name.get(), faults)) {
            species.add(new ValueReaders.Named<>(name.get(), fields));
        }
    }
}
