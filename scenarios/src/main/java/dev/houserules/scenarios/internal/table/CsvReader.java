package dev.houserules.scenarios.internal.table;

import dev.houserules.scenarios.internal.source.CsvCell;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.source.SourceText;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.core.FormatSchema;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.dataformat.csv.CsvFactory;
import tools.jackson.dataformat.csv.CsvSchema;

/** Reads a table as spreadsheets save one, with any of three separators. */
public final class CsvReader {
    private static final int HEADER_SEARCH_ROWS = 50;
    private static final Pattern SEP_LINE = Pattern.compile("\\s*\"?sep=(.)\"?[,;\t ]*\n", Pattern.CASE_INSENSITIVE);

    private final SourceText source;
    private final char separator;

    /** Where the search for the next cell's text starts. The parser does not say where a cell is. */
    private int cursor;

    private CsvReader(SourceText source, char separator) {
        this.source = source;
        this.separator = separator;
    }

    /**
     * Gives the rows that are not empty. The separator is the one that gives the best row of headings, or with no
     * headings the one that parts the most rows.
     */
    public static List<CsvRow> read(SourceText source, ToIntFunction<String> headingScore) {
        Matcher sepLine = SEP_LINE.matcher(source.text());
        boolean isSheet = source.sheet().isPresent();
        boolean declared = !isSheet && sepLine.lookingAt();
        char separator = declared ? sepLine.group(1).charAt(0) : isSheet ? ',' : guessSeparator(source, headingScore);
        List<CsvRow> rows = new ArrayList<>();
        new CsvReader(source, separator).rows(rows::add);
        return declared && !rows.isEmpty() ? rows.subList(1, rows.size()) : rows;
    }

    private static char guessSeparator(SourceText source, ToIntFunction<String> headingScore) {
        char separator = ',';
        long best = 0;
        for (char candidate : ",;\t".toCharArray()) {
            List<CsvRow> rows = new CsvReader(source, candidate).firstRows();
            long headings = rows.stream()
                    .mapToInt(row -> row.cells().values().stream()
                            .map(CsvCell::text)
                            .distinct()
                            .mapToInt(headingScore)
                            .sum())
                    .max()
                    .orElse(0);
            long score = headings > 0
                    ? headings * (HEADER_SEARCH_ROWS + 1)
                    : rows.stream().filter(row -> row.cells().size() > 1).count();
            if (score > best) {
                best = score;
                separator = candidate;
            }
        }
        return separator;
    }

    private List<CsvRow> firstRows() {
        List<CsvRow> rows = new ArrayList<>();
        try {
            rows(row -> rows.add(row) && rows.size() < HEADER_SEARCH_ROWS);
        } catch (FaultException wrongSeparator) {
            // The rows before it may still hold the header; if they do, reading them again reports this.
            return rows;
        }
        return rows;
    }

    private void rows(Predicate<CsvRow> wantsMore) {
        ObjectReadContext context = new ObjectReadContext.Base() {
            @Override
            public FormatSchema getSchema() {
                return CsvSchema.emptySchema().withColumnSeparator(separator);
            }
        };
        try (JsonParser parser = new CsvFactory().createParser(context, new StringReader(source.text()))) {
            for (int number = 1; parser.nextToken() == JsonToken.START_ARRAY; number++) {
                CsvRow row = new CsvRow(number, new TreeMap<>());
                for (int column = 0; parser.nextToken() != JsonToken.END_ARRAY; column++) {
                    String text = parser.getString().strip();
                    if (!text.isEmpty()) {
                        row.cells().put(column, new CsvCell(place(text), unwrapped(text), number, column + 1, null));
                    }
                }
                if (!row.cells().isEmpty() && !wantsMore.test(row)) {
                    return;
                }
            }
        } catch (JacksonException e) {
            throw new FaultException(
                    source.at(Math.max(cursor, source.text().indexOf('"', cursor + 1))),
                    Fault.SYNTAX,
                    "this is not valid CSV: a quoted cell must end with a quote, and a quote inside it is written twice");
        }
    }

    private Node place(String text) {
        String written = text.replace("\"", "\"\"");
        int quote = text.indexOf('"');
        int at = Math.max(cursor, source.text().indexOf(quote < 0 ? text : text.substring(0, quote + 1), cursor));
        cursor = Math.min(
                source.text().length(), at + (source.text().startsWith(written, at) ? written : text).length());
        return source.at(at);
    }

    /** Spreadsheets are kept from reading text as a formula or a date by {@code ="7-10"} or {@code '-8}. */
    private static String unwrapped(String text) {
        if (text.length() > 2 && text.startsWith("=\"") && text.endsWith("\"")) {
            return text.substring(2, text.length() - 1);
        }
        return text.length() > 1 && text.charAt(0) == '\'' && "=+-@".indexOf(text.charAt(1)) >= 0
                ? text.substring(1)
                : text;
    }
}
