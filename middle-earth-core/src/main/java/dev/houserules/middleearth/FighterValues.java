package dev.houserules.middleearth;

import java.util.List;

/** Writes and reads a fighter and its species. People store these keys, so what is read never changes. */
final class FighterValues {
    private FighterValues() {}

    static void write(Fighter fighter, SavedValues to) {
        to.put("name", fighter.name());
        to.put("health", fighter.health());
        to.putUnless0("studies", fighter.studies());
        write(fighter.species(), to.under("species"));
        List<Item> items = fighter.items();
        to.putList("items", items.subList(fighter.species().innate().size(), items.size()), ItemValues::write);
    }

    static Fighter fighter(SavedValues from) {
        return Fighter.of(from.text("name"), species(from.under("species")))
                .holdingOnly(from.list("items", ItemValues::item), from.wholeOr0("studies"))
                .withHealth(from.whole("health"));
    }

    private static void write(Species species, SavedValues to) {
        to.put("name", species.name());
        to.put("health", species.health());
        to.putUnless0("attack", species.attack());
        to.putUnless0("defense", species.defense());
        to.put("hit-chance", species.hitChance());
        to.putUnless0("crit-chance", species.critChance());
        to.putUnless0("to-hit", species.toHit());
        to.putUnless0("evasion", species.evasion());
        to.put("blows", species.blows());
        to.putUnless0("initiative", species.initiative());
        to.putUnless0("weapon-bonus", species.weaponBonus());
        to.putUnless0("healing", species.healing());
        to.putUnless0("drain", species.drain());
        to.putUnless0("regenerate", species.regenerate());
        to.putList("innate", species.innate(), ItemValues::write);
        to.putList("born-with", species.bornWith(), ItemValues::write);
        to.putList("attacks", species.attacks(), FighterValues::write);
        ItemValues.writeInflicts(species.inflicts(), to);
        ItemValues.writeTakes(species.takes(), to);
        to.putEffects(species.effects());
        species.type().ifPresent(type -> to.put("type", type));
        species.target().ifPresent(target -> to.put("target", target));
        species.study().ifPresent(study -> {
            to.put("study.attack", study.attack());
            to.put("study.defense", study.defense());
        });
        species.heals().ifPresent(heals -> {
            to.put("heals.below", heals.below());
            to.put("heals.times", heals.times());
        });
    }

    private static Species species(SavedValues from) {
        Species.Builder species = Species.builder(from.text("name"), from.whole("health"))
                .attack(from.diceOr0("attack"))
                .defense(from.wholeOr0("defense"))
                .hitChance(from.number("hit-chance"))
                .critChance(from.numberOr0("crit-chance"))
                .toHit(from.diceOr0("to-hit"))
                .evasion(from.diceOr0("evasion"))
                .blows(from.whole("blows"))
                .initiative(from.diceOr0("initiative"))
                .weaponBonus(from.wholeOr0("weapon-bonus"))
                .healing(from.wholeOr0("healing"))
                .drain(from.numberOr0("drain"))
                .regenerate(from.wholeOr0("regenerate"))
                .innate(from.list("innate", ItemValues::item))
                .bornWith(from.list("born-with", ItemValues::item))
                .attacks(from.list("attacks", FighterValues::attack))
                .inflicts(ItemValues.inflicts(from))
                .takes(ItemValues.takes(from))
                .effects(from.effects());
        if (from.has("type")) {
            species.type(from.text("type"));
        }
        if (from.has("target")) {
            species.target(from.choice("target", List.of(Battle.Target.values())));
        }
        if (from.has("study.attack")) {
            species.study(from.whole("study.attack"), from.whole("study.defense"));
        }
        if (from.has("heals.below")) {
            species.heals(from.number("heals.below"), from.whole("heals.times"));
        }
        return species.build();
    }

    private static void write(SpeciesAttack attack, SavedValues to) {
        to.put("name", attack.name());
        attack.attack().ifPresent(dice -> to.put("attack", dice));
        attack.toHit().ifPresent(dice -> to.put("to-hit", dice));
        attack.hitChance().ifPresent(chance -> to.put("hit-chance", chance));
        attack.critChance().ifPresent(chance -> to.put("crit-chance", chance));
        attack.blows().ifPresent(blows -> to.put("blows", blows));
        attack.type().ifPresent(type -> to.put("type", type));
        attack.drain().ifPresent(share -> to.put("drain", share));
        attack.inflicts().ifPresent(chances -> {
            // Even a size of 0 is written: to inflict nothing is not to inflict what the species does.
            to.put("inflicts", chances.size());
            ItemValues.writeInflicts(chances, to);
        });
    }

    private static SpeciesAttack attack(SavedValues from) {
        SpeciesAttack attack = SpeciesAttack.named(from.text("name"));
        attack = from.has("attack") ? attack.withAttack(from.dice("attack")) : attack;
        attack = from.has("to-hit") ? attack.withToHit(from.dice("to-hit")) : attack;
        attack = from.has("hit-chance") ? attack.withHitChance(from.number("hit-chance")) : attack;
        attack = from.has("crit-chance") ? attack.withCritChance(from.number("crit-chance")) : attack;
        attack = from.has("blows") ? attack.withBlows(from.whole("blows")) : attack;
        attack = from.has("type") ? attack.withType(from.text("type")) : attack;
        attack = from.has("drain") ? attack.withDrain(from.number("drain")) : attack;
        return from.has("inflicts") ? attack.withInflicts(ItemValues.inflicts(from)) : attack;
    }
}
