package dev.houserules.scenarios.internal.games.middleearth.cast;

import dev.houserules.chance.Chance;
import dev.houserules.middleearth.Catalogue;
import dev.houserules.middleearth.Condition;
import dev.houserules.middleearth.Fighter;
import dev.houserules.middleearth.Glove;
import dev.houserules.middleearth.IllegalStepException;
import dev.houserules.middleearth.Item;
import dev.houserules.middleearth.Species;
import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Names;
import dev.houserules.scenarios.internal.games.middleearth.catalogue.CatalogueReader;
import dev.houserules.scenarios.internal.games.middleearth.catalogue.ItemName;
import dev.houserules.scenarios.internal.games.middleearth.catalogue.Traits;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A scenario's characters before their random items, and the pool that those come from.
 *
 * @param entries the values of each entry of {@code characters}, which makes several roles if it has a count
 * @param leavesGemsOut whether there are gems, but the default pool has no glove to draw them in
 */
public record Cast(
        Names names,
        List<Role> roles,
        List<Species> entries,
        Catalogue catalogue,
        Map<String, Condition> conditions,
        List<Item> pool,
        boolean leavesGemsOut) {
    public record Role(Node at, Fighter fighter, int randomItems) {
        /** Each character draws from a stream of its own name, so adding one does not re-roll the others. */
        public Chance itemStream(Chance deal) {
            return deal.fork(Words.composed(fighter.name()));
        }
    }

    public static Cast read(Fields scenario, CatalogueReader catalogue, Faults faults) {
        Names names = Names.ofPeople("character");
        Numbering numbering = new Numbering(names, faults);
        List<Role> roles = new ArrayList<>();
        List<Species> entries = new ArrayList<>();
        for (Fields character : OneOfEach.characters(scenario, catalogue, faults)) {
            Species species = species(character, catalogue, faults);
            List<Item> items = catalogue.items(character.list(CastKeys.ITEMS));
            entries.add(species);
            for (String name : numbering.declare(
                    character,
                    items.size() + species.innate().size() + species.bornWith().size())) {
                roles.add(new Role(
                        character.at(CastKeys.RANDOM_ITEMS),
                        equipped(name, species, items, character.at(CastKeys.ITEMS), faults),
                        character.get(CastKeys.RANDOM_ITEMS).orElse(0)));
            }
        }
        if (roles.isEmpty() && faults.isEmpty()) {
            faults.add(
                    scenario.at(CastKeys.CHARACTERS),
                    Fault.NOTHING_TO_PLAY,
                    "there are no characters, so there is nothing to play");
        }
        Cast cast = new Cast(
                names,
                roles,
                entries,
                catalogue.catalogue(),
                catalogue.effects().conditions(),
                pool(scenario, roles, catalogue, faults),
                !scenario.has(CastKeys.ITEM_POOL)
                        && !catalogue.catalogue().gems().isEmpty()
                        && !catalogue
                                .catalogue()
                                .items()
                                .containsKey(Glove.empty().name()));
        roles.forEach(role -> cast.checkDraw(role.at, role.randomItems, faults));
        catalogue.effects().warnOfUnused();
        return cast;
    }

    private static Fighter equipped(String name, Species species, List<Item> items, Node at, Faults faults) {
        try {
            return Fighter.of(name, species).with(items);
        } catch (IllegalStepException totalTooLarge) {
            faults.add(at, Fault.LIMIT, String.valueOf(totalTooLarge.getMessage()));
            return Fighter.of(name, Species.builder("-", 1).build());
        }
    }

    private static Species species(Fields character, CatalogueReader catalogue, Faults faults) {
        if (!character.has(CastKeys.SPECIES)) {
            character.require(Traits.HEALTH, faults);
        }
        Species base = character
                .get(CastKeys.SPECIES)
                .flatMap(catalogue::species)
                .orElseGet(() -> Species.builder("-", 1).build());
        Species species = catalogue.species(base, List.of(character));
        if (species.heals().isPresent() && species.healing() == 0 && faults.isEmpty()) {
            faults.warn(
                    character.keyAt(Traits.HEALS),
                    "this character has `heals` but no `healing`, so it restores no health; add one, as in `healing: 10`");
        }
        return species;
    }

    private static List<Item> pool(Fields scenario, List<Role> roles, CatalogueReader catalogue, Faults faults) {
        if (!scenario.has(CastKeys.ITEM_POOL)) {
            Set<String> innate = roles.stream()
                    .flatMap(role -> role.fighter.species().innate().stream())
                    .map(Item::name)
                    .collect(Collectors.toSet());
            return catalogue.catalogue().pool().stream()
                    .filter(item -> !innate.contains(item.name()))
                    .toList();
        }
        Set<String> seen = new HashSet<>();
        for (ItemName item : scenario.list(CastKeys.ITEM_POOL)) {
            if (!seen.add(Words.fold(item.name().text()))) {
                faults.add(item.name(), Fault.DUPLICATE, item.name().shown() + " is in the pool twice");
            }
        }
        return List.copyOf(catalogue.items(scenario.list(CastKeys.ITEM_POOL)));
    }

    /** The positions in the cast of a character, or of a group's members. It is empty after a fault. */
    public List<Integer> members(Node.Scalar name, Faults faults) {
        return names.resolveAll(name, faults).stream().map(names::indexOf).toList();
    }

    public void checkDraw(Node at, int count, Faults faults) {
        if (count > pool.size() && faults.isEmpty()) {
            faults.add(at, Fault.BAD_VALUE, "cannot draw " + count + " different items from a pool of " + pool.size());
        }
        if (count > 0 && leavesGemsOut) {
            faults.warnOnce(
                    at,
                    "no gem is ever drawn, because `catalogue: none` leaves the power-glove out of the pool; to draw gems, write an `item-pool` with power-glove in it");
        }
    }

    public List<Item> draw(int count, Chance chance) {
        return catalogue.draw(pool, count, chance);
    }

    /** The stream that each character's {@link Role#itemStream} comes from. */
    public static Chance dealStream(Chance chance) {
        return chance.fork("items");
    }

    public Fighter[] deal(Chance chance) {
        Chance deal = dealStream(chance);
        return roles.stream().map(role -> deal(role, role.itemStream(deal))).toArray(Fighter[]::new);
    }

    public Fighter deal(Role role, Chance itemStream) {
        try {
            return role.randomItems == 0 ? role.fighter : role.fighter.with(draw(role.randomItems, itemStream));
        } catch (IllegalArgumentException e) {
            throw new FaultException(role.at, Fault.LIMIT, "with the items drawn, " + e.getMessage());
        }
    }

    /** Whether a glove can be drawn, with a gem in it. */
    public boolean drawsGems() {
        return drawsItems() && !catalogue.gems().isEmpty() && pool.stream().anyMatch(Glove.class::isInstance);
    }

    /** Whether the deal can go more than one way. */
    public boolean dealsAtRandom() {
        return drawsItems()
                && (pool.size() > 1 || (drawsGems() && catalogue.gems().size() > 1));
    }

    public boolean drawsItems() {
        return roles.stream().anyMatch(role -> role.randomItems > 0);
    }
}
