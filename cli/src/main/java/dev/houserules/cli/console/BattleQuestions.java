package dev.houserules.cli.console;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableMap;
import dev.houserules.middleearth.Fighter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Asks who is on each side of a battle, and how it is fought. */
final class BattleQuestions {
    private static final Map<String, String> ORDERS = ImmutableMap.of(
            "turns", "each takes a whole turn",
            "alternating", "everyone's first blow, then everyone's second",
            "simultaneous", "whoever began the round alive takes a turn");
    private static final Map<String, String> TARGETS = ImmutableMap.of(
            "listed", "the first living enemy",
            "weakest", "the enemy with the least health",
            "random", "any living enemy");

    private final Dialogue dialogue;
    private final List<String> living;
    private final Set<String> unplaced;

    BattleQuestions(Dialogue dialogue, List<Fighter> everyone) {
        this.dialogue = dialogue;
        this.living =
                everyone.stream().filter(Fighter::isAlive).map(Fighter::name).toList();
        this.unplaced = new LinkedHashSet<>(living);
    }

    /** Returns the keys of a {@code battle} step, or nothing if the player backs out. */
    Optional<Map<String, Object>> ask() {
        checkArgument(living.size() > 1, "That takes two living characters: create another first.");
        Map<String, List<String>> sides = new LinkedHashMap<>();
        while (!unplaced.isEmpty()) {
            Optional<String> name = sideName(sides.keySet());
            List<String> members =
                    name.map(side -> members(side, sides.isEmpty())).orElse(List.of());
            if (members.isEmpty()) {
                break;
            }
            sides.put(name.orElseThrow(), members);
        }
        if (sides.size() < 2) {
            return Optional.empty();
        }
        Map<String, Object> battle = new LinkedHashMap<>(Map.of("sides", sides));
        setting("In what order? (Enter for turns)", ORDERS).ifPresent(order -> battle.put("order", order));
        setting("Whom does a blow aim at? (Enter for listed)", TARGETS)
                .ifPresent(target -> battle.put("target", target));
        return Optional.of(battle);
    }

    private Optional<String> sideName(Set<String> taken) {
        return dialogue.ask(
                "What is side " + (taken.size() + 1) + " called?" + (taken.size() < 2 ? "" : " (Enter when done)"),
                "Type a name for the side, such as party or foes. Enter alone "
                        + (taken.size() < 2 ? "goes back." : "adds no more sides."),
                List.of(),
                name -> {
                    checkArgument(
                            !name.toLowerCase(Locale.ROOT).startsWith("x-"),
                            "The name of a side cannot begin with x-, because a file ignores such keys.");
                    return Dialogue.newName(name, taken);
                });
    }

    /** Every menu has the same numbers. Its last choice, which is empty, is all who are not on a side yet. */
    private List<String> members(String side, boolean isFirstSide) {
        List<Optional<String>> choices = Stream.concat(
                        living.stream().map(Optional::of),
                        isFirstSide ? Stream.of() : Stream.of(Optional.<String>empty()))
                .toList();
        List<String> members = new ArrayList<>();
        // The first side must leave someone to fight.
        while (unplaced.size() > (isFirstSide ? 1 : 0)) {
            Optional<Optional<String>> choice = dialogue.choose(
                    members.isEmpty() ? "Who fights for " + side + "?" : "And who else? (Enter when done)",
                    choices,
                    name -> name.orElse("all the rest"));
            if (choice.isEmpty()) {
                break;
            }
            for (String name : choice.get().map(List::of).orElseGet(() -> List.copyOf(unplaced))) {
                if (unplaced.remove(name)) {
                    members.add(name);
                } else {
                    dialogue.refuse(name + " is already on a side.");
                }
            }
        }
        return members;
    }

    private Optional<String> setting(String question, Map<String, String> meanings) {
        return dialogue.choose(question, List.copyOf(meanings.entrySet()), Map.Entry::getKey, Map.Entry::getValue)
                .map(Map.Entry::getKey);
    }
}
