package dev.houserules.middleearth;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.google.common.collect.Iterables;
import dev.houserules.chance.Dice;
import dev.houserules.middleearth.IllegalStepException.Reason;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class FighterTest {
    private static final Item SPARK = Item.of("spark", Item.Kind.POWER, Dice.fixed(20), 8);
    private static final Item BLADE = Item.of("blade", Item.Kind.WEAPON, Dice.parse("d6+2"), 0);
    private static final Item MAIL = Item.of("mail", Item.Kind.CLOTHING, Dice.fixed(0), 7);
    private static final Gem OPAL = Gem.of("opal", Dice.fixed(10), 5);
    private static final Composite GEAR = Composite.of("gear", List.of(BLADE, MAIL));
    private static final Fighter SAGE = Fighter.of(
            "Sage",
            Species.builder("sage", 80)
                    .innate(List.of(SPARK))
                    .study(5, 2)
                    .healing(25)
                    .build());
    private static final Fighter SMITH = Fighter.of(
            "Smith",
            Species.builder("smith", 120)
                    .attack(Dice.fixed(3))
                    .defense(4)
                    .weaponBonus(6)
                    .bornWith(List.of(MAIL))
                    .build());

    private static String values(Fighter fighter) {
        return fighter.attack() + " " + fighter.defense() + " " + fighter.items();
    }

    private static void assertRefused(Reason reason, Runnable step) {
        assertThat(catchThrowableOfType(IllegalStepException.class, step::run).reason())
                .isEqualTo(reason);
    }

    @Test
    void everyItemCountsAndTheWeaponBonusOnce() {
        assertThat(values(SMITH)).isEqualTo("3 11 [mail]");
        assertThat(values(SMITH.with(BLADE).with(BLADE))).isEqualTo("2d6+13 11 [mail, blade, blade]");
    }

    @Test
    void aTotalIsNeverNegative() {
        assertThat(values(SMITH.with(Item.of("curse", Item.Kind.POWER, Dice.parse("d4-50"), -50))))
                .isEqualTo("0 0 [mail, curse]");
    }

    @Test
    void studyAddsEachTime() {
        assertThat(values(SAGE.study().study())).isEqualTo("30 12 [spark]");
        assertThat(SAGE.study().study().studies()).isEqualTo(2);
    }

    @Test
    void healingStopsAtFullHealth() {
        assertThat(SMITH.withHealth(1).healedBy(SAGE).health()).isEqualTo(26);
        assertThat(SMITH.withHealth(100).healedBy(SAGE)).isEqualTo(SMITH);
    }

    @Test
    void aGloveIsItsGemsAndKeepsThem() {
        Fighter gloved =
                SAGE.with(List.of(Glove.empty(), Glove.empty())).socket(OPAL).socket(OPAL);
        assertThat(values(gloved)).isEqualTo("40 18 [spark, power-glove [opal, opal], power-glove]");
        assertThat(values(gloved.give(SMITH, List.of(Glove.empty())).receiver()))
                .isEqualTo("23 21 [mail, power-glove [opal, opal]]");
        assertThat(values(gloved.combine(Composite.of("pair", List.of(Glove.empty(), Glove.empty())))))
                .isEqualTo("40 18 [spark, pair]");
    }

    @Test
    void itemsAreTakenByName() {
        assertThat(SMITH.with(BLADE).without(BLADE)).isEqualTo(SMITH);
        assertRefused(Reason.NOT_OWNED, () -> SMITH.without(BLADE));
    }

    @Test
    void aBonusCountsTowardTheLimit() {
        Item great = Item.of("great", Item.Kind.WEAPON, Dice.fixed(99_992), 0);

        assertRefused(Reason.PAST_LIMIT, () -> SMITH.with(great));
    }

    @Test
    void combiningUsesUpTheParts() {
        assertThat(values(SMITH.with(List.of(BLADE, BLADE)).combine(GEAR))).isEqualTo("2d6+13 11 [blade, gear]");
    }

    @Test
    void aSecondCopyOfAnInnateItemCanBeGiven() {
        assertThat(SAGE.with(SPARK).give(SMITH, SPARK).giver())
                .isEqualTo(SAGE)
                .isEqualTo(SAGE.with(SPARK).without(SPARK));
        assertThat(catchThrowableOfType(IllegalStepException.class, () -> SAGE.without(SPARK))
                        .fighter())
                .contains(SAGE);
    }

    @Test
    void eachRefusalHasTheFirstReasonThatApplies() {
        Fighter dead = SMITH.withHealth(0);
        assertRefused(Reason.SAME_CHARACTER, () -> Duel.between(dead, SMITH));
        assertRefused(Reason.SAME_CHARACTER, () -> SAGE.healedBy(SAGE));
        assertRefused(Reason.SAME_CHARACTER, () -> SAGE.give(SAGE, List.of(SPARK)));
        for (Runnable step : List.<Runnable>of(
                dead::study,
                () -> SAGE.healedBy(dead),
                () -> dead.healedBy(SAGE),
                () -> dead.socket(OPAL),
                () -> dead.combine(GEAR),
                () -> dead.with(MAIL),
                () -> dead.without(MAIL))) {
            assertRefused(Reason.DEAD_CHARACTER, step);
        }
        assertRefused(Reason.CANNOT_STUDY, SMITH::study);
        assertRefused(Reason.CANNOT_HEAL, () -> SAGE.healedBy(SMITH));
        assertRefused(Reason.INNATE_ITEM, () -> SAGE.give(SMITH, List.of(BLADE, SPARK)));
        assertRefused(Reason.NOT_OWNED, () -> SAGE.give(SMITH, List.of(BLADE)));
        assertRefused(Reason.NOT_OWNED, () -> SMITH.give(SAGE, List.of(MAIL, MAIL)));
        assertRefused(Reason.NO_GLOVE, () -> SMITH.socket(OPAL));
        assertRefused(Reason.PAST_LIMIT, () -> SMITH.with(Item.of("wall", Item.Kind.POWER, Dice.fixed(0), 99_990)));
        assertRefused(Reason.PAST_LIMIT, () -> SMITH.with(Item.of("sun", Item.Kind.POWER, Dice.fixed(99_998), 0)));
        assertRefused(Reason.PAST_LIMIT, () -> SMITH.with(Collections.nCopies(101, BLADE)));
    }

    @Test
    void valuesPastALimitAreRefused() {
        Species.Builder species = Species.builder("giant", 100_000).hitChance(0.01);
        for (Runnable making : List.<Runnable>of(
                () -> species.health(0),
                () -> species.health(100_001),
                () -> species.hitChance(0.009),
                () -> species.hitChance(1.1),
                () -> species.healing(-1),
                () -> species.attack(Dice.parse("d6-100002")),
                () -> species.attack(Dice.parse("d6+99999")),
                () -> species.study(100_001, 0),
                () -> Fighter.of(" ", species.build()),
                () -> SAGE.withHealth(81),
                () -> SAGE.withHealth(-1),
                () -> Composite.of("one", List.of(MAIL)),
                () -> Composite.of("heap", Collections.nCopies(501, Composite.of("two", List.of(MAIL, MAIL)))))) {
            assertThatIllegalArgumentException().isThrownBy(making::run);
        }
        Item deep = Stream.iterate(MAIL, inner -> Composite.of("nest", List.of(inner, MAIL)))
                .skip(64)
                .findFirst()
                .orElseThrow();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Composite.of("nest", List.of(deep, MAIL)))
                .withMessageContaining("64");
        assertThat(Composite.of("heap", Collections.nCopies(1000, MAIL)).kind()).isEqualTo(Item.Kind.CLOTHING);
    }

    @Test
    void everythingIsEqualByValue() {
        List<Supplier<Object>> makers = List.of(
                () -> Gem.of("opal", Dice.fixed(10), 5),
                () -> Gem.of("opal", Dice.fixed(10), 6),
                () -> Glove.empty().with(OPAL),
                Glove::empty,
                () -> Composite.of("gear", List.of(BLADE, MAIL)),
                () -> Composite.of("gear", List.of(MAIL, BLADE)),
                () -> SAGE.species().toBuilder().build(),
                () -> SAGE.species().toBuilder().healing(1).build(),
                SAGE::study,
                () -> SAGE.withHealth(1),
                () -> SAGE.with(MAIL));
        assertThat(makers).map(maker -> maker.get().hashCode()).doesNotHaveDuplicates();
        for (Supplier<Object> maker : makers) {
            assertThat(maker.get()).hasSameHashCodeAs(maker.get());
            assertThat(makers)
                    .filteredOn(other -> other.get().equals(maker.get()))
                    .containsExactly(maker);
        }
    }

    @Provide
    Arbitrary<Item> items() {
        Arbitrary<Item> plain = Combinators.combine(
                        Arbitraries.of("a", "b", "c"),
                        Arbitraries.of(Item.Kind.class),
                        Arbitraries.integers().between(-9, 9),
                        Arbitraries.integers().between(-9, 9))
                .as((name, kind, attack, defense) ->
                        Item.of(name, kind, Dice.of(1, 4).plus(attack), defense));
        return Arbitraries.recursive(
                () -> plain,
                inner -> Arbitraries.oneOf(plain, inner)
                        .list()
                        .ofMinSize(2)
                        .ofMaxSize(3)
                        .map(parts -> Composite.of("whole", parts)),
                0,
                3);
    }

    private static Stream<Item> leaves(Item item) {
        return item instanceof Composite composite
                ? composite.parts().stream().flatMap(FighterTest::leaves)
                : Stream.of(item);
    }

    @Property(seed = "1")
    void aCompositeIsTheSumOfItsPartsHoweverNested(@ForAll("items") Item item) {
        assertThat(item.attack())
                .isEqualTo(leaves(item).map(Item::attack).reduce(Dice::plus).orElseThrow());
        assertThat(item.defense())
                .isEqualTo(leaves(item).mapToInt(Item::defense).sum());
        assertThat(item.kind() == Item.Kind.WEAPON)
                .isEqualTo(leaves(item).anyMatch(leaf -> leaf.kind() == Item.Kind.WEAPON));
    }

    @Property(seed = "2")
    void anExchangeConservesItems(@ForAll("items") Item one, @ForAll("items") Item other, @ForAll boolean both) {
        Exchange after = SMITH.with(List.of(one, other)).give(SAGE, both ? List.of(other, one) : List.of(other));
        assertThat(Iterables.concat(after.giver().items(), after.receiver().items()))
                .containsExactlyInAnyOrder(SPARK, MAIL, one, other);
        assertThat(after.receiver().items()).hasSize(both ? 3 : 2);
    }
}
