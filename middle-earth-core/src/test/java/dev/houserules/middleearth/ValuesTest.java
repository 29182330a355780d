package dev.houserules.middleearth;

import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.brackets.Tournament;
import dev.houserules.brackets.TournamentFormat;
import dev.houserules.chance.Chance;
import dev.houserules.chance.Dice;
import java.util.List;
import org.junit.jupiter.api.Test;

class ValuesTest {
    private static final Fighter ELF = Fighter.of("A", Catalogue.builtIn().species("elf"));
    private static final Fighter TROLL = Fighter.of("B", Catalogue.builtIn().species("troll"));
    private static final Championship RULES = Championship.of(TournamentFormat.singleElimination());

    @Test
    void cataloguesAreEqualByEntriesAndTheirOrder() {
        Gem jet = Gem.of("jet", Dice.fixed(1), 0);
        Gem opal = Gem.of("opal", Dice.fixed(1), 0);
        Catalogue both = Catalogue.builder().add(jet).add(opal).build();
        assertThat(both)
                .isEqualTo(both.toBuilder().build())
                .hasSameHashCodeAs(both.toBuilder().build())
                .isNotIn(
                        Catalogue.builder().add(opal).add(jet).build(),
                        both.toBuilder().add(ELF.species()).build(),
                        both.toBuilder().add(Glove.empty()).build());
        assertThat(both).hasToString("species [], items [], gems [jet, opal]");
    }

    @Test
    void championshipsAreEqualByEverySetting() {
        assertThat(RULES)
                .isEqualTo(RULES.withMinDamage(1))
                .hasSameHashCodeAs(RULES.withMinDamage(1))
                .isNotIn(
                        Championship.of(TournamentFormat.stepladder()),
                        RULES.withMinDamage(0),
                        RULES.withShuffle(true),
                        RULES.withRecovery(Championship.Recovery.NEVER),
                        RULES.withFirstStrike(Championship.FirstStrike.COIN));
        assertThat(List.<Object>of(RULES.recovery(), RULES.firstStrike(), RULES.minDamage(), RULES.isShuffled()))
                .isEqualTo(List.of(Championship.Recovery.FAIR, Championship.FirstStrike.LISTED, 1, false));
        assertThat(RULES).hasToString("single elimination, recovery fair, first strike listed, min-damage 1");
    }

    @Test
    void duelsAndTheirOddsAreEqualByValue() {
        Duel duel = Duel.between(ELF, TROLL);
        assertThat(duel)
                .isEqualTo(Duel.between(ELF, TROLL))
                .hasSameHashCodeAs(Duel.between(ELF, TROLL))
                .isNotIn(Duel.between(TROLL, ELF), duel.withMinDamage(0));
        assertThat(duel.withMinDamage(3).minDamage()).isEqualTo(3);
        assertThat(duel.odds().orElseThrow())
                .isEqualTo(duel.odds().orElseThrow())
                .hasSameHashCodeAs(duel.odds().orElseThrow())
                .isNotIn(Duel.between(TROLL, ELF).odds().orElseThrow());
    }

    @Test
    void championshipOddsAreEqualByValue() {
        ChampionshipOdds odds = RULES.odds(List.of(ELF, TROLL)).orElseThrow();
        assertThat(odds)
                .isEqualTo(RULES.odds(List.of(ELF, TROLL)).orElseThrow())
                .hasSameHashCodeAs(RULES.odds(List.of(ELF, TROLL)).orElseThrow())
                .isNotIn(RULES.odds(List.of(TROLL, ELF)).orElseThrow());
        assertThat(odds.toString()).startsWith("champion {A=0.").contains("survives {A=0.");
    }

    @Test
    void undoingAMatchLeavesTheResultAsItWas() {
        ChampionshipResult result = RULES.play(List.of(ELF, TROLL), Chance.seeded(1));
        Tournament<Fighter> replayed = result.tournament();
        replayed.undo(0);
        assertThat(replayed.isComplete()).isFalse();
        assertThat(result.tournament().winners())
                .extracting(Fighter::name)
                .containsExactly(result.champion().name());
    }
}
