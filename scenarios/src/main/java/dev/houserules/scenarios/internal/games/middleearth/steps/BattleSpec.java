package dev.houserules.scenarios.internal.games.middleearth.steps;

import com.google.common.primitives.Ints;
import dev.houserules.chance.Chance;
import dev.houserules.middleearth.Battle;
import dev.houserules.middleearth.BattleResult;
import dev.houserules.middleearth.DuelResult;
import dev.houserules.middleearth.Fighter;
import dev.houserules.middleearth.IllegalStepException;
import dev.houserules.scenarios.internal.form.Names;
import dev.houserules.scenarios.internal.source.Node;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A step's battle: who is on each side, and under what rules they fight. Trials on any number of threads share it. */
public final class BattleSpec {
    private record Prepared(List<Fighter> fighters, Battle battle) {}

    private final Node at;
    private final Names cast;
    private final Map<String, List<Integer>> sides;
    private final int[] actors;
    private final UnaryOperator<Battle> withRules;
    private volatile @Nullable Prepared last;

    BattleSpec(Node at, Names cast, Map<String, List<Integer>> sides, UnaryOperator<Battle> withRules) {
        this.at = at;
        this.cast = cast;
        this.sides = Collections.unmodifiableMap(sides);
        this.actors = sides.values().stream()
                .flatMap(List::stream)
                .mapToInt(Integer::intValue)
                .toArray();
        this.withRules = withRules;
    }

    /** Each side's positions in the cast, in listed order. */
    public Map<String, List<Integer>> sides() {
        return sides;
    }

    String summary() {
        return "Battle of " + String.join(" v ", sides.keySet());
    }

    List<Integer> actors() {
        return Ints.asList(actors);
    }

    /**
     * The battle among a cast as it stands. A battle works out much before its first blow, so the last one is used again
     * while its fighters are the same objects.
     *
     * @throws IllegalStepException if a side has nobody alive, or someone is listed twice
     */
    public Battle battle(Fighter[] standing) {
        Prepared known = last;
        if (known != null && areSame(known.fighters, standing)) {
            return known.battle;
        }
        Map<String, List<Fighter>> lineup = new LinkedHashMap<>();
        sides.forEach((side, members) -> lineup.put(
                side, members.stream().map(member -> standing[member]).toList()));
        Battle battle = withRules.apply(Battle.of(lineup));
        last = new Prepared(
                Arrays.stream(actors).mapToObj(actor -> standing[actor]).toList(), battle);
        return battle;
    }

    @SuppressWarnings("ReferenceEquality") // Comparing their values would cost what reuse saves.
    private boolean areSame(List<Fighter> prepared, Fighter[] standing) {
        for (int i = 0; i < actors.length; i++) {
            if (prepared.get(i) != standing[actors[i]]) {
                return false;
            }
        }
        return true;
    }

    /** Fights it. The world gains an entry for it even if it is refused, so that later battles keep their numbers. */
    Optional<DuelResult> fight(World world, Chance chance, Witness witness) {
        world.battles.add(Optional.empty());
        Battle battle = battle(world.fighters);
        BattleResult result = world.working(at, () -> witness.watch(battle, chance), BattleResult::work);
        for (Fighter after : result.fighters()) {
            world.fighters[cast.indexOf(after.name())] = after;
        }
        world.battles.set(world.battles.size() - 1, Optional.of(result));
        return Optional.empty();
    }
}
