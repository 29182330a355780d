package dev.houserules.scenarios.internal.games.middleearth.steps;

import dev.houserules.middleearth.Fighter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** Every character as they stood after any step. It keeps only the changes, which saves a copy of the cast for each step. */
final class CastHistory {
    private static final int BEFORE_THE_STEPS = -1;

    private final Map<String, NavigableMap<Integer, Fighter>> byName = new LinkedHashMap<>();

    CastHistory(List<Fighter> before, List<StepResult> steps) {
        add(BEFORE_THE_STEPS, before);
        for (int i = 0; i < steps.size(); i++) {
            add(i, steps.get(i).changed());
        }
    }

    Optional<Fighter> after(int step, String name) {
        return Optional.ofNullable(byName.get(name))
                .map(states -> states.floorEntry(step).getValue());
    }

    List<String> aliveAfter(int step) {
        return byName.keySet().stream()
                .filter(name -> after(step, name).orElseThrow().isAlive())
                .toList();
    }

    private void add(int step, List<Fighter> fighters) {
        fighters.forEach(fighter ->
                byName.computeIfAbsent(fighter.name(), name -> new TreeMap<>()).put(step, fighter));
    }
}
