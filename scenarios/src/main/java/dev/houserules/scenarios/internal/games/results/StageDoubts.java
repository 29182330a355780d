package dev.houserules.scenarios.internal.games.results;

import dev.houserules.brackets.Competition;
import dev.houserules.brackets.Stages;
import dev.houserules.brackets.Standing;
import dev.houserules.brackets.Swiss;
import dev.houserules.scenarios.internal.games.results.report.StageView;
import dev.houserules.scenarios.internal.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What an organiser should be told about a stage, once every entry is in.
 *
 * @param earlier the stages before it
 */
record StageDoubts(List<StagePlan> plans, Stages<String> played, List<StageView> earlier) {
    Stream<String> of(StagePlan stage) {
        Competition<String> competition = played.stage(stage.name()).orElse(null);
        if (competition == null) {
            return played.sharedPlace(stage.name()).map(place -> shared(stage, place)).stream();
        }
        return Stream.concat(
                changedPlace(stage, competition).stream(),
                competition instanceof Swiss<String> swiss
                        ? Stream.concat(skippedRound(swiss).stream(), rematches(swiss).stream())
                        : Stream.empty());
    }

    private String shared(StagePlan stage, Stages.Place<String> place) {
        boolean canBeOrdered = plans.stream()
                .anyMatch(source ->
                        source.name().equals(place.stage()) && source.format().ranksByPoints());
        return Words.quote(stage.name()) + " cannot begin, since place " + place.number() + " in "
                + Words.quote(place.stage()) + " is shared; "
                + (canBeOrdered
                        ? "give that stage a `tie-order`"
                        : "an elimination has no `tie-order`, so name the entrant here instead");
    }

    /** A stage keeps its entrants from its first result on, whatever is ruled afterwards in an earlier one. */
    private Optional<String> changedPlace(StagePlan stage, Competition<String> competition) {
        List<String> entered = competition.entrants();
        Set<String> anywhere = Set.copyOf(entered);
        return IntStream.range(0, entered.size())
                .filter(i -> holder(stage.places().get(i))
                        .filter(now -> stage.isShuffled() ? !anywhere.contains(now) : !now.equals(entered.get(i)))
                        .isPresent())
                .mapToObj(i -> Words.quote(stage.name())
                        + " keeps the entrants that it began with, though a later entry changed who is "
                        + stage.places().get(i)
                        + "; to change who goes through, put that entry before the stage's first result")
                .findFirst();
    }

    private Optional<String> holder(Stages.Place<String> place) {
        return earlier.stream()
                .filter(view -> view.name().equals(Optional.of(place.stage()))
                        && view.table().size() >= place.number())
                .findFirst()
                .map(view -> view.table().get(place.number() - 1))
                .map(Standing::entrant);
    }

    private static Optional<String> skippedRound(Swiss<String> swiss) {
        Set<Integer> withGames =
                swiss.results().stream().map(match -> match.fixture().round()).collect(Collectors.toSet());
        int last = withGames.stream().max(Integer::compare).orElse(0);
        return IntStream.range(1, Math.min(last, swiss.round().orElse(last)))
                .filter(round -> !withGames.contains(round))
                .mapToObj(round -> "round " + round + " has no game and a later round has one, so it counts as missed;"
                        + " check the rounds' numbers")
                .findFirst();
    }

    private static Optional<String> rematches(Swiss<String> swiss) {
        return swiss.needsRematches()
                ? Optional.of("round " + swiss.round().orElseThrow()
                        + " cannot be paired without a rematch, so past meetings are ignored")
                : Optional.empty();
    }
}
