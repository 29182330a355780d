package dev.houserules.benchmarks;

import static java.util.stream.Collectors.joining;

import dev.houserules.chance.Chance;
import dev.houserules.chance.Dice;
import dev.houserules.middleearth.Catalogue;
import dev.houserules.middleearth.Species;
import java.util.List;

/** The four peoples, with each health moved by up to 25% and each attack by up to 15%, to be tuned back to fair. */
final class UnbalancedGames {
    /** The keys that may move. A game with 8 free numbers has the first two, for each species. */
    private static final List<String> KEYS =
            List.of("health: {within: 50%}", "attack: {within: 40%}", "defense: {min: 0, max: 40}");

    private static final List<String> FIXED_ITEMS =
            List.of("[staff, robe]", "[bow, armor]", "[axe, medieval-shield]", "[sword, wand]");

    private UnbalancedGames() {}

    /** The odds' own keys go before their `expect`, as in "trials: 100000, ". */
    static String yaml(int game, int freeNumbers, boolean fixedItems, String oddsKeys, String moreTargets) {
        Chance chance = Chance.seeded(game);
        StringBuilder species = new StringBuilder("game: middle-earth\nspecies:\n");
        StringBuilder characters = new StringBuilder("characters:\n");
        int index = 0;
        for (Species usual : Catalogue.builtIn().species().values()) {
            int health = usual.health() * chance.between(750, 1250) / 1000;
            Dice attack = usual.attack().plus((int) (usual.attack().mean() * chance.between(-150, 150) / 1000));
            species.append("  %s: {like: %1$s, health: %d, attack: %s}\n".formatted(usual.name(), health, attack));
            characters.append("  - {name: %s, species: %1$s, %s}\n"
                    .formatted(usual.name(), fixedItems ? "items: " + FIXED_ITEMS.get(index++) : "random-items: 2"));
        }
        return species + characters.toString() + "tournament: {seeding: random}\ntune:\n"
                + KEYS.subList(0, freeNumbers / 4).stream()
                        .map(key -> "  species.*." + key + "\n")
                        .collect(joining())
                + "odds: {" + oddsKeys
                + "expect: {champion: {wizard: &fair {min: 24%, max: 26%}, elf: *fair, dwarf: *fair, troll: *fair}"
                + moreTargets + "}}\n";
    }

    /** The same, where the items may move too, and the best and the worst of them must come nearer. */
    static String withItemTargets(int game) {
        return yaml(
                        game,
                        8,
                        false,
                        "",
                        ", items: {magic-staff: {max: 32%}, robe: {min: 23%}, axe: {min: 23%, max: 26%}}")
                .replace(
                        "tune:\n",
                        "tune:\n  items.robe.defense: {min: 0, max: 50}\n  items.axe.attack: {min: -20, max: 20}\n  items.magic.attack: {min: -10, max: 20}\n");
    }
}
