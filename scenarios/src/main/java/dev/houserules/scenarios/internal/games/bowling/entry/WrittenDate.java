package dev.houserules.scenarios.internal.games.bowling.entry;

import dev.houserules.scenarios.internal.source.Node;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.Month;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A date as a sheet has it, before it is known which number is the day.
 *
 * @param parts its two or three numbers; a month's name counts as one
 * @param monthAt which part was a month's name, or -1
 */
record WrittenDate(Node.Scalar at, List<Integer> parts, int monthAt) {
    /** The order of a date's parts. */
    enum Style {
        MONTH_FIRST,
        DAY_FIRST,
        YEAR_FIRST
    }

    /** A time and all that follows it, a number, or a word. */
    private static final Pattern PART =
            Pattern.compile("(T?\\d\\d?:\\d\\d.*+)|(\\d{1,4})(?:ST|ND|RD|TH)?(?!\\d)|(\\p{L}++|\\d++)");

    private static final Pattern RUN_TOGETHER = Pattern.compile("^((?:19|20)\\d\\d)(\\d\\d)(\\d\\d)$");
    private static final Pattern DAY_COUNT = Pattern.compile("[3-6]\\d{4}");
    private static final LocalDate SPREADSHEET_DAY_0 = LocalDate.of(1899, 12, 30);
    private static final int LEAP_YEAR = 2000;

    static Optional<WrittenDate> of(Node.Scalar label) {
        String text = withoutShorthand(label.text().strip()).toUpperCase(Locale.ROOT);
        List<Integer> parts = new ArrayList<>();
        int monthAt = -1;
        for (Matcher part = PART.matcher(text); part.find(); ) {
            String word = part.group(3);
            if (part.group(2) != null) {
                parts.add(Integer.valueOf(part.group(2)));
            } else if (word != null && named(DayOfWeek.values(), word).isEmpty()) {
                Optional<Month> month = named(Month.values(), word);
                if (month.isEmpty() || monthAt >= 0) {
                    return Optional.empty();
                }
                monthAt = parts.size();
                parts.add(month.get().getValue());
            }
        }
        return Optional.of(new WrittenDate(label, parts, monthAt))
                .filter(date -> (parts.size() == 2 || parts.size() == 3)
                        && Stream.of(Style.values())
                                .anyMatch(style -> date.read(style).isPresent()));
    }

    /** Spells out 20260108, and 46030, which is how a spreadsheet counts the days to it. */
    static String withoutShorthand(String text) {
        return DAY_COUNT.matcher(text).matches()
                ? SPREADSHEET_DAY_0.plusDays(Integer.parseInt(text)).toString()
                : RUN_TOGETHER.matcher(text).replaceFirst("$1-$2-$3");
    }

    private static <T extends Enum<T>> Optional<T> named(T[] all, String word) {
        return Stream.of(all)
                .filter(each -> word.length() >= 3 && each.name().startsWith(word))
                .findFirst();
    }

    boolean hasYear() {
        return parts.size() == 3;
    }

    /** The date in a sheet of some style, if there is such a day. A date that shows its own style keeps it. */
    Optional<LocalDate> read(Style ofSheet) {
        return switch (ownStyle().orElse(ofSheet)) {
            case MONTH_FIRST -> date(hasYear() ? parts.get(2) : LEAP_YEAR, parts.get(0), parts.get(1));
            case DAY_FIRST -> date(hasYear() ? parts.get(2) : LEAP_YEAR, parts.get(1), parts.get(0));
            case YEAR_FIRST -> mayStartWithYear() ? date(parts.get(0), parts.get(1), parts.get(2)) : Optional.empty();
        };
    }

    private Optional<Style> ownStyle() {
        if (parts.get(0) > 31) {
            return Optional.of(Style.YEAR_FIRST);
        }
        return monthAt < 0 ? Optional.empty() : Optional.of(monthAt == 0 ? Style.MONTH_FIRST : Style.DAY_FIRST);
    }

    /** A short year comes first only in dates with hyphens, such as 26-01-08. */
    private boolean mayStartWithYear() {
        return hasYear() && (parts.get(0) > 31 || at.text().contains("-"));
    }

    /** A short year is one from 1970 to 2069. */
    private static Optional<LocalDate> date(int year, int month, int day) {
        int full = year >= 100 ? year : year + (year < 70 ? 2000 : 1900);
        return month >= 1 && month <= 12 && YearMonth.of(full, month).isValidDay(day)
                ? Optional.of(LocalDate.of(full, month, day))
                : Optional.empty();
    }
}
