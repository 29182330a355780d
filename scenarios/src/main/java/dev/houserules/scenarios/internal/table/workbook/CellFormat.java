package dev.houserules.scenarios.internal.table.workbook;

import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Shows a cell's number as its format says: a workbook keeps dates, times and percentages as plain numbers. */
@FunctionalInterface
interface CellFormat {
    /** A spreadsheet shows 15 digits, which hides the error in 0.1 + 0.2. */
    MathContext DIGITS = new MathContext(15);

    /** Quoted and escaped text, padding, colours, conditions and locales. Elapsed time, as in [h], is not among them. */
    Pattern DECORATION = Pattern.compile("\"[^\"]*+\"|[\\\\_*].|\\[(?![hms]++])[^\\[\\]]*+]|general|am/pm|a/p");

    String show(double number);

    static CellFormat of(int id, @Nullable String written, boolean from1904) {
        String whole = Objects.requireNonNullElse(builtIn(id), Strings.nullToEmpty(written));
        String code = DECORATION
                .matcher(whole.toLowerCase(Locale.ROOT))
                .replaceAll("")
                .split(";", 2)[0];
        if (CharMatcher.anyOf("ymdhs").matchesAnyOf(code)) {
            return ofDate(code, from1904);
        }
        boolean rounds = CharMatcher.anyOf("0#").matchesAnyOf(code)
                && CharMatcher.anyOf("/e").matchesNoneOf(code);
        return rounds ? ofDigits(code) : CellFormat::plain;
    }

    /** The formats that a workbook names by number alone. */
    private static @Nullable String builtIn(int id) {
        return switch (id) {
            case 1, 3, 37, 38 -> "0";
            case 2, 4, 39, 40 -> "0.00";
            case 9 -> "0%";
            case 10 -> "0.00%";
            case 14, 15, 27, 28, 29, 30, 31, 36, 50, 51, 54, 57, 58 -> "y-m-d";
            case 16, 56 -> "d-mmm";
            case 17 -> "mmm-yy";
            case 18, 20, 32 -> "h:mm";
            case 19, 21, 33, 45, 46, 47 -> "h:mm:ss";
            case 22 -> "y-m-d h:mm";
            default -> null;
        };
    }

    private static String plain(double number) {
        return number == (int) number
                ? Integer.toString((int) number)
                : new BigDecimal(number, DIGITS).stripTrailingZeros().toPlainString();
    }

    private static CellFormat ofDigits(String code) {
        String[] sides = code.split("\\.", 2);
        int places = sides.length == 1 ? 0 : CharMatcher.anyOf("0#?").countIn(sides[1]);
        int leastDigits = places == 0 ? CharMatcher.is('0').countIn(sides[0]) : 0;
        boolean percent = code.contains("%");
        return number -> {
            String digits = new BigDecimal(number, DIGITS)
                    .movePointRight(percent ? 2 : 0)
                    .setScale(places, RoundingMode.HALF_UP)
                    .stripTrailingZeros()
                    .toPlainString();
            return (number < 0 ? digits : Strings.padStart(digits, leastDigits, '0')) + (percent ? "%" : "");
        };
    }

    /** A date that shows only part of itself stays so, since it may be what a spreadsheet made of the score 2-1. */
    private static CellFormat ofDate(String code, boolean from1904) {
        boolean year = code.contains("y");
        boolean day = code.contains("d");
        String time = code.contains("s") ? "H:mm:ss" : code.contains("h") ? "H:mm" : "";
        String date = year && day ? "uuuu-MM-dd" : day ? "d-MMM" : year || time.isEmpty() ? "MMM-uu" : "";
        DateTimeFormatter formatter = DateTimeFormatter.ofPattern((date + " " + time).strip(), Locale.ENGLISH);
        LocalDateTime dayZero = (from1904 ? LocalDate.of(1904, 1, 1) : LocalDate.of(1899, 12, 30)).atStartOfDay();
        int daysToYear10000 = 2_958_466;
        return number -> number < 0 || number >= daysToYear10000
                ? plain(number)
                : formatter.format(dayZero.plusSeconds(Math.round(number * 24 * 60 * 60)));
    }
}
