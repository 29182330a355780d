package dev.houserules.scenarios.internal.games.bowling.entry;

import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.form.ValueReaders;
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
import java.util.regex.Matcher;
import java.util.regex.Pattern;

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

    public int[] ofFile(List<Fields> games, boolean isTable) {
        int[] weeks = new int[games.size()];
        boolean byWeek = games.stream().anyMatch(game -> game.has(BowlingKeys.WEEK));
        if (!byWeek && !(isTable && games.stream().anyMatch(row -> row.has(BowlingKeys.DATE)))) {
            last += games.isEmpty() ? 0 : 1;
            Arrays.fill(weeks, last);
            return weeks;
        }
        Key<Node.Scalar> key = byWeek ? BowlingKeys.WEEK : BowlingKeys.DATE;
        numberDates(games, key, isTable);
        boolean warned = false;
        for (int i = 0; i < weeks.length; i++) {
            Fields game = games.get(i);
            Optional<Node.Scalar> written = game.get(key);
            if (written.isPresent()) {
                weeks[i] = byWeek ? ofWeek(written.get(), isTable) : ofLabel(written.get());
            } else if (!isTable) {
                game.require(key, faults);
            } else if (i == 0) {
                faults.add(
                        game.node(),
                        Fault.MISSING_KEY,
                        "this row has no " + key.name() + ", although later rows have one");
            } else {
                weeks[i] = weeks[i - 1];
                if (!warned) {
                    faults.warn(
                            game.node(),
                            "a row with no " + key.name() + " is counted in the same week as the row above it");
                }
                warned = true;
            }
        }
        return weeks;
    }

    /** Tables that all go by dates are one calendar, in whatever order they are listed. */
    void numberDatesOf(List<List<Fields>> tables) {
        if (tables.stream()
                .allMatch(rows -> rows.stream().anyMatch(row -> row.has(BowlingKeys.DATE))
                        && rows.stream().noneMatch(row -> row.has(BowlingKeys.WEEK)))) {
            numberDates(tables.stream().flatMap(List::stream).toList(), BowlingKeys.DATE, true);
        }
    }

    /** Numbers the new dates from the earliest, if their order is certain. */
    private void numberDates(List<Fields> games, Key<Node.Scalar> key, boolean isTable) {
        Set<String> seen = new HashSet<>();
        List<Node.Scalar> labels = games.stream()
                .flatMap(game -> game.get(key).stream())
                .filter(label -> !byLabel.containsKey(label.text().strip())
                        && seen.add(label.text().strip()))
                .toList();
        for (Node.Scalar date : DateOrder.earliestFirst(labels, faults)) {
            if (key.equals(BowlingKeys.WEEK)) {
                ofWeek(date, isTable);
            } else {
                ofLabel(date);
            }
        }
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
