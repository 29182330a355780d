package dev.houserules.scenarios.internal.read;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;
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

/** Reads a table as spreadsheets save one: any of three separators, with a title and empty rows around it. */
public final class CsvReader {
    private static final int HEADER_SEARCH_ROWS = 50;
    private static final Pattern SEP_LINE = Pattern.compile("\\s*\"?sep=(.)\"?[,;\t ]*\n", Pattern.CASE_INSENSITIVE);

    /** The cells of a row that are not empty, by column from 0. */
    public record Row(NavigableMap<Integer, CsvCell> cells) {}

    private final SourceText source;
    private final char separator;

    /** Where the search for the next cell's text starts. The parser does not say where a cell is. */
    private int cursor;

    private CsvReader(SourceText source, char separator) {
        this.source = source;
        this.separator = separator;
    }

    /**
     * Passes on the header, then each row below it that is not empty. Each separator is tried, and the header is the
     * first row whose headings score highest.
     */
    public static void read(
            SourceText source, ToIntFunction<String> headingScore, Consumer<Row> header, Consumer<Row> body) {
        Matcher sepLine = SEP_LINE.matcher(source.text());
        char separator = ',';
        int headerRow = 0;
        int best = 0;
        for (char candidate : (sepLine.lookingAt() ? sepLine.group(1) : ",;\t").toCharArray()) {
            List<Integer> scores = new CsvReader(source, candidate).scoreRows(headingScore);
            for (int row = 0; row < scores.size(); row++) {
                if (scores.get(row) > best) {
                    best = scores.get(row);
                    separator = candidate;
                    headerRow = row;
                }
            }
        }
        if (best == 0) {
            throw new FaultException(
                    source.start(),
                    Fault.MISSING_KEY,
                    "this table has no header: name its columns in a row such as player,rolls or player,score");
        }
        new CsvReader(source, separator).readFrom(headerRow, header, body);
    }

    private List<Integer> scoreRows(ToIntFunction<String> headingScore) {
        List<Integer> scores = new ArrayList<>();
        try {
            rows(row -> scores.add(row.cells.values().stream()
                            .map(CsvCell::text)
                            .distinct()
                            .mapToInt(headingScore)
                            .sum())
                    && scores.size() < HEADER_SEARCH_ROWS);
        } catch (FaultException wrongSeparator) {
            // The rows before it may still hold the header; if they do, reading them again reports this.
            return scores;
        }
        return scores;
    }

    private void readFrom(int headerRow, Consumer<Row> header, Consumer<Row> body) {
        Map<Integer, String> headings = new HashMap<>();
        int[] index = {0};
        rows(row -> {
            if (index[0] == headerRow) {
                row.cells.forEach((column, cell) -> headings.put(column, Words.quote(cell.text())));
                header.accept(row);
            } else if (index[0] > headerRow && !row.cells.isEmpty()) {
                row.cells.replaceAll(
                        (column, cell) -> cell.under(headings.getOrDefault(column, Integer.toString(column + 1))));
                body.accept(row);
            }
            index[0]++;
            return true;
        });
    }

    private void rows(Predicate<Row> wantsMore) {
        ObjectReadContext context = new ObjectReadContext.Base() {
            @Override
            public FormatSchema getSchema() {
                return CsvSchema.emptySchema().withColumnSeparator(separator);
            }
        };
        try (JsonParser parser = new CsvFactory().createParser(context, new StringReader(source.text()))) {
            for (int number = 1; parser.nextToken() == JsonToken.START_ARRAY; number++) {
                Row row = new Row(new TreeMap<>());
                for (int column = 0; parser.nextToken() != JsonToken.END_ARRAY; column++) {
                    String text = parser.getString().strip();
                    if (!text.isEmpty()) {
                        row.cells.put(
                                column,
                                new CsvCell(place(text), unwrapped(text), number, Integer.toString(column + 1)));
                    }
                }
                if (!wantsMore.test(row)) {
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
