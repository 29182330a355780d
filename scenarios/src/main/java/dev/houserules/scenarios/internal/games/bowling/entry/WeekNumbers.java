package dev.houserules.scenarios.internal.games.bowling.entry;

import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.games.bowling.sheet.SheetGame;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Says which week each game belongs to: by its {@code week}, or else by its date, or else by its file. */
public final class WeekNumbers {
    private static final Pattern NUMBERED = Pattern.compile("(?i)(?:week|wk|w)?[ #]*(?:\\. +)?(\\d{1,9})(?:\\.0+)?");

    private final Faults faults;

    /** The numbers given to dates, and to weeks that have a name. */
    private final Map<String, Integer> byLabel = new HashMap<>();

    private final Map<Integer, Node.Scalar> named = new HashMap<>();
    private int last;

    public WeekNumbers(Faults faults) {
        this.faults = faults;
    }

    /** If one entry of {@code games} has a week, each needs one. */
    int[] ofListed(List<Fields> games) {
        if (games.stream().noneMatch(game -> game.has(BowlingKeys.WEEK))) {
            return oneWeek(games.size());
        }
        newDates(games.stream().flatMap(game -> game.get(BowlingKeys.WEEK).stream()))
                .forEach(date -> ofWeek(date, false));
        int[] weeks = new int[games.size()];
        for (int i = 0; i < weeks.length; i++) {
            games.get(i).require(BowlingKeys.WEEK, faults);
            weeks[i] = games.get(i)
                    .get(BowlingKeys.WEEK)
                    .map(week -> ofWeek(week, false))
                    .orElse(0);
        }
        return weeks;
    }

    public int[] ofTable(List<SheetGame> rows) {
        if (any(rows, SheetGame.Place::week)) {
            return ofColumn(rows, "week", SheetGame.Place::week, week -> ofWeek(week, true));
        }
        return any(rows, SheetGame.Place::date)
                ? ofColumn(rows, "date", SheetGame.Place::date, this::ofLabel)
                : oneWeek(rows.size());
    }

    private static boolean any(List<SheetGame> rows, Function<SheetGame.Place, Optional<Node.Scalar>> label) {
        return rows.stream().anyMatch(row -> label.apply(row.place()).isPresent());
    }

    private int[] oneWeek(int games) {
        int[] weeks = new int[games];
        last += games == 0 ? 0 : 1;
        Arrays.fill(weeks, last);
        return weeks;
    }

    private int[] ofColumn(
            List<SheetGame> rows,
            String what,
            Function<SheetGame.Place, Optional<Node.Scalar>> label,
            ToIntFunction<Node.Scalar> number) {
        // New dates take their numbers from the earliest, wherever their rows are.
        for (Node.Scalar date : newDates(rows.stream().flatMap(row -> label.apply(row.place()).stream()))) {
            int unused = number.applyAsInt(date);
        }
        int[] weeks = new int[rows.size()];
        boolean warned = false;
        for (int i = 0; i < weeks.length; i++) {
            SheetGame.Place place = rows.get(i).place();
            Optional<Node.Scalar> written = label.apply(place);
            if (written.isPresent()) {
                weeks[i] = number.applyAsInt(written.get());
            } else if (i == 0) {
                faults.add(place.at(), Fault.MISSING_KEY, "this row has no " + what + ", although later rows have one");
            } else {
                weeks[i] = weeks[i - 1];
                if (!warned) {
                    faults.warn(
                            place.at(), "a row with no " + what + " is counted in the same week as the row above it");
                }
                warned = true;
            }
        }
        return weeks;
    }

    /** Tables that all go by dates are one calendar, in whatever order they are listed. */
    void numberDatesOf(List<List<SheetGame>> tables) {
        if (tables.stream().allMatch(rows -> any(rows, SheetGame.Place::date) && !any(rows, SheetGame.Place::week))) {
            newDates(tables.stream().flatMap(List::stream).flatMap(row -> row.place().date().stream()))
                    .forEach(this::ofLabel);
        }
    }

    /** The dates that have no number yet, from the earliest; none unless their order is certain. */
    private List<Node.Scalar> newDates(Stream<Node.Scalar> labels) {
        Set<String> seen = new HashSet<>();
        return DateOrder.earliestFirst(
                labels.filter(label -> !byLabel.containsKey(label.text().strip())
                                && seen.add(label.text().strip()))
                        .toList(),
                faults);
    }

    private int ofWeek(Node.Scalar week, boolean isTable) {
        String text = week.text().strip();
        Matcher numbered = NUMBERED.matcher(text);
        if (!numbered.matches()) {
            if (ValueReaders.decimal(text).isPresent()) {
                ValueReaders.wrong(week, "week", "a week's number, such as 3", faults);
            }
            int number = ofLabel(week);
            if (named.putIfAbsent(number, week) == null && number > named.size()) {
                faults.warn(week, week.shown() + " is counted as week " + number);
            }
            return number;
        }
        int number = Integer.parseInt(numbered.group(1));
        Node.Scalar name = named.get(number);
        if (name != null) {
            faults.add(
                    name,
                    Fault.BAD_VALUE,
                    name.shown() + " would be week " + number + ", but so is a later week; give it a number");
        }
        // A game that is added to some week by hand does not move the weeks of the tables.
        last = isTable ? Math.max(last, number) : last;
        return number;
    }

    private int ofLabel(Node.Scalar label) {
        Integer known = byLabel.get(label.text().strip());
        if (known != null) {
            return known;
        }
        last++;
        byLabel.put(label.text().strip(), last);
        return last;
    }
}
