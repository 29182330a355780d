package dev.houserules.middleearth;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.houserules.brackets.TournamentFormat;
import dev.houserules.chance.Chance;
import dev.houserules.chance.Dice;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class BattleTest {
    private static final Condition STUNNED =
            Condition.named("stunned").withSkips(true).withTurns(1);

    private static Fighter fighter(String name, int health, int attack, UnaryOperator<Species.Builder> more) {
        return Fighter.of(
                name,
                more.apply(Species.builder("test", health).attack(Dice.fixed(attack)))
                        .build());
    }

    private static Fighter plain(String name, int health, int attack) {
        return Fighters.sure(name, health, attack);
    }

    private static Battle pair(Fighter one, Fighter other) {
        return Battle.between("red", List.of(one), "blue", List.of(other));
    }

    private static List<String> story(Battle battle) {
        List<String> events = new ArrayList<>();
        battle.fight(Chance.seeded(1), event -> events.add(event.toString()));
        return events;
    }

    private static List<Integer> healths(Battle battle) {
        return battle.fight(Chance.seeded(1)).fighters().stream()
                .map(Fighter::health)
                .toList();
    }

    @Test
    void theThreeOrdersEndOneBattleInThreeWays() {
        Battle battle = pair(fighter("Ana", 2, 2, species -> species.blows(2)), plain("Bo", 4, 2));
        assertThat(battle.fight(Chance.seeded(1))).hasToString("red wins in round 1");
        assertThat(battle.withOrder(Battle.Order.ALTERNATING).fight(Chance.seeded(1)))
                .hasToString("blue wins in round 1");
        assertThat(battle.withOrder(Battle.Order.SIMULTANEOUS).fight(Chance.seeded(1)))
                .hasToString("all fall in round 1");
    }

    @Test
    void aStunOfOneTurnCostsTheNextTurnAndEndsAsTheOneAfterBegins() {
        Fighter stunner = fighter("Ana", 9, 1, species -> species.inflicts(Map.of(STUNNED, 1.0)));
        assertThat(story(Battle.between(
                                "red",
                                List.of(stunner.withHealth(1)),
                                "blue",
                                List.of(plain("Bo", 9, 1), plain("Cy", 9, 1)))
                        .withRounds(1)))
                .containsExactly(
                        "round 1: Ana HIT Bo 1",
                        "round 1: Ana INFLICTED Bo 0 by stunned",
                        "round 1: Bo SKIPPED Bo 0",
                        "round 1: Cy HIT Ana 1");
    }

    @Test
    void damageIsMultipliedAndRoundedDownOnceAndDrainsWhatWasReallyLost() {
        Fighter leech = fighter("Ana", 200, 100, species -> species.type("fire").drain(0.5))
                .withHealth(50);
        assertThat(healths(pair(leech, fighter("Bo", 40, 0, species -> species.takes(Map.of("fire", 0.29))))
                        .withRounds(2)))
                .containsExactly(50 + 14 - 1 + 5, 0);
    }

    @Test
    void poisonActsBeforeRegenerationAndCanKill() {
        Condition poisoned = Condition.named("poisoned").withDamage(Dice.fixed(4));
        Battle battle = pair(
                fighter("Ana", 9, 1, species -> species.inflicts(Map.of(poisoned, 1.0))),
                fighter("Bo", 5, 1, species -> species.regenerate(50)));
        assertThat(healths(battle)).containsExactly(9, 0);
        assertThat(healths(battle.withOrder(Battle.Order.SIMULTANEOUS))).containsExactly(8, 0);
    }

    @Test
    void aHealerHealsTheWeakestAllyInPlaceOfItsBlowsSoManyTimes() {
        Fighter healer = fighter("Ana", 10, 1, species -> species.healing(1).heals(0.5, 2))
                .withHealth(1);
        List<Fighter> red = List.of(
                plain("Cy", 50, 1),
                healer,
                plain("Bo", 10, 1).withHealth(5),
                plain("Di", 5, 1).withHealth(3),
                plain("Ed", 20, 1).withHealth(5));
        assertThat(story(Battle.between("red", red, "blue", List.of(plain("Foe", 99, 1)))
                        .withRounds(3)))
                .filteredOn(event -> event.contains(": Ana"))
                .containsExactly(
                        "round 1: Ana HEALED Bo 1 by healing",
                        "round 2: Ana HEALED Ed 1 by healing",
                        "round 3: Ana HIT Foe 1");
    }

    @Test
    void itemsAddToEveryAttackButBlowsOnlyToTheFirst() {
        Item spur = Item.of("spur", Item.Kind.POWER, Dice.fixed(1), 0, Modifiers.NONE.withBlows(1));
        Fighter troll = fighter(
                        "Bert",
                        9,
                        2,
                        species -> species.attacks(List.of(
                                SpeciesAttack.named("bite"),
                                SpeciesAttack.named("claw").withAttack(Dice.fixed(5)))))
                .with(spur);
        assertThat(story(pair(troll, plain("Bo", 12, 1))))
                .containsExactly(
                        "round 1: Bert HIT Bo 3 by bite",
                        "round 1: Bert HIT Bo 3 by bite",
                        "round 1: Bert HIT Bo 6 by claw");
    }

    @Test
    void theDeadAreLeftOutAndAnEmptySideOrATwinIsRefused() {
        Fighter ana = plain("Ana", 5, 1);
        Fighter dead = plain("Bo", 5, 1).withHealth(0);
        assertThat(Battle.between("red", List.of(dead, ana), "blue", List.of(plain("Cy", 1, 1)))
                        .sides())
                .containsEntry("red", List.of(ana));
        assertThatThrownBy(() -> pair(ana, dead)).hasMessage("nobody on the side blue is alive");
        assertThatThrownBy(() -> pair(ana, ana)).hasMessage("Ana is listed twice");
    }

    @Test
    void aDuelWithEffectsIsAStalemateAfterAThousandRoundsAndItsWoundsLast() {
        Duel duel = Duel.between(plain("Ana", 5000, 1), fighter("Bo", 9, 1, species -> species.regenerate(1)));
        DuelResult result = duel.fight(Chance.seeded(1));
        assertThat(List.of(result.isStalemate(), result.blows(), result.first().health()))
                .containsExactly(true, 2000, 4000);
        assertThat(duel.odds().orElseThrow()).hasToString("0.0000 to 0.0000");
    }

    @Test
    void aDuelOfSeveralAttacksAloneHasNoLimitOnRoundsAndTheOddsOfItsPlainTwin() {
        UnaryOperator<Species.Builder> twice =
                species -> species.hitChance(0.5).attacks(List.of(SpeciesAttack.named(""), SpeciesAttack.named("")));
        assertThat(Duel.between(fighter("Ana", 3000, 1, twice), plain("Bo", 2000, 1))
                        .fight(Chance.seeded(1))
                        .winner())
                .isPresent();
        Championship rules = Championship.of(TournamentFormat.singleElimination());
        Function<Fighter, DuelOdds> matchup =
                ana -> rules.matchups(List.of(Map.of(ana, 1.0), Map.of(Fighters.of("Bo", 6, "1d3", 0, 0.7), 1.0)))
                        .orElseThrow()
                        .get("Ana")
                        .get("Bo");
        DuelOdds general = matchup.apply(fighter("Ana", 7, 1, twice));
        DuelOdds special = matchup.apply(
                fighter("Ana", 7, 1, species -> species.hitChance(0.5).blows(2)));
        assertThat(general.firstWins()).isCloseTo(special.firstWins(), within(1e-12));
        assertThat(general.length().orElseThrow().mean())
                .isCloseTo(special.length().orElseThrow().mean(), within(1e-10));
        assertThat(general.secondHealthLeft().orElseThrow())
                .isCloseTo(special.secondHealthLeft().orElseThrow(), within(1e-10));
    }

    /** A battle this large finds its targets in a tree, so each choice is checked against a plain search. */
    @Property(seed = "1", tries = 30)
    void aLargeBattleAimsAndHealsByTheSameRules(@ForAll long seed, @ForAll Battle.Target target) {
        Chance chance = Chance.seeded(seed);
        Map<String, Fighter> now = new LinkedHashMap<>();
        Map<String, List<Fighter>> sides = new LinkedHashMap<>();
        for (int i = 0; i < 60; i++) {
            String side = "abc".substring(i / 20, i / 20 + 1);
            Fighter member = fighter(
                    side + i,
                    chance.between(3, 12),
                    2,
                    species -> species.healing(2).heals(0.5, 1));
            now.put(member.name(), member);
            sides.computeIfAbsent(side, name -> new ArrayList<>()).add(member);
        }
        Battle.of(sides).withTarget(target).fight(chance, event -> {
            boolean heals = event.kind() == BattleEvent.Kind.HEALED;
            String actor = event.actor().name();
            List<String> choices = now.values().stream()
                    .filter(other -> other.isAlive()
                            && !other.name().equals(actor)
                            && (other.name().charAt(0) == actor.charAt(0)) == heals)
                    .filter(other -> !heals || 2 * other.health() <= other.fullHealth())
                    .sorted(Comparator.comparingInt(
                            other -> (heals || target == Battle.Target.WEAKEST) ? other.health() : 0))
                    .map(Fighter::name)
                    .toList();
            assertThat((heals || target != Battle.Target.RANDOM) ? choices.subList(0, 1) : choices)
                    .contains(event.target().name());
            now.put(event.target().name(), event.target());
        });
    }
}
