package dev.houserules.brackets;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** Small Swiss events, held against a search of every pairing. */
class SwissProperties {
    @Property(seed = "1", tries = 300)
    void aRoundHasARematchOnlyIfEveryPairingHasOne(@ForAll @IntRange(min = 2, max = 10) int size, @ForAll long seed) {
        Random random = new Random(seed);
        List<Integer> entrants = IntStream.range(0, size).boxed().toList();
        Swiss<Integer> event = Swiss.start(TableRules.SWISS, entrants, size);
        Set<Set<Integer>> met = new HashSet<>();
        while (!event.isComplete()) {
            List<Match<Integer>> round = event.ready();
            boolean avoidable = size % 2 == 0
                    ? canPair(entrants, met)
                    : entrants.stream().anyMatch(bye -> canPair(without(entrants, bye), met));

            assertThat(round.stream().noneMatch(match -> met.contains(Set.of(match.first(), match.second()))))
                    .isEqualTo(avoidable);
            assertThat(event.needsRematches()).isEqualTo(!avoidable);
            assertThat(Stream.concat(
                            round.stream().flatMap(match -> Stream.of(match.first(), match.second())),
                            event.bye().stream()))
                    .containsExactlyInAnyOrderElementsOf(entrants);

            // An arbiter's own pairings lead to rounds that ours would have steered clear of.
            List<Integer> order = new ArrayList<>();
            round.forEach(match -> order.addAll(List.of(match.first(), match.second())));
            if (random.nextBoolean()) {
                Collections.shuffle(order, random);
            }
            for (int i = 0; i < order.size(); i += 2) {
                event.record(
                        Meeting.of(order.get(i), order.get(i + 1))
                                .inRound(round.get(0).fixture().round()),
                        Outcome.ofScores(random.nextInt(2), random.nextInt(2)));
                met.add(Set.of(order.get(i), order.get(i + 1)));
            }
        }
    }

    @Property(seed = "2", tries = 200)
    void anEventIsRestoredAtEveryPoint(@ForAll @IntRange(min = 3, max = 9) int size, @ForAll long seed) {
        Random random = new Random(seed);
        List<Integer> entrants = IntStream.range(0, size).boxed().toList();
        Swiss<Integer> live = Swiss.start(TableRules.SWISS, entrants, 4);
        while (!live.ready().isEmpty()) {
            Match<Integer> next = live.ready().get(random.nextInt(live.ready().size()));
            Meeting<Integer> meeting = Meeting.of(next.first(), next.second())
                    .inRound(next.fixture().round());
            switch (random.nextInt(12)) {
                case 0 -> live.withdraw(next.first());
                case 1 -> live.forfeit(meeting, List.of(next.second()));
                case 2 -> live.forfeit(meeting, List.of(next.first(), next.second()));
                case 3 -> live.excuse(next.first(), next.fixture().round(), 0.5);
                case 4 -> live.adjust(next.first(), -1, "late");
                default -> live.record(meeting, Outcome.ofScores(random.nextInt(2), random.nextInt(2)));
            }
            Swiss<Integer> restored = Swiss.start(TableRules.SWISS, entrants, 4);
            restored.replay(live.history());

            assertThat(restored.table()).isEqualTo(live.table());
            assertThat(restored.byes()).isEqualTo(live.byes());
            assertThat(restored.ready()).hasToString(live.ready().toString());
            assertThat(restored.history()).isEqualTo(live.history());
        }
    }

    private static boolean canPair(List<Integer> left, Set<Set<Integer>> met) {
        return left.isEmpty()
                || left.stream()
                        .skip(1)
                        .anyMatch(other -> !met.contains(Set.of(left.get(0), other))
                                && canPair(without(left.subList(1, left.size()), other), met));
    }

    private static List<Integer> without(List<Integer> all, Integer one) {
        return all.stream().filter(each -> !each.equals(one)).toList();
    }
}
