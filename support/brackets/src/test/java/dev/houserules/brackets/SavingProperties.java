package dev.houserules.brackets;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

/** Tournaments of every format, run out of order with forfeits, withdrawals and second thoughts. */
class SavingProperties {
    @Provide
    Arbitrary<TournamentFormat> formats() {
        return Arbitraries.of(Stream.concat(
                        BracketProperties.formats(),
                        Stream.of(
                                TournamentFormat.doubleElimination().withRematchesAvoided(true),
                                TournamentFormat.doubleElimination()
                                        .withReset(false)
                                        .withFinalBestOf(3),
                                TournamentFormat.doubleElimination().withLegs(2).withAwayGoals(true),
                                TournamentFormat.singleElimination()
                                        .withLegs(2)
                                        .withAwayGoals(true)
                                        .withThirdPlace(true)
                                        .withFinalLegs(1),
                                TournamentFormat.stepladder().withBestOf(3).withFinalLegs(2),
                                TournamentFormat.roundRobin().withTiebreaks(),
                                TournamentFormat.roundRobin()
                                        .withPoints(3, 0.125, -1)
                                        .withTiebreaks(Tiebreak.values())))
                .toList());
    }

    @Property(seed = "1", tries = 1000)
    void aTournamentIsRestoredAtEveryPoint(
            @ForAll("formats") TournamentFormat format,
            @ForAll @IntRange(min = 2, max = 10) int size,
            @ForAll long seed) {
        Random random = new Random(seed);
        List<Integer> entrants = IntStream.range(0, size).boxed().toList();
        Tournament<Integer> live = Tournament.start(format, entrants);
        for (int step = 0; step < 5 * size; step++) {
            List<Object> before = everythingAbout(live);
            List<Match<Integer>> handedOut = live.ready();
            try {
                change(live, random);
            } catch (IllegalResultException | TournamentStateException refused) {
                assertThat(everythingAbout(live)).isEqualTo(before);
            }
            for (Match<Integer> match : handedOut) {
                live.match(match.fixture().index())
                        .filter(now ->
                                now.games().isEmpty() && everythingAbout(now).equals(everythingAbout(match)))
                        .ifPresent(now -> assertThat(now).isSameAs(match));
            }
            Tournament<Integer> restored =
                    Tournament.restore(TournamentFormat.parse(format.toString()), entrants, live.log());
            assertThat(everythingAbout(restored)).isEqualTo(everythingAbout(live));
            assertThat(everythingAbout(live.copy())).isEqualTo(everythingAbout(live));
            assertThat(live.ready())
                    .noneMatch(match -> live.hasWithdrawn(match.first()) || live.hasWithdrawn(match.second()));
            assertThat(live.isComplete()).isEqualTo(live.ready().isEmpty());
        }
    }

    @Property(seed = "3", tries = 300)
    void undoingWhatARefusalListsClearsTheWay(
            @ForAll("formats") TournamentFormat format,
            @ForAll @IntRange(min = 2, max = 10) int size,
            @ForAll long seed) {
        Random random = new Random(seed);
        Tournament<Integer> live =
                Tournament.start(format, IntStream.range(0, size).boxed().toList());
        live.record(any(live.ready(), random), anyGame(random));
        int first = live.ready().stream()
                .filter(match -> !match.games().isEmpty())
                .findAny()
                .orElseGet(() -> live.results().get(0))
                .fixture()
                .index();
        live.withdraw(any(live.entrants(), random));
        live.playOut(match -> anyGame(random));
        try {
            live.correct(first);
        } catch (TournamentStateException refused) {
            refused.fixturesToUndo().forEach(live::undo);
            live.correct(first);
        }
        assertThat(live.match(first).orElseThrow().games()).isEmpty();
    }

    @Property(seed = "2")
    void aFinalPlaceNeverChangesAndCountsThoseWhoDidBetter(
            @ForAll("formats") TournamentFormat format,
            @ForAll @IntRange(min = 2, max = 20) int size,
            @ForAll long seed) {
        Random random = new Random(seed);
        Tournament<Integer> live =
                Tournament.start(format, IntStream.range(0, size).boxed().toList());
        Stream.Builder<Standing<Integer>> settled = Stream.builder();
        while (!live.isComplete()) {
            live.record(any(live.ready(), random), anyGame(random));
            live.table().stream().filter(Standing::isSettled).forEach(settled);
        }
        List<Standing<Integer>> table = live.standings();
        assertThat(settled.build().distinct()).containsExactlyInAnyOrderElementsOf(table);
        assertThat(table)
                .allSatisfy(line -> assertThat(table.stream().filter(other -> other.place() < line.place()))
                        .hasSize(line.place() - 1));
    }

    private static void change(Tournament<Integer> live, Random random) {
        int entrant = any(live.entrants(), random);
        int fixture = random.nextInt(live.bracket().fixtures().size());
        switch (live.isComplete() ? random.nextInt(4) : random.nextInt(14)) {
            case 0 -> live.undo(fixture);
            case 1 ->
                live.correct(
                        fixture,
                        Stream.generate(() -> anyGame(random))
                                .limit(random.nextInt(4))
                                .toArray(Outcome[]::new));
            case 2 -> live.withdraw(entrant);
            case 3 -> live.reinstate(entrant);
            case 4 -> live.forfeit(entrant, any(live.entrants(), random));
            case 5 -> live.record(entrant, any(live.entrants(), random), anyGame(random));
            case 6, 7 -> {
                Match<Integer> match = any(live.ready(), random);
                live.record(match.second(), match.first(), anyGame(random));
            }
            default -> live.record(any(live.ready(), random), anyGame(random));
        }
    }

    private static List<Object> everythingAbout(Tournament<Integer> tournament) {
        return List.of(
                tournament.bracket(),
                tournament.log(),
                tournament.table(),
                tournament.winners(),
                tournament.next().map(SavingProperties::everythingAbout),
                tournament.ready().stream()
                        .map(SavingProperties::everythingAbout)
                        .toList(),
                tournament.results().stream()
                        .map(SavingProperties::everythingAbout)
                        .toList(),
                tournament.entrants().stream().filter(tournament::hasWithdrawn).toList());
    }

    private static List<Object> everythingAbout(Match<Integer> match) {
        return List.of(match.fixture(), match.toString(), match.games(), match.outcome(), match.isWalkover());
    }

    private static Outcome anyGame(Random random) {
        return Outcome.ofScores(random.nextInt(4), random.nextInt(4));
    }

    private static <T> T any(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
