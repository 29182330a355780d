package dev.houserules.scenarios.internal.games.middleearth.odds;

import static java.util.Objects.requireNonNull;

import dev.houserules.chance.Chance;
import dev.houserules.middleearth.Fighter;
import dev.houserules.middleearth.Glove;
import dev.houserules.middleearth.Item;
import dev.houserules.scenarios.internal.facts.Estimate;
import dev.houserules.scenarios.internal.games.middleearth.cast.Cast;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Deals the random items of one thread's trials, and counts how often each one's holder takes the title. */
final class ItemTally {
    /** The branches that all the caches of a thread may keep between them. */
    private static final int CACHE_ROOM = 1 << 15;

    /** A character with what it drew. The pool's items are numbered from 0, and the gems follow them. */
    private static final class Hand {
        final Fighter fighter;
        final int[] drawn;

        Hand(Fighter fighter, int[] drawn) {
            this.fighter = fighter;
            this.drawn = drawn;
        }
    }

    private final Cast cast;
    private final List<String> gems;
    private final Map<String, Integer> poolIndex = new HashMap<>();
    private final List<DrawCache<Hand>> caches = new ArrayList<>();

    /** Those of the trial under way. */
    private final Hand[] hands;

    /** By character, then by item or gem. */
    private final int[][] drawn;

    private final int[][] drawnAndWon;

    ItemTally(Cast cast) {
        this.cast = cast;
        gems = List.copyOf(cast.catalogue().gems().keySet());
        cast.pool().forEach(item -> poolIndex.put(item.name(), poolIndex.size()));
        int size = cast.roles().size();
        hands = new Hand[size];
        drawn = new int[size][];
        drawnAndWon = new int[size][];
        for (int i = 0; i < size; i++) {
            Cast.Role role = cast.roles().get(i);
            caches.add(new DrawCache<>(chance -> hand(role, chance), CACHE_ROOM / size));
            hands[i] = new Hand(role.fighter(), new int[0]);
            drawn[i] = new int[role.randomItems() == 0 ? 0 : poolIndex.size() + gems.size()];
            drawnAndWon[i] = drawn[i].clone();
        }
    }

    /** Gives what {@link Cast#deal} gives. */
    Fighter[] deal(Chance chance) {
        Chance deal = Cast.dealStream(chance);
        Fighter[] fighters = new Fighter[hands.length];
        for (int i = 0; i < hands.length; i++) {
            Cast.Role role = cast.roles().get(i);
            if (role.randomItems() > 0) {
                hands[i] = caches.get(i).get(() -> role.itemStream(deal));
            }
            fighters[i] = hands[i].fighter;
        }
        return fighters;
    }

    private Hand hand(Cast.Role role, Chance chance) {
        Fighter fighter = cast.deal(role, chance);
        List<Item> held = fighter.items();
        int[] numbers = new int[2 * role.randomItems()];
        int count = 0;
        for (Item item : held.subList(held.size() - role.randomItems(), held.size())) {
            numbers[count++] = requireNonNull(poolIndex.get(item.name()));
            if (item instanceof Glove glove && !gems.isEmpty()) {
                numbers[count++] = poolIndex.size()
                        + gems.indexOf(glove.gems().get(glove.gems().size() - 1).name());
            }
        }
        return new Hand(fighter, Arrays.copyOf(numbers, count));
    }

    /** Counts what an entrant was last dealt. */
    void countDrawn(int entrant) {
        for (int number : hands[entrant].drawn) {
            drawn[entrant][number]++;
        }
    }

    /** Credits the title to what the champion was last dealt. */
    void countTitle(int champion) {
        for (int number : hands[champion].drawn) {
            drawnAndWon[champion][number]++;
        }
    }

    void merge(ItemTally other) {
        for (int i = 0; i < drawn.length; i++) {
            for (int number = 0; number < drawn[i].length; number++) {
                drawn[i][number] += other.drawn[i][number];
                drawnAndWon[i][number] += other.drawnAndWon[i][number];
            }
        }
    }

    ItemWorth worth(int trials) {
        List<String> items = cast.pool().stream().map(Item::name).toList();
        List<Integer> drawers = IntStream.range(0, drawn.length)
                .filter(i -> drawn[i].length > 0)
                .boxed()
                .toList();
        Map<String, Map<String, Number>> byCharacter = new LinkedHashMap<>();
        for (int character : drawers) {
            Map<String, Number> chances = chances(List.of(character), items, 0, trials);
            if (!chances.isEmpty()) {
                byCharacter.put(cast.names().all().get(character), chances);
            }
        }
        return new ItemWorth(
                chances(drawers, items, 0, trials), chances(drawers, gems, items.size(), trials), byCharacter);
    }

    /** Pools some characters' counts of the things that are numbered from {@code first}. */
    private Map<String, Number> chances(List<Integer> characters, List<String> things, int first, int trials) {
        Map<String, Number> chances = new LinkedHashMap<>();
        for (int i = 0; i < things.size(); i++) {
            long times = 0;
            long titles = 0;
            for (int character : characters) {
                times += drawn[character][first + i];
                titles += drawnAndWon[character][first + i];
            }
            if (times > 0) {
                chances.put(things.get(i), Estimate.ofShare(titles, times).outOf(trials));
            }
        }
        return chances;
    }
}
