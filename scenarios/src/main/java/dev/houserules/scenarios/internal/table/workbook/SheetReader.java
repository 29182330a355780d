package dev.houserules.scenarios.internal.table.workbook;

import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.SourceText;
import dev.houserules.scenarios.internal.text.Words;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** Reads sheets with fastexcel. Damage is thrown as an {@link IOException}, checked or not. */
final class SheetReader {
    /** How a workbook writes a character that XML cannot hold. */
    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

    private final String fileName;
    private final Archive archive;
    private final ReadableWorkbook book;
    private final Map<Integer, CellFormat> formats = new HashMap<>();
    private @Nullable List<String> shownAndFilled;

    SheetReader(SourceText file) throws IOException {
        byte[] bytes = file.bytes();
        fileName = file.name();
        try {
            archive = new Archive(bytes);
            book = new ReadableWorkbook(
                    new ByteArrayInputStream(bytes), new ReadingOptions(archive.hasStyles(), false));
        } catch (RuntimeException e) {
            throw asDamage(e);
        }
    }

    List<String> names() {
        return book.getSheets().map(Sheet::getName).toList();
    }

    List<String> shownAndFilled() {
        if (shownAndFilled == null) {
            shownAndFilled = book.getSheets()
                    .filter(sheet -> sheet.getVisibility() == SheetVisibility.VISIBLE)
                    .filter(sheet -> !allCells(sheet, SheetReader::isEmpty))
                    .map(Sheet::getName)
                    .toList();
        }
        return shownAndFilled;
    }

    private static boolean isEmpty(Cell cell) {
        return cell.getFormula() == null
                && (cell.getRawValue() == null || cell.getRawValue().isBlank());
    }

    SourceText read(String name) {
        Sheet sheet = book.findSheet(name).orElseThrow();
        Csv csv = new Csv(sheet);
        allCells(sheet, cell -> {
            csv.add(cell);
            return true;
        });
        return SourceText.ofSheet(fileName, name, csv.text.append('\n').toString());
    }

    /** Visits cells until one fails the test, and says whether all passed. */
    private static boolean allCells(Sheet sheet, Predicate<Cell> test) {
        try (Stream<Row> rows = sheet.openStream()) {
            // The library makes room in each row for the widest so far, even if its cells hold only a colour.
            long room = 0;
            int widest = 0;
            for (Iterator<Row> each = rows.iterator(); each.hasNext(); ) {
                Row row = each.next();
                widest = Math.max(widest, row.getCellCount());
                room += widest;
                if (room > SourceText.MAX_BYTES) {
                    throw tooLarge(sheet, "row " + row.getRowNum() + " and is " + widest + " columns wide");
                }
                for (Cell cell : row) {
                    if (cell != null && !test.test(cell)) {
                        return false;
                    }
                }
            }
            return true;
        } catch (IOException | RuntimeException e) {
            throw asDamage(e);
        }
    }

    /** The library throws many kinds of exception at a damaged file. */
    private static RuntimeException asDamage(Exception e) {
        return e instanceof Refusal refusal ? refusal : new UncheckedIOException(new IOException(e));
    }

    private static Refusal tooLarge(Sheet sheet, String place) {
        return new Refusal(
                Fault.LIMIT,
                "sheet " + Words.quote(sheet.getName()) + " expands past the limit of 32 MiB, as it reaches " + place
                        + "; delete the rows and columns that are not part of the table");
    }

    /** One sheet's text, as it grows. */
    private final class Csv {
        private final StringBuilder text = new StringBuilder();
        private final Sheet sheet;
        private @Nullable Set<String> textFormulas;
        private int row;
        private int column;
        private int width;

        Csv(Sheet sheet) {
            this.sheet = sheet;
        }

        void add(Cell cell) {
            String shown = shown(cell);
            if (shown.isEmpty()) {
                return;
            }
            int newRow = cell.getAddress().getRow();
            width = Math.max(width, cell.getColumnIndex() + 1);
            if ((newRow + 1L) * width + text.length() + shown.length() > SourceText.MAX_BYTES) {
                throw tooLarge(sheet, "cell " + cell.getAddress());
            }
            if (newRow < row) {
                throw new IllegalStateException("rows out of order");
            }
            for (; row < newRow; row++) {
                text.append('\n');
                column = 0;
            }
            for (; column < cell.getColumnIndex(); column++) {
                text.append(',');
            }
            if (shown.chars().anyMatch(c -> c == ',' || c == '"' || c < ' ')) {
                text.append('"').append(shown.replace("\"", "\"\"")).append('"');
            } else {
                text.append(shown);
            }
        }

        private String shown(Cell cell) {
            Object value = cell.getValue();
            if (value instanceof BigDecimal number) {
                Integer id = cell.getDataFormatId();
                return formats.computeIfAbsent(
                                id == null ? 0 : id,
                                key -> CellFormat.of(key, cell.getDataFormatString(), book.isDate1904()))
                        .show(number.doubleValue());
            }
            if (value instanceof Boolean yes) {
                return yes ? "TRUE" : "FALSE";
            }
            if (value != null) {
                return unescaped(value.toString());
            }
            if (cell.getType() == CellType.FORMULA && (cell.getRawValue() == null || !gaveText(cell))) {
                throw new Refusal(
                        Fault.UNREADABLE,
                        "the formula in sheet " + Words.quote(sheet.getName()) + ", cell " + cell.getAddress()
                                + " has no saved value; open the workbook in a spreadsheet and save it,"
                                + " so that its formulas are worked out");
            }
            return "";
        }

        private boolean gaveText(Cell cell) {
            try {
                if (textFormulas == null) {
                    textFormulas = archive.textFormulas(sheet.getId());
                }
                return textFormulas.contains(cell.getAddress().toString());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private static String unescaped(String text) {
        return text.contains("_x")
                ? ESCAPE.matcher(text)
                        .replaceAll(code ->
                                Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16))))
                : text;
    }
}
