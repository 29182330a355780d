package dev.houserules.middleearth;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.houserules.chance.Chance;
import dev.houserules.chance.Dice;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HouseRulesTest {
    private static final Chance NO_DRAWS = () -> {
        throw new AssertionError("a certain outcome took a draw");
    };

    private static Species.Builder species(int health, String attack) {
        return Species.builder("test", health).attack(Dice.parse(attack));
    }

    private static Duel duel(Species.Builder first, Species.Builder second) {
        return Duel.between(Fighter.of("A", first.build()), Fighter.of("B", second.build()));
    }

    private static Item item(String name, Modifiers modifiers) {
        return Item.of(name, Item.Kind.POWER, Dice.fixed(0), 0, modifiers);
    }

    private static List<Blow> blows(Duel duel, Chance chance) {
        List<Blow> blows = new ArrayList<>();
        duel.fight(chance, blows::add);
        return blows;
    }

    @ParameterizedTest
    @CsvSource({
        "d20+6, 11, 0.95, 0.05, 0.2, 0.75",
        "d20+30, 11, 0.95, 0.05, 0.05, 0.9",
        "d20, 30, 0.95, 0.05, 0.95, 0",
        "d20, 18, 1, 0.15, 0.85, 0",
        "d4-5, d4-5, 1, 0, 0.375, 0.625",
        "0, 1, 0.01, 1, 0, 0"
    })
    void aBlowIsAMissAHitOrACriticalWithTheChancesOfTheRule(
            String toHit, String evasion, double hitChance, double critChance, double miss, double ordinary) {
        Duel duel = duel(
                        species(1, "1")
                                .toHit(Dice.parse(toHit))
                                .hitChance(hitChance)
                                .critChance(critChance),
                        species(20_000, "0").evasion(Dice.parse(evasion)))
                .withMinDamage(0);
        assertThat(duel.ofFirst.missChance).isCloseTo(miss, within(miss * 1e-12));
        assertThat(duel.ofFirst.ordinaryChance).isCloseTo(ordinary, within(ordinary * 1e-12));

        List<Blow> struck =
                blows(duel, Chance.seeded(1)).stream().filter(Blow::isByFirst).toList();
        double count = struck.size();
        assertThat(struck.stream().filter(Blow::isCritical).count() / count).isCloseTo(critChance, within(0.01));
        assertThat(struck.stream().filter(Blow::isHit).count() / count).isCloseTo(1 - miss, within(0.01));
    }

    @Test
    void theRarestMissAndTheRarestHitAreStillPossible() {
        Duel duel = duel(
                species(1, "1").toHit(Dice.parse("40d6")).evasion(Dice.fixed(240)),
                species(1, "1").toHit(Dice.parse("40d6")).evasion(Dice.fixed(41)));
        assertThat(duel.ofFirst.missChance * Math.pow(6, 40)).isCloseTo(1, within(1e-9));
        assertThat(duel.ofSecond.ordinaryChance * Math.pow(6, 40)).isCloseTo(1, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource({"DOUBLE, 7 9 11", "DOUBLE_DICE, 3 4 5 6 7"})
    void aCriticalDoublesTheRollOrItsDiceBeforeDefence(Critical rule, String damages) {
        Duel duel = duel(species(1000, "d3+4").critChance(1), species(2000, "0").defense(3))
                .withCritical(rule);
        assertThat(blows(duel, Chance.seeded(1)).stream()
                        .filter(Blow::isCritical)
                        .map(Blow::damage)
                        .distinct()
                        .sorted()
                        .map(String::valueOf))
                .containsExactly(damages.split(" "));
    }

    @Test
    void aTurnHasAllItsBlowsAndTheDuelStopsAtTheOneThatKills() {
        Duel duel = duel(species(5, "1").blows(2), species(9, "1").blows(3).initiative(Dice.parse("d4")));
        assertThat(blows(duel, NO_DRAWS))
                .map(blow -> blow.striker().name())
                .containsExactly("B", "B", "B", "A", "A", "B", "B");
        assertThat(duel.fight(NO_DRAWS).first().name()).isEqualTo("A");
    }

    @Test
    void aTieInInitiativeGoesToTheFirst() {
        Species.Builder even = species(1, "1").initiative(Dice.parse("d2"));
        Duel duel = duel(even, even);
        Chance chance = Chance.seeded(1);
        assertThat(duel.initiative()).isEqualTo(new OpposedRoll(0.25, 0.5, 0.25));
        assertThat(IntStream.range(0, 4000)
                        .filter(i -> duel.fight(chance).first().isAlive())
                        .count())
                .isBetween(2900L, 3100L);
    }

    @Test
    void twoWhoCannotHitAreAStalemateUnlessOneCanLandACritical() {
        Species.Builder elusive = species(5, "9").evasion(Dice.fixed(1));
        assertThat(duel(elusive, elusive).fight(NO_DRAWS).isStalemate()).isTrue();
        assertThat(duel(elusive, elusive.build().toBuilder().critChance(0.01))
                        .fight(Chance.seeded(1))
                        .criticals())
                .isEqualTo(1);
    }

    @Test
    void workCountsTheDiceOfInitiativeAimAndCriticals() {
        Duel duel = duel(
                        species(9, "60d6")
                                .critChance(1)
                                .toHit(Dice.parse("3d6"))
                                .initiative(Dice.parse("2d20")),
                        species(1, "1").initiative(Dice.fixed(3)))
                .withCritical(Critical.DOUBLE_DICE);
        DuelResult result = duel.fight(Chance.seeded(1));
        assertThat(result.work()).isEqualTo(result.blows() + 2 + 3 + 120);
    }

    @Test
    void chancesAddWithoutNoiseAndTotalsStayInRange() {
        Fighter plain = Fighter.of("A", species(10, "1").hitChance(0.7).build());
        Item tenth = item(
                "tenth", Modifiers.NONE.withHitChance(0.1).withCritChance(0.1).withBlows(10));
        Fighter blessed = plain.with(Composite.of("three", List.of(tenth, tenth, tenth)));
        Fighter cursed = plain.with(Glove.empty()
                .with(Gem.of(
                        "jet",
                        Dice.fixed(0),
                        0,
                        Modifiers.NONE
                                .withHitChance(-1)
                                .withCritChance(-1)
                                .withBlows(-5)
                                .withHealth(-50))));

        assertThat(plain.with(tenth).hitChance()).isEqualTo(0.8);
        assertThat(List.<Number>of(blessed.hitChance(), blessed.critChance(), blessed.blows()))
                .containsExactly(1.0, 0.3, 20);
        assertThat(List.<Number>of(cursed.hitChance(), cursed.critChance(), cursed.blows(), cursed.fullHealth()))
                .containsExactly(0.01, 0.0, 1, 1);
        assertThat(tenth.modifiers()).hasToString("hit-chance 10%, crit-chance 10%, blows 10");
    }

    @Test
    void anItemChangesFullAndPresentHealthAlikeButNeverKills() {
        Item amulet = item("amulet", Modifiers.NONE.withHealth(20));
        Item curse = item("curse", Modifiers.NONE.withHealth(-15));
        Fighter plain = Fighter.of("A", species(10, "1").build());

        assertThat(plain.withHealth(4).with(amulet).health()).isEqualTo(24);
        assertThat(plain.with(amulet).withHealth(5).without(amulet).health()).isEqualTo(1);
        assertThat(plain.with(curse).with(amulet).health()).isEqualTo(15);
        assertThat(plain.with(List.of(amulet, curse))
                        .withHealth(2)
                        .combine(Composite.of("both", List.of(amulet, curse)))
                        .health())
                .isEqualTo(2);
        assertThat(plain.with(amulet)
                        .withHealth(1)
                        .healedBy(Fighter.of("B", species(1, "1").healing(99).build()))
                        .health())
                .isEqualTo(30);
        assertThatThrownBy(() -> plain.with(item("vast", Modifiers.NONE.withHealth(100_000))))
                .isInstanceOf(IllegalStepException.class)
                .hasMessageContaining("full health");
    }
}
