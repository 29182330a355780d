package dev.houserules.scenarios.internal.games.middleearth.catalogue;

import static dev.houserules.scenarios.internal.form.DiceReader.DICE;
import static dev.houserules.scenarios.internal.form.ValueReaders.whole;

import dev.houserules.chance.Dice;
import dev.houserules.middleearth.Condition;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.form.ValueReader;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.source.Fault;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The keys of a condition: some that are added as an item's are, and its own. */
public final class ConditionTraits {
    private static final Set<String> AS_AN_ITEM =
            Set.of("attack", "defense", "to-hit", "evasion", "hit-chance", "crit-chance", "regenerate");

    private static final ValueReader<Dice> DAMAGE = ValueReader.of(
            DICE::schema,
            (node, what, faults) -> DICE.read(node, what, faults)
                    .flatMap(dice -> dice.max() < 0
                            ? faults.refuse(
                                    node,
                                    Fault.BAD_VALUE,
                                    "`damage` cannot be below 0; to give health, write `regenerate`")
                            : Optional.of(dice)));

    private static final List<Trait<Condition, Condition, ?>> OWN = List.of(
            Trait.of(
                    Key.of(
                            "turns",
                            whole(1, 100_000),
                            "How many of the bearer's upkeeps it acts in. By default it lasts for the battle."),
                    condition -> condition.turns().stream().boxed().findFirst(),
                    Condition::withTurns),
            Trait.of(
                    Key.of("damage", DAMAGE, "A number or dice, lost at each upkeep whatever the bearer's defence."),
                    Condition::damage,
                    Condition::withDamage),
            Trait.of(
                    Key.of(
                            "deals",
                            TraitReaders.DAMAGE_SHARE,
                            "The share of its damage that the bearer deals, such as 50%."),
                    Condition::deals,
                    Condition::withDeals),
            Trait.of(
                    Key.of("skips", ValueReaders.YES_OR_NO, "Whether the bearer strikes no blows and heals nobody."),
                    Condition::skips,
                    Condition::withSkips));

    public static final List<Trait<Condition, Condition, ?>> ALL = Stream.concat(
                    OWN.stream(),
                    Traits.OF_ITEMS.stream()
                            .filter(trait -> AS_AN_ITEM.contains(trait.key().name()))
                            .<Trait<Condition, Condition, ?>>map(ConditionTraits::asAnItem))
            .toList();

    private ConditionTraits() {}

    private static <V> Trait<Condition, Condition, V> asAnItem(Trait<Bonus, Bonus, V> trait) {
        return new Trait<>(
                trait.key(),
                (condition, value, catalogue) -> {
                    Bonus bonus = trait.setter().set(Bonus.of(condition), value, catalogue);
                    return condition
                            .withAttack(bonus.attack())
                            .withDefense(bonus.defense())
                            .withModifiers(bonus.more());
                },
                condition -> trait.written().apply(Bonus.of(condition)));
    }
}
