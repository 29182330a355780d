package dev.houserules.cli.console;

import com.google.common.collect.Maps;
import dev.houserules.cli.io.Yaml;
import dev.houserules.middleearth.Catalogue;
import dev.houserules.middleearth.Fighter;
import dev.houserules.middleearth.Item;
import dev.houserules.scenarios.internal.Loader;
import dev.houserules.scenarios.internal.PlayedScenario;
import dev.houserules.scenarios.internal.middleearth.MiddleEarthResult;
import dev.houserules.scenarios.internal.play.PlaySettings;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The scenario that a console game has written so far. Each move is tried by running the whole of it through the
 * reader and runner that files use, so what is saved cannot differ from what was played. Immutable.
 */
record Tale(
        long seed,
        Map<String, List<String>> composites,
        List<Map<String, Object>> characters,
        List<Map<String, Object>> steps) {
    static Tale blank(long seed) {
        return new Tale(seed, Map.of(), List.of(), List.of());
    }

    Tale withCharacter(Map<String, Object> character) {
        return new Tale(
                seed,
                composites,
                Stream.concat(characters.stream(), Stream.of(character)).toList(),
                steps);
    }

    Tale withStep(String kind, Object detail) {
        return new Tale(
                seed,
                composites,
                characters,
                Stream.concat(steps.stream(), Stream.of(Yaml.map(kind, detail))).toList());
    }

    Tale withComposite(String name, List<String> parts) {
        Map<String, List<String>> more = new LinkedHashMap<>(composites);
        more.put(name, parts);
        return new Tale(seed, more, characters, steps);
    }

    /** Throws {@link IllegalArgumentException}, in the user's words, if the rules refuse it. */
    MiddleEarthResult play() {
        if (characters.isEmpty()) {
            return new MiddleEarthResult(
                    List.of(), List.of(), Optional.empty(), List.of(), List.of(), Optional.empty());
        }
        // A file with no steps must expect something, or it has nothing to play.
        PlayedScenario played = Loader.load("console", Yaml.of(document(Yaml.map("alive", List.of()))))
                .get(0)
                .replay(PlaySettings.defaults());
        if (played.isInvalid()) {
            throw new IllegalArgumentException(
                    "That cannot be done: " + played.problems().get(0).text().replaceFirst("^step \\d+: ", "") + ".");
        }
        return (MiddleEarthResult) played.playback().orElseThrow();
    }

    /** The scenario, expecting to end as it did. */
    Map<String, Object> saved(MiddleEarthResult play) {
        Map<String, Object> health = new LinkedHashMap<>();
        play.after()
                .forEach(fighter -> health.put(
                        fighter.name(),
                        Yaml.map(
                                "health",
                                fighter.health(),
                                "items",
                                fighter.items().stream().map(Item::name).toList())));
        return document(Yaml.map(
                "alive",
                play.after().stream()
                        .filter(Fighter::isAlive)
                        .map(Fighter::name)
                        .toList(),
                "characters",
                health));
    }

    private Map<String, Object> document(Map<String, Object> expect) {
        Map<String, Object> document =
                Yaml.map("name", "A Console Scenario", "game", "middle-earth", "version", 1, "seed", seed);
        if (!composites.isEmpty()) {
            document.put("items", Maps.transformValues(composites, parts -> Yaml.map("parts", parts)));
            // New items would join the pool, and so change the draws already made.
            document.put(
                    "item-pool",
                    Catalogue.builtIn().pool().stream().map(Item::name).toList());
        }
        document.putAll(Yaml.map("characters", characters, "steps", steps, "expect", expect));
        return document;
    }
}
