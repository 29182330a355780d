package dev.houserules.scenarios.internal.games.bowling.entry;

import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Puts a sheet's dates in order, where that takes no guessing. */
public final class DateOrder {
    public static final String BACKWARDS =
            "these dates seem to run backwards, but cannot be put in order for certain, so the weeks follow the order"
                    + " of the file; write the dates as 2026-03-04, or sort the oldest first";

    private static final int YEAR = 366;

    private DateOrder() {}

    /** The labels from the earliest, or none if they are not all dates that can be read in only one way. */
    static List<Node.Scalar> earliestFirst(List<Node.Scalar> labels, Faults faults) {
        List<WrittenDate> dates =
                labels.stream().flatMap(label -> WrittenDate.of(label).stream()).toList();
        if (dates.size() < 2) {
            return List.of();
        }
        boolean haveYears = dates.stream().allMatch(WrittenDate::hasYear);
        List<List<LocalDate>> readings = readings(dates);
        if (readings.size() == 1 && haveYears && dates.size() == labels.size()) {
            return IntStream.range(0, labels.size())
                    .boxed()
                    .sorted(Comparator.comparing(readings.get(0)::get))
                    .map(labels::get)
                    .toList();
        }
        // A league's nights are close together, so the likeliest reading has the shortest steps.
        readings.stream()
                .min(Comparator.comparingInt(
                        reading -> steps(reading, haveYears).map(Math::abs).sum()))
                .filter(likeliest -> steps(likeliest, haveYears).sum() < 0)
                .ifPresent(backwards -> faults.warnOnce(dates.get(1).at(), BACKWARDS));
        return List.of();
    }

    /** The different ways in which all of the dates can be read. */
    private static List<List<LocalDate>> readings(List<WrittenDate> dates) {
        return Stream.of(WrittenDate.Style.values())
                .map(style -> dates.stream()
                        .map(date -> date.read(style))
                        .flatMap(Optional::stream)
                        .toList())
                .filter(reading -> reading.size() == dates.size())
                .distinct()
                .toList();
    }

    /** The days from each date to the next. Without years, January is just after December. */
    private static IntStream steps(List<LocalDate> dates, boolean haveYears) {
        return IntStream.range(1, dates.size())
                .map(i -> haveYears
                        ? (int) (dates.get(i).toEpochDay() - dates.get(i - 1).toEpochDay())
                        : Math.floorMod(
                                        dates.get(i).getDayOfYear()
                                                - dates.get(i - 1).getDayOfYear()
                                                + YEAR / 2,
                                        YEAR)
                                - YEAR / 2);
    }
}
