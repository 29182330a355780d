package dev.houserules.brackets;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Entrants that are passed as another object than the one entered. */
class EntrantsTest {
    private record Player(String name, int health, AtomicInteger comparisons) implements NamedEntrant {
        @Override
        public boolean equals(@Nullable Object other) {
            comparisons.incrementAndGet();
            return other instanceof Player that && name.equals(that.name) && health == that.health;
        }

        @Override
        public int hashCode() {
            return name.hashCode();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 3})
    void anEqualOrWoundedEntrantIsFoundWithoutComparingEveryone(int health) {
        AtomicInteger comparisons = new AtomicInteger();
        List<Player> players = IntStream.range(0, 1000)
                .mapToObj(i -> new Player("P" + i, 10, comparisons))
                .toList();
        Tournament<Player> cup = Tournament.start(TournamentFormat.singleElimination(), players);
        cup.withdraw(new Player("P700", health, comparisons));
        assertThat(comparisons).hasValueLessThan(10);
        assertThat(cup.log().get(0).entrants()).containsExactly(700);
    }

    @Test
    void anEntrantThatHasChangedIsStillFound() {
        List<String> team = new ArrayList<>(List.of("Ana"));
        Tournament<List<String>> cup = Tournament.start(TournamentFormat.stepladder(), List.of(team, List.of("Bo")));
        assertThat(cup.hasWithdrawn(List.of("Ana"))).isFalse();
        team.add("Cy");
        cup.withdraw(List.of("Ana", "Cy"));
        assertThat(cup.winners()).containsExactly(List.of("Bo"));
    }
}
