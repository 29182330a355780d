package dev.houserules.middleearth;

import com.google.common.collect.ImmutableMap;
import dev.houserules.chance.Dice;
import java.util.List;
import java.util.Map;

/** Writes and reads items, and what they share with species. People store these keys, so what is read never changes. */
final class ItemValues {
    private enum Form {
        PLAIN,
        COMPOSITE,
        GLOVE
    }

    private ItemValues() {}

    static void write(Item item, SavedValues to) {
        if (item instanceof Glove glove) {
            to.put("form", Form.GLOVE);
            to.putList(
                    "gems",
                    glove.gems(),
                    (gem, at) -> write(gem.name(), gem.attack(), gem.defense(), gem.modifiers(), at));
        } else if (item instanceof Composite composite) {
            to.put("form", Form.COMPOSITE);
            to.put("name", item.name());
            to.putList("parts", composite.parts(), ItemValues::write);
        } else {
            to.put("form", Form.PLAIN);
            to.put("kind", item.kind());
            write(item.name(), item.attack(), item.defense(), item.modifiers(), to);
        }
    }

    static Item item(SavedValues from) {
        return switch (from.choice("form", List.of(Form.values()))) {
            case GLOVE -> glove(from);
            case COMPOSITE -> Composite.of(from.text("name"), from.list("parts", ItemValues::item));
            case PLAIN ->
                Item.of(
                        from.text("name"),
                        from.choice("kind", List.of(Item.Kind.values())),
                        from.diceOr0("attack"),
                        from.wholeOr0("defense"),
                        modifiers(from));
        };
    }

    private static Glove glove(SavedValues from) {
        Glove glove = Glove.empty();
        for (Gem gem : from.list("gems", ItemValues::gem)) {
            glove = glove.with(gem);
        }
        return glove;
    }

    private static Gem gem(SavedValues from) {
        return Gem.of(from.text("name"), from.diceOr0("attack"), from.wholeOr0("defense"), modifiers(from));
    }

    /** What a plain item, a gem and a condition all have. */
    private static void write(String name, Dice attack, int defense, Modifiers modifiers, SavedValues to) {
        to.put("name", name);
        to.putUnless0("attack", attack);
        to.putUnless0("defense", defense);
        to.putUnless0("health", modifiers.health());
        to.putUnless0("to-hit", modifiers.toHit());
        to.putUnless0("evasion", modifiers.evasion());
        to.putUnless0("hit-chance", modifiers.hitChance());
        to.putUnless0("crit-chance", modifiers.critChance());
        to.putUnless0("blows", modifiers.blows());
        to.putUnless0("initiative", modifiers.initiative());
        to.putUnless0("drain", modifiers.drain());
        to.putUnless0("regenerate", modifiers.regenerate());
        writeInflicts(modifiers.inflicts(), to);
        writeTakes(modifiers.takes(), to);
        to.putEffects(modifiers.effects());
    }

    private static Modifiers modifiers(SavedValues from) {
        Modifiers read = Modifiers.NONE
                .withHealth(from.wholeOr0("health"))
                .withToHit(from.diceOr0("to-hit"))
                .withEvasion(from.diceOr0("evasion"))
                .withHitChance(from.numberOr0("hit-chance"))
                .withCritChance(from.numberOr0("crit-chance"))
                .withBlows(from.wholeOr0("blows"))
                .withInitiative(from.diceOr0("initiative"))
                .withDrain(from.numberOr0("drain"))
                .withRegenerate(from.wholeOr0("regenerate"))
                .withInflicts(inflicts(from))
                .withTakes(takes(from))
                .withEffects(from.effects());
        // Sums skip the shared NONE.
        return read.equals(Modifiers.NONE) ? Modifiers.NONE : read;
    }

    static void writeInflicts(Map<Condition, Double> chances, SavedValues to) {
        to.putList("inflicts", chances.entrySet(), (entry, at) -> {
            Condition condition = entry.getKey();
            write(condition.name(), condition.attack(), condition.defense(), condition.modifiers(), at);
            at.put("chance", entry.getValue());
            condition.turns().ifPresent(turns -> at.put("turns", turns));
            at.putUnless0("damage", condition.damage());
            at.put("deals", condition.deals());
            at.put("skips", condition.skips());
        });
    }

    static Map<Condition, Double> inflicts(SavedValues from) {
        return ImmutableMap.copyOf(from.list("inflicts", at -> Map.entry(condition(at), at.number("chance"))));
    }

    private static Condition condition(SavedValues from) {
        Condition condition = Condition.named(from.text("name"))
                .withAttack(from.diceOr0("attack"))
                .withDefense(from.wholeOr0("defense"))
                .withModifiers(modifiers(from))
                .withDamage(from.diceOr0("damage"))
                .withDeals(from.number("deals"))
                .withSkips(from.choice("skips", List.of(true, false)));
        return from.has("turns") ? condition.withTurns(from.whole("turns")) : condition;
    }

    static void writeTakes(Map<String, Double> shares, SavedValues to) {
        to.putList("takes", shares.entrySet(), (entry, at) -> {
            at.put("type", entry.getKey());
            at.put("share", entry.getValue());
        });
    }

    static Map<String, Double> takes(SavedValues from) {
        return ImmutableMap.copyOf(from.list("takes", at -> Map.entry(at.text("type"), at.number("share"))));
    }
}
