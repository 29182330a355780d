package dev.houserules.cli.console;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;

import dev.houserules.chance.Dice;
import dev.houserules.cli.io.Yaml;
import dev.houserules.middleearth.Catalogue;
import dev.houserules.middleearth.Composite;
import dev.houserules.middleearth.Fighter;
import dev.houserules.middleearth.Gem;
import dev.houserules.middleearth.Glove;
import dev.houserules.middleearth.Item;
import dev.houserules.middleearth.Species;
import dev.houserules.scenarios.internal.keys.Schemas;
import dev.houserules.scenarios.internal.play.Chances;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** The questions behind each choice of the Console Scenario. A move is the tale with it, or none if the player backs out. */
final class Moves {
    private static final Catalogue CATALOGUE = Catalogue.builtIn();
    private static final String RANDOM = "random";
    private static final String OWN = "custom";

    private final Dialogue dialogue;
    private final Tale tale;
    private final List<Fighter> everyone;

    Moves(Dialogue dialogue, Tale tale, List<Fighter> everyone) {
        this.dialogue = dialogue;
        this.tale = tale;
        this.everyone = everyone;
    }

    Optional<Tale> create() {
        List<String> kinds = Stream.concat(CATALOGUE.species().keySet().stream(), Stream.of(OWN))
                .toList();
        return dialogue.ask(
                        "Name:",
                        "Type a name that no other character has. Enter alone goes back.",
                        List.of(),
                        name -> Dialogue.newName(
                                name, everyone.stream().map(Fighter::name).toList()))
                .flatMap(name -> dialogue.choose(
                                "Species:",
                                kinds,
                                kind -> kind,
                                kind -> kind.equals(OWN)
                                        ? "choose the numbers"
                                        : describe(Fighter.of(name, CATALOGUE.species(kind))))
                        .flatMap(kind -> kind.equals(OWN)
                                ? custom(name)
                                : Optional.of(tale.withCharacter(Yaml.map("name", name, "species", kind)))));
    }

    private Optional<Tale> custom(String name) {
        Map<String, Object> character = Yaml.map("name", name);
        for (String trait : List.of("health", "attack", "defense")) {
            Optional<Object> value = dialogue.ask(
                    trait.equals("attack")
                            ? "Attack (a number, or dice such as 2d6+3):"
                            : trait.equals("health") ? "Health:" : "Defence:",
                    "Health is the damage a character can take, and defence is taken off each blow.\nType a whole number; attack may also be dice. Enter alone goes back.",
                    List.of(),
                    answer -> {
                        Object typed = answer.matches("-?\\d{1,9}") ? Integer.valueOf(answer) : answer;
                        tale.withCharacter(Schemas.with(character, trait, typed))
                                .play();
                        return typed;
                    });
            if (value.isEmpty()) {
                return Optional.empty();
            }
            character.put(trait, value.get());
        }
        return Optional.of(tale.withCharacter(character));
    }

    Optional<Tale> equip() {
        List<String> names = Stream.concat(Stream.of(RANDOM), CATALOGUE.items().keySet().stream())
                .toList();
        return who("Equip whom?")
                .flatMap(fighter -> dialogue.choose(
                                "With what?",
                                names,
                                name -> name,
                                name -> name.equals(RANDOM)
                                        ? "two different items at random"
                                        : describe(CATALOGUE.item(name)))
                        .map(name -> {
                            if (name.equals(RANDOM)) {
                                return tale.withStep("equip", Yaml.map("character", fighter.name(), "random-items", 2));
                            }
                            List<String> gems = new ArrayList<>();
                            while (CATALOGUE.item(name) instanceof Glove
                                    && gem("Set a gem in it? (Enter when done)")
                                            .map(gems::add)
                                            .isPresent()) {
                                dialogue.say("The glove has " + String.join(", ", gems) + ".");
                            }
                            return tale.withStep(
                                    "equip",
                                    Yaml.map(
                                            "character",
                                            fighter.name(),
                                            "items",
                                            List.of(gems.isEmpty() ? name : Map.of(name, gems))));
                        }));
    }

    Optional<Tale> give() {
        return pair(
                "Who gives?",
                "To whom?",
                (from, to) -> Optional.of(held(from, "Give what?", 1))
                        .filter(items -> !items.isEmpty())
                        .map(items ->
                                tale.withStep("give", Yaml.map("from", from.name(), "to", to.name(), "items", items))));
    }

    Optional<Tale> combine() {
        Map<String, List<String>> recipes = new LinkedHashMap<>();
        CATALOGUE.items().forEach((name, item) -> {
            if (item instanceof Composite composite) {
                recipes.put(name, composite.parts().stream().map(Item::name).toList());
            }
        });
        recipes.putAll(tale.composites());
        return who("Who combines items?").flatMap(fighter -> {
            List<String> parts = held(fighter, "Combine what?", 2);
            if (parts.isEmpty()) {
                return Optional.empty();
            }
            checkArgument(parts.size() > 1, "A composite takes two or more items.");
            Optional<String> known = recipes.entrySet().stream()
                    .filter(recipe -> sorted(recipe.getValue()).equals(sorted(parts)))
                    .map(Map.Entry::getKey)
                    .findFirst();
            List<String> taken = Stream.of(
                            CATALOGUE.items().keySet(), CATALOGUE.gems().keySet(), recipes.keySet())
                    .flatMap(Set::stream)
                    .toList();
            return known.or(() -> dialogue.ask(
                            "What is the new item called?",
                            "Type a name that no other item or gem has. Enter alone goes back.",
                            List.of(),
                            name -> Dialogue.newName(name, taken)))
                    .map(name -> (known.isPresent() ? tale : tale.withComposite(name, parts))
                            .withStep("combine", Yaml.map("character", fighter.name(), "into", name)));
        });
    }

    Optional<Tale> socket() {
        List<Fighter> gloved = everyone.stream()
                .filter(fighter -> fighter.isAlive() && fighter.items().stream().anyMatch(Glove.class::isInstance))
                .toList();
        checkArgument(!gloved.isEmpty(), "There is no glove to set a gem in: equip someone with one first.");
        return dialogue.choose("Whose glove?", gloved, Fighter::name)
                .flatMap(fighter -> gem("Which gem?")
                        .map(gem -> tale.withStep("socket", Yaml.map("character", fighter.name(), "gem", gem))));
    }

    Optional<Tale> study() {
        return who("Who studies?").map(fighter -> tale.withStep("study", fighter.name()));
    }

    Optional<Tale> heal() {
        return pair(
                "Who heals?",
                "Heal whom?",
                (healer, target) ->
                        Optional.of(tale.withStep("heal", Yaml.map("by", healer.name(), "target", target.name()))));
    }

    Optional<Tale> fight() {
        return pair(
                "Who strikes first?",
                "Against whom?",
                (first, second) -> Optional.of(tale.withStep("fight", List.of(first.name(), second.name()))));
    }

    private Optional<Fighter> who(String question) {
        checkArgument(!everyone.isEmpty(), "There is nobody yet: create a character first.");
        return dialogue.choose(
                question, everyone.stream().filter(Fighter::isAlive).toList(), Fighter::name);
    }

    /** Both menus have the same numbers; choosing one character twice is for the rules to refuse. */
    private Optional<Tale> pair(String first, String second, BiFunction<Fighter, Fighter, Optional<Tale>> move) {
        checkArgument(everyone.size() > 1, "That takes two characters: create another first.");
        return who(first).flatMap(one -> who(second).flatMap(other -> move.apply(one, other)));
    }

    private List<String> held(Fighter owner, String question, int least) {
        List<Item> loose = new ArrayList<>(owner.items()
                .subList(owner.species().innate().size(), owner.items().size()));
        checkArgument(
                loose.size() >= least,
                "%s has %s that is not innate; equip some first.",
                owner,
                loose.isEmpty() ? "no item" : "only one item");
        List<String> chosen = new ArrayList<>();
        while (!loose.isEmpty()) {
            Optional<Item> item = dialogue.choose(
                    chosen.isEmpty() ? question : "And what else? (Enter when done)",
                    loose,
                    Item::name,
                    Moves::describe);
            if (item.isEmpty()) {
                break;
            }
            loose.remove(item.get());
            chosen.add(item.get().name());
        }
        return chosen;
    }

    private Optional<String> gem(String question) {
        return dialogue.choose(
                        question,
                        List.copyOf(CATALOGUE.gems().values()),
                        Gem::name,
                        gem -> worth(gem.attack(), gem.defense()))
                .map(Gem::name);
    }

    private static List<String> sorted(List<String> names) {
        return names.stream().sorted().toList();
    }

    private static String describe(Fighter fighter) {
        Species species = fighter.species();
        return "health " + fighter.health() + ", " + worth(fighter.attack(), fighter.defense()) + ", hits "
                + Chances.percent(species.hitChance(), 0) + (species.study().isPresent() ? "; studies" : "")
                + (species.healing() > 0 ? "; heals" : "") + (species.weaponBonus() > 0 ? "; weapon bonus" : "");
    }

    private static String describe(Item item) {
        if (item instanceof Glove glove && glove.gems().isEmpty()) {
            return "worth its gems";
        }
        return worth(item.attack(), item.defense())
                + (item instanceof Composite composite
                        ? composite.parts().stream().map(Item::name).collect(joining(" + ", " (", ")"))
                        : "");
    }

    private static String worth(Dice attack, int defense) {
        return "attack " + attack + ", defence " + defense;
    }
}
