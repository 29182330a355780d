package example;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.houserules.brackets.TournamentFormat;
import dev.houserules.chance.Chance;
import dev.houserules.chance.Dice;
import dev.houserules.middleearth.Battle;
import dev.houserules.middleearth.Championship;
import dev.houserules.middleearth.Combatant;
import dev.houserules.middleearth.Condition;
import dev.houserules.middleearth.Duel;
import dev.houserules.middleearth.DuelResult;
import dev.houserules.middleearth.Effect;
import dev.houserules.middleearth.Fighter;
import dev.houserules.middleearth.Gem;
import dev.houserules.middleearth.Glove;
import dev.houserules.middleearth.Modifiers;
import dev.houserules.middleearth.Species;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Effects as a user writes them, from outside the engine's package. */
class OwnEffectsTest {
    record Thorns(int damage) implements Effect {
        @Override
        public void wasHit(Bearer bearer, Combatant striker, int lost) {
            striker.hurt(damage);
        }
    }

    /** It hits every enemy, and then recharges on a 5 or 6. */
    record Breath(Dice damage) implements Effect {
        @Override
        public boolean acts(Bearer bearer) {
            if (bearer.memory() == 1 && bearer.chance().between(1, 6) < 5) {
                return false;
            }
            bearer.enemies().forEach(enemy -> enemy.hurt(damage.roll(bearer.chance())));
            bearer.remember(1);
            return true;
        }
    }

    record Ward() implements Effect {
        @Override
        public int takes(Bearer bearer, Combatant striker, int damage) {
            boolean isSpent = bearer.memory() == 1;
            bearer.remember(1);
            return isSpent ? damage : 0;
        }
    }

    record Rage(Condition raging) implements Effect {
        @Override
        public Optional<Condition> condition(Bearer bearer) {
            return 2 * bearer.health() < bearer.fullHealth() ? Optional.of(raging) : Optional.empty();
        }
    }

    private static Fighter fighter(String name, int health, int attack, double hitChance, Effect... effects) {
        return Fighter.of(
                name,
                Species.builder("test", health)
                        .attack(Dice.fixed(attack))
                        .hitChance(hitChance)
                        .effects(List.of(effects))
                        .build());
    }

    private static DuelResult duel(Fighter first, Fighter second) {
        return Duel.between(first, second).fight(Chance.seeded(1));
    }

    @Test
    void thornsHurtTheStrikerEvenOnTheBlowThatFells() {
        assertThat(duel(fighter("Ana", 20, 5, 1), fighter("Bush", 10, 1, 1, new Thorns(3)))
                        .first()
                        .health())
                .isEqualTo(13);
    }

    @Test
    void whenThornsFellBothNobodyWinsButATournamentGoesOn() {
        List<Fighter> all =
                List.of(fighter("Ana", 3, 5, 1), fighter("Bush", 5, 1, 1, new Thorns(3)), fighter("Cy", 9, 9, 1));
        assertThat(duel(all.get(0), all.get(1)).winner()).isEmpty();
        assertThat(Championship.of(TournamentFormat.singleElimination())
                        .withRecovery(Championship.Recovery.NEVER)
                        .play(all, Chance.seeded(1))
                        .champion()
                        .name())
                .isEqualTo("Cy");
    }

    @Test
    void aBreathHitsEveryEnemyAndItsRechargeIsInTheExactOdds() {
        Battle battle = Battle.between(
                        "dragon", List.of(fighter("Smaug", 99, 1, 1, new Breath(Dice.fixed(5)))),
                        "party", List.of(fighter("Ana", 10, 1, 1), fighter("Bo", 10, 1, 1)))
                .withRounds(3);
        assertThat(battle.odds().orElseThrow().wins("dragon")).isCloseTo(1 - 4.0 / 9, within(1e-12));
    }

    @Test
    void aWardInAGemAbsorbsTheFirstHit() {
        Modifiers warded = Modifiers.NONE.withEffects(List.of(new Ward()));
        Fighter target = fighter("Bo", 5, 1, 1).with(Glove.empty().with(Gem.of("pearl", Dice.fixed(0), 0, warded)));
        assertThat(duel(fighter("Ana", 9, 5, 1), target).blows()).isEqualTo(3);
        // Ana has two blows before she falls, and both must land.
        assertThat(Duel.between(fighter("Ana", 2, 5, 0.5), target)
                        .odds()
                        .orElseThrow()
                        .firstWins())
                .isCloseTo(0.25, within(1e-12));
    }

    @Test
    void aRageAddsAttackBelowHalfHealth() {
        Effect rage = new Rage(Condition.named("raging").withAttack(Dice.fixed(10)));
        assertThat(duel(fighter("Ana", 99, 3, 1), fighter("Bo", 10, 1, 1, rage))
                        .first()
                        .health())
                .isEqualTo(99 - 1 - 11 - 11);
    }

    @Test
    void aConditionCarriesAnEffectOnlyWhileItLasts() {
        Condition spiky =
                Condition.named("spiky").withTurns(1).withModifiers(Modifiers.NONE.withEffects(List.of(new Thorns(7))));
        Effect bristles = new Effect() {
            @Override
            public void upkeep(Bearer bearer) {
                if (bearer.health() == 3) {
                    bearer.inflict(spiky);
                }
            }

            @Override
            public List<Condition> inflicts() {
                return List.of(spiky);
            }
        };
        // It bristles in its first turn, and that lasts through its second: Ana's second and third blows meet the
        // spikes.
        assertThat(duel(fighter("Ana", 99, 1, 1), fighter("Bo", 4, 1, 1, bristles))
                        .first()
                        .health())
                .isEqualTo(99 - 3 - 14);
    }
}
