package dev.houserules.scenarios.internal.games.results;

import static java.util.stream.Collectors.joining;

import dev.houserules.brackets.TournamentFormat;
import dev.houserules.scenarios.internal.text.Words;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The formats that recorded results can have. */
enum StageFormat {
    SINGLE_ELIMINATION,
    DOUBLE_ELIMINATION,
    ROUND_ROBIN,
    STEPLADDER,
    LEAGUE,
    SWISS;

    /** Whether the file says who meets and when, so that there is no bracket. */
    boolean listsFixtures() {
        return this == LEAGUE || this == SWISS;
    }

    boolean ranksByPoints() {
        return listsFixtures() || this == ROUND_ROBIN;
    }

    boolean canAnnul() {
        return this == LEAGUE || this == ROUND_ROBIN;
    }

    /** Empty if it has no bracket. */
    Optional<TournamentFormat.Kind> kind() {
        return listsFixtures() ? Optional.empty() : Optional.of(TournamentFormat.Kind.valueOf(name()));
    }

    /** Such as "`format: league` or `format: swiss`". */
    static String those(Predicate<StageFormat> test) {
        return Stream.of(values()).filter(test).map(StageFormat::written).collect(joining(" or "));
    }

    String written() {
        return "`format: " + Words.code(this) + "`";
    }
}
