package dev.houserules.scenarios.internal.games.results;

import dev.houserules.brackets.Competition;
import dev.houserules.brackets.Stages;
import dev.houserules.brackets.TournamentFormat;
import dev.houserules.chance.Chance;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * A {@code tournament}, or one of the {@code stages}.
 *
 * @param name empty for a {@code tournament}
 * @param at where its entrants are written
 * @param bracket empty for a league or Swiss
 * @param starter starts it from its entrants in their final order
 */
record StagePlan(
        String name,
        Node at,
        StageFormat format,
        Optional<TournamentFormat> bracket,
        List<Stages.Place<String>> places,
        boolean isShuffled,
        List<String> tieOrder,
        boolean isClosed,
        Function<List<String>, Competition<String>> starter) {

    /** Makes the draw. */
    Competition<String> start(List<String> entrants, Chance chance) {
        Set<String> entered = new HashSet<>();
        for (String entrant : entrants) {
            if (!entered.add(entrant)) {
                throw new FaultException(
                        at, Fault.DUPLICATE, Words.quote(entrant) + " has two of the places in " + Words.quote(name));
            }
        }
        Competition<String> competition = starter.apply(
                isShuffled
                        ? chance.fork(name.isEmpty() ? "seeding" : "seeding " + name)
                                .shuffle(entrants)
                        : entrants);
        if (!tieOrder.isEmpty()) {
            competition.orderTies(tieOrder.stream().filter(entered::contains).toList());
        }
        return competition;
    }

    /** Whether a match can be the sum of two games, so that the side which loses the last of them may still go through. */
    boolean hasTwoLegs() {
        return bracket.filter(rules -> rules.legs() > 1 || rules.finalLegs() > 1)
                .isPresent();
    }
}
