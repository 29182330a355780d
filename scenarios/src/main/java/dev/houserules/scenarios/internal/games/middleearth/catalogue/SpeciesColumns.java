package dev.houserules.scenarios.internal.games.middleearth.catalogue;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.houserules.scenarios.internal.form.Names;
import dev.houserules.scenarios.internal.source.CsvCell;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.table.CsvRow;
import dev.houserules.scenarios.internal.text.Words;
import dev.houserules.scenarios.internal.yaml.Document;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Which key of a species each column of a table holds.
 *
 * @param columns by key, from 0
 */
record SpeciesColumns(CsvRow header, Map<String, Integer> columns) {
    static final String NAME = "name";

    private static final int MOST_SHOWN = 10;

    /** Each key's schema, which says whether it takes a list or a map. */
    private static final Map<?, ?> SCHEMAS =
            (Map<?, ?>) requireNonNull(CatalogueKeys.SPECIES_KEYS.schema().get("properties"));

    private static final Names HEADINGS = Names.ofThings(
            "heading",
            Stream.concat(Stream.of(NAME), SCHEMAS.keySet().stream().map(Object::toString))
                    .toList());

    static boolean isHeading(String text) {
        return HEADINGS.find(text).isPresent();
    }

    /** The headings are the first row that has two of them, or else the first row. Titles may stand above it. */
    static SpeciesColumns find(List<CsvRow> rows, Node start, Faults faults) {
        CsvRow header = rows.stream()
                .filter(row -> texts(row).filter(SpeciesColumns::isHeading).count() > 1)
                .findFirst()
                .or(() -> rows.stream().findFirst())
                .orElseThrow(() -> new FaultException(start, Fault.NOTHING_TO_PLAY, "this table is empty"));
        SpeciesColumns found = new SpeciesColumns(header, new LinkedHashMap<>());
        header.cells().forEach((column, heading) -> found.claim(column, heading, faults));
        if (faults.isEmpty()) {
            found.require(NAME, faults);
            if (!found.columns.containsKey(CatalogueKeys.LIKE.name())) {
                found.require(Traits.HEALTH.name(), faults);
            }
        }
        if (faults.isEmpty()) {
            found.warnOfIgnored(rows, faults);
        }
        return found;
    }

    private void claim(int column, CsvCell heading, Faults faults) {
        Optional<String> key = HEADINGS.find(heading.text());
        if (key.isPresent()) {
            if (columns.putIfAbsent(key.get(), column) != null) {
                faults.add(heading, Fault.DUPLICATE, "there is already a column for " + Words.quote(key.get()));
            }
        } else if (!Words.isExtension(heading.text())) {
            // Ignoring "Defence (armour)" would lose as much as ignoring "Defnce".
            Words.closest(heading.text().replaceFirst("(?s)[(\\[].*", ""), HEADINGS.all())
                    .ifPresent(meant -> faults.add(
                            heading,
                            Fault.UNKNOWN_KEY,
                            "a species has no key " + heading.shown() + "; did you mean " + Words.quote(meant)
                                    + "? To have the column ignored, head it " + Words.quote("x-" + heading.text())));
        }
    }

    private void require(String key, Faults faults) {
        if (!columns.containsKey(key)) {
            faults.add(
                    header.first(),
                    Fault.MISSING_KEY,
                    "a table of species needs a column headed " + Words.quote(key) + "; this row has "
                            + header.shown());
        }
    }

    private void warnOfIgnored(List<CsvRow> rows, Faults faults) {
        TreeMap<Integer, CsvCell> ignored = new TreeMap<>(header.cells());
        for (CsvRow row : rows) {
            if (row.number() > header.number()) {
                row.cells().headMap(header.cells().lastKey()).forEach(ignored::putIfAbsent);
            } else if (row.number() < header.number() && row.cells().size() > 1) {
                faults.warnOnce(row.first(), "rows above the headings are ignored");
            }
        }
        ignored.keySet()
                .removeIf(column -> columns.containsValue(column)
                        || header.cell(column)
                                .filter(heading -> Words.isExtension(heading.text()))
                                .isPresent());
        if (!ignored.isEmpty()) {
            String listed = ignored.keySet().stream()
                    .limit(MOST_SHOWN)
                    .map(column -> header.cell(column).map(Node::shown).orElse(Integer.toString(column + 1)))
                    .collect(joining(", ", "", ignored.size() > MOST_SHOWN ? ", …" : ""));
            faults.warn(
                    ignored.firstEntry().getValue(),
                    ignored.size() == 1
                            ? "the column " + listed + " is ignored, because it is not a key of a species"
                            : "the columns " + listed + " are ignored, because they are not keys of a species");
        }
    }

    /** Whether a row is the headings again, as at the top of a printed page. */
    boolean isRepeatedBy(CsvRow row) {
        return texts(row).toList().equals(texts(header).toList());
    }

    private static Stream<String> texts(CsvRow row) {
        return row.cells().values().stream().map(CsvCell::text);
    }

    Optional<CsvCell> name(CsvRow row) {
        return row.cell(requireNonNull(columns.get(NAME)));
    }

    /** Where a row's cell for a key would be, for a message that it is empty. */
    CsvCell placeOf(String key, CsvRow row) {
        Integer column = columns.get(key);
        return column == null
                ? row.first()
                : new CsvCell(
                        row.first(),
                        "",
                        row.number(),
                        column + 1,
                        header.cells().get(column));
    }

    /** The keys and values of a row, but for its name. */
    List<Node.Entry> entries(CsvRow row, Faults faults) {
        List<Node.Entry> entries = new ArrayList<>();
        columns.forEach((key, column) -> row.cell(column)
                .filter(cell -> !key.equals(NAME))
                .ifPresent(cell -> value(key, cell, faults)
                        .ifPresent(value -> entries.add(new Node.Entry(cell.with(key), value, false)))));
        return entries;
    }

    /** A list or a map is written as in YAML, and its outer brackets may be left out. */
    private static Optional<Node> value(String key, CsvCell cell, Faults faults) {
        Object type = ((Map<?, ?>) requireNonNull(SCHEMAS.get(key))).get("type");
        String text = cell.text();
        String yaml;
        if ("array".equals(type)) {
            yaml = text.startsWith("[") ? text : "[" + text + "]";
        } else if ("object".equals(type)) {
            yaml = text.startsWith("{") ? text : "{" + text + "}";
        } else if (!key.equals(CatalogueKeys.LIKE.name()) && (text.startsWith("[") || text.startsWith("{"))) {
            yaml = text;
        } else {
            return Optional.of(cell);
        }
        try {
            return Optional.of(within(cell, Document.parseValue(key, yaml)));
        } catch (FaultException e) {
            return faults.refuse(cell, e.fault().reason(), e.fault().text());
        }
    }

    /** A copy of a value, with each part of it placed in the cell so that messages name the row and column. */
    private static Node within(CsvCell cell, Node value) {
        if (value instanceof Node.Sequence list) {
            return new Node.Sequence(
                    cell, list.items().stream().map(item -> within(cell, item)).toList());
        }
        if (value instanceof Node.Mapping map) {
            return new Node.Mapping(
                    cell,
                    map.entries().stream()
                            .map(entry -> new Node.Entry(
                                    cell.with(entry.key().text()), within(cell, entry.value()), entry.merged()))
                            .toList());
        }
        return cell.with(((Node.Scalar) value).text());
    }
}
