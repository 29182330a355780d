package dev.houserules.middleearth;

import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.brackets.TournamentFormat;
import dev.houserules.chance.Chance;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KnockoutTest {
    @ParameterizedTest
    @ValueSource(ints = {2, 3, 5, 8, 11})
    void endsTheSameWithAndWithoutAListener(int size) {
        List<Species> species = List.copyOf(Catalogue.builtIn().species().values());
        List<Fighter> entrants = IntStream.range(0, size)
                .mapToObj(i -> Fighter.of("F" + i, species.get(i % species.size())))
                .toList();
        for (TournamentFormat format : List.of(TournamentFormat.singleElimination(), TournamentFormat.stepladder())) {
            Championship rules =
                    Championship.of(format).withShuffle(true).withFirstStrike(Championship.FirstStrike.COIN);
            for (int seed = 0; seed < 20; seed++) {
                assertThat(outcome(rules.play(entrants, Chance.seeded(seed))))
                        .isEqualTo(outcome(rules.play(entrants, Chance.seeded(seed), new Championship.Listener() {})));
            }
        }
    }

    private static List<Object> outcome(ChampionshipResult result) {
        return List.of(
                result.champion(),
                result.fighters(),
                result.work(),
                result.tournament().results().stream()
                        .map(match -> List.of(match.first(), match.second(), match.games()))
                        .toList());
    }
}
