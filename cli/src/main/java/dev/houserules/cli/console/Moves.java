package dev.houserules.cli.console;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import dev.houserules.middleearth.Catalogue;
import dev.houserules.middleearth.Composite;
import dev.houserules.middleearth.Fighter;
import dev.houserules.middleearth.Gem;
import dev.houserules.middleearth.Glove;
import dev.houserules.middleearth.Item;
import dev.houserules.scenarios.MiddleEarthSession;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The questions behind each choice of {@link ConsoleScenario}. Each method gives the session after its move, or nothing
 * if the player backs out.
 */
final class Moves {

    private static final String RANDOM = "random";
    private static final String CUSTOM = "custom";

    private final Dialogue dialogue;
    private final MiddleEarthSession session;
    private final Catalogue catalogue;
    private final List<Fighter> everyone;

    Moves(Dialogue dialogue, MiddleEarthSession session) {
        this.dialogue = dialogue;
        this.session = session;
        this.catalogue = session.catalogue();
        this.everyone = session.fighters();
    }

    Optional<MiddleEarthSession> create() {
        List<String> kinds = Stream.concat(catalogue.species().keySet().stream(), Stream.of(CUSTOM))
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
                                kind -> kind.equals(CUSTOM)
                                        ? "choose the numbers"
                                        : Descriptions.of(Fighter.of(name, catalogue.species(kind))))
                        .flatMap(kind -> kind.equals(CUSTOM)
                                ? custom(name)
                                : Optional.of(character(ImmutableMap.of("name", name, "species", kind)))));
    }

    private Optional<MiddleEarthSession> custom(String name) {
        Map<String, Object> character = new LinkedHashMap<>(Map.of("name", name));
        for (String trait : List.of("health", "attack", "defense")) {
            Optional<Object> value = dialogue.ask(
                    trait.equals("attack")
                            ? "Attack (a number, or dice such as 2d6+3):"
                            : trait.equals("health") ? "Health:" : "Defence:",
                    "Health is the damage a character can take, and defence is taken off each blow.\nType a whole number; attack may also be dice. Enter alone goes back.",
                    List.of(),
                    answer -> {
                        Object typed = answer.matches("-?\\d{1,9}") ? Integer.valueOf(answer) : answer;
                        Map<String, Object> soFar = new LinkedHashMap<>(character);
                        soFar.put(trait, typed);
                        // Trying it now lets a bad answer be asked again.
                        character(soFar);
                        return typed;
                    });
            if (value.isEmpty()) {
                return Optional.empty();
            }
            character.put(trait, value.get());
        }
        return Optional.of(character(character));
    }

    Optional<MiddleEarthSession> equip() {
        Map<String, Item> items = new LinkedHashMap<>(catalogue.items());
        if (!catalogue.gems().isEmpty()) {
            items.putIfAbsent(Glove.empty().name(), Glove.empty());
        }
        List<String> names =
                Stream.concat(Stream.of(RANDOM), items.keySet().stream()).toList();
        return who("Equip whom?")
                .flatMap(fighter -> dialogue.choose(
                                "With what?",
                                names,
                                name -> name,
                                name -> name.equals(RANDOM)
                                        ? "two different items at random"
                                        : Descriptions.of(requireNonNull(items.get(name))))
                        .map(name -> {
                            if (name.equals(RANDOM)) {
                                return step("equip", ImmutableMap.of("character", fighter.name(), "random-items", 2));
                            }
                            List<String> gems = new ArrayList<>();
                            while (items.get(name) instanceof Glove
                                    && gem("Set a gem in it? (Enter when done)")
                                            .map(gems::add)
                                            .isPresent()) {
                                dialogue.say("The glove has " + String.join(", ", gems) + ".");
                            }
                            return step(
                                    "equip",
                                    ImmutableMap.of(
                                            "character",
                                            fighter.name(),
                                            "items",
                                            List.of(gems.isEmpty() ? name : Map.of(name, gems))));
                        }));
    }

    Optional<MiddleEarthSession> give() {
        return pair(
                "Who gives?",
                "To whom?",
                (from, to) -> Optional.of(chooseHeldItems(from, "Give what?", 1))
                        .filter(items -> !items.isEmpty())
                        .map(items ->
                                step("give", ImmutableMap.of("from", from.name(), "to", to.name(), "items", items))));
    }

    Optional<MiddleEarthSession> combine() {
        Map<String, List<String>> recipes = new LinkedHashMap<>();
        catalogue.items().forEach((name, item) -> {
            if (item instanceof Composite composite) {
                recipes.put(name, composite.parts().stream().map(Item::name).toList());
            }
        });

        return who("Who combines items?").flatMap(fighter -> {
            List<String> parts = chooseHeldItems(fighter, "Combine what?", 2);
            if (parts.isEmpty()) {
                return Optional.empty();
            }
            checkArgument(parts.size() > 1, "A composite takes two or more items.");
            Optional<String> known = recipes.entrySet().stream()
                    .filter(recipe -> sorted(recipe.getValue()).equals(sorted(parts)))
                    .map(Map.Entry::getKey)
                    .findFirst();
            List<String> taken = Stream.of(
                            catalogue.items().keySet(), catalogue.gems().keySet())
                    .flatMap(Set::stream)
                    .toList();
            return known.or(() -> dialogue.ask(
                            "What is the new item called?",
                            "Type a name that no other item or gem has. Enter alone goes back.",
                            List.of(),
                            name -> Dialogue.newName(name, taken)))
                    .map(name -> attempt(() -> (known.isPresent() ? session : session.withComposite(name, parts))
                            .withStep("combine", ImmutableMap.of("character", fighter.name(), "into", name))));
        });
    }

    Optional<MiddleEarthSession> socket() {
        List<Fighter> gloved = everyone.stream()
                .filter(fighter -> fighter.isAlive() && fighter.items().stream().anyMatch(Glove.class::isInstance))
                .toList();
        checkArgument(!gloved.isEmpty(), "There is no glove to set a gem in: equip someone with one first.");
        return dialogue.choose("Whose glove?", gloved, Fighter::name)
                .flatMap(fighter -> gem("Which gem?")
                        .map(gem -> step("socket", ImmutableMap.of("character", fighter.name(), "gem", gem))));
    }

    Optional<MiddleEarthSession> study() {
        return who("Who studies?").map(fighter -> step("study", fighter.name()));
    }

    Optional<MiddleEarthSession> heal() {
        return pair(
                "Who heals?",
                "Heal whom?",
                (healer, target) ->
                        Optional.of(step("heal", ImmutableMap.of("by", healer.name(), "target", target.name()))));
    }

    Optional<MiddleEarthSession> fight() {
        return pair(
                "Who strikes first?",
                "Against whom?",
                (first, second) -> Optional.of(step("fight", List.of(first.name(), second.name()))));
    }

    Optional<MiddleEarthSession> battle() {
        return new BattleQuestions(dialogue, everyone).ask().map(battle -> step("battle", battle));
    }

    private MiddleEarthSession character(Map<String, ?> character) {
        return attempt(() -> session.withCharacter(character));
    }

    private MiddleEarthSession step(String kind, Object detail) {
        return attempt(() -> session.withStep(kind, detail));
    }

    /** Makes a whole sentence of the session's reason for refusing a move. */
    private static MiddleEarthSession attempt(Supplier<MiddleEarthSession> move) {
        try {
            return move.get();
        } catch (IllegalArgumentException refused) {
            throw new IllegalArgumentException("That cannot be done: " + refused.getMessage() + ".", refused);
        }
    }

    private Optional<Fighter> who(String question) {
        checkArgument(!everyone.isEmpty(), "There is nobody yet: create a character first.");
        return dialogue.choose(
                question, everyone.stream().filter(Fighter::isAlive).toList(), Fighter::name);
    }

    /** Both menus have the same numbers; choosing one character twice is for the rules to refuse. */
    private Optional<MiddleEarthSession> pair(
            String first, String second, BiFunction<Fighter, Fighter, Optional<MiddleEarthSession>> move) {
        checkArgument(everyone.size() > 1, "That takes two characters: create another first.");
        return who(first).flatMap(one -> who(second).flatMap(other -> move.apply(one, other)));
    }

    private List<String> chooseHeldItems(Fighter owner, String question, int least) {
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
                    Descriptions::of);
            if (item.isEmpty()) {
                break;
            }
            loose.remove(item.get());
            chosen.add(item.get().name());
        }
        return chosen;
    }

    private Optional<String> gem(String question) {
        checkArgument(!catalogue.gems().isEmpty(), "This game has no gems.");
        return dialogue.choose(question, List.copyOf(catalogue.gems().values()), Gem::name, Descriptions::of)
                .map(Gem::name);
    }

    private static List<String> sorted(List<String> names) {
        return names.stream().sorted().toList();
    }
}
