package dev.houserules.scenarios.internal.games.middleearth.catalogue;

import static dev.houserules.scenarios.internal.form.DiceReader.DICE;
import static dev.houserules.scenarios.internal.form.ValueReaders.whole;
import static dev.houserules.scenarios.internal.games.middleearth.catalogue.TraitReaders.CHANCES;
import static dev.houserules.scenarios.internal.games.middleearth.catalogue.TraitReaders.chanceFrom;
import static dev.houserules.scenarios.internal.games.middleearth.catalogue.TraitReaders.shareUpTo;

import dev.houserules.middleearth.SpeciesAttack;
import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.form.Schemas;
import dev.houserules.scenarios.internal.form.ValueReader;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The keys of an entry of {@code attacks}. One that is left out has the character's own value. */
final class AttackTraits {
    private static final int MOST_ATTACKS = 20;

    private static final Key<Node.Scalar> NAME = Key.of("name", ValueReaders.NAME, "What reports and paths call it.");

    static final Key<Node.Scalar> TYPE =
            Key.of("type", ValueReaders.NAME, "The kind of damage: any word, such as fire.");
    static final Key<Double> DRAIN =
            Key.of("drain", shareUpTo(100), "The share of the health taken that the striker gains, such as 50%.");
    static final Key<List<ValueReaders.Named<Double>>> INFLICTS =
            Key.of("inflicts", CHANCES, "Conditions, each with its chance on a blow that lands.");

    private static final List<Trait<SpeciesAttack, SpeciesAttack, ?>> TRAITS = List.of(
            Trait.of(
                    Key.of("attack", DICE, "A number, or dice such as 2d6+3."),
                    SpeciesAttack::attack,
                    SpeciesAttack::withAttack),
            Trait.of(
                    Key.of("to-hit", DICE, "Rolled for each blow, against the target's evasion."),
                    SpeciesAttack::toHit,
                    SpeciesAttack::withToHit),
            Trait.of(
                    Key.of("hit-chance", chanceFrom(1), "How often a blow lands."),
                    SpeciesAttack::hitChance,
                    SpeciesAttack::withHitChance),
            Trait.of(
                    Key.of("crit-chance", chanceFrom(0), "The share of its blows that are critical."),
                    SpeciesAttack::critChance,
                    SpeciesAttack::withCritChance),
            Trait.of(
                    Key.of("blows", whole(1, 20), "Blows with this attack in each turn."),
                    SpeciesAttack::blows,
                    SpeciesAttack::withBlows),
            Trait.naming(
                    TYPE,
                    SpeciesAttack::type,
                    (attack, type, catalogue) ->
                            attack.withType(catalogue.effects().dealt(type))),
            Trait.of(DRAIN, SpeciesAttack::drain, SpeciesAttack::withDrain),
            Trait.naming(
                    INFLICTS,
                    SpeciesAttack::inflicts,
                    (attack, chances, catalogue) ->
                            attack.withInflicts(catalogue.effects().inflicted(chances))));

    private static final ValueReader<List<Fields>> ANY_NUMBER =
            ValueReaders.list(Trait.form("an attack", TRAITS, NAME));

    static final ValueReader<List<Fields>> LIST = ValueReader.of(
            () -> Schemas.with(ANY_NUMBER.schema(), "maxItems", MOST_ATTACKS),
            (node, what, faults) ->
                    node instanceof Node.Sequence list && list.items().size() > MOST_ATTACKS
                            ? faults.refuse(
                                    node,
                                    Fault.LIMIT,
                                    "there are " + Words.grouped(list.items().size()) + " attacks, past the limit of "
                                            + MOST_ATTACKS)
                            : ANY_NUMBER.read(node, what, faults));

    private AttackTraits() {}

    static List<SpeciesAttack> read(List<Fields> attacks, CatalogueReader catalogue) {
        return attacks.stream()
                .map(attack -> Traits.apply(
                        TRAITS,
                        SpeciesAttack.named(
                                attack.get(NAME).map(Node.Scalar::text).orElse("")),
                        List.of(attack),
                        catalogue))
                .toList();
    }

    /** Only the values that are the attack's own. */
    static Map<String, Object> valuesOf(SpeciesAttack attack) {
        Map<String, Object> values = new LinkedHashMap<>();
        if (!attack.name().isEmpty()) {
            values.put(NAME.name(), attack.name());
        }
        values.putAll(Traits.valuesOf(TRAITS, attack));
        return values;
    }
}
