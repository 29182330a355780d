package dev.houserules.middleearth;

import dev.houserules.chance.Chance;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The order in which a battle's members act: from the highest roll to the lowest, and as listed where rolls are level. */
final class Initiative {
    private Initiative() {}

    /** Null if the dice can change the order. */
    static int @Nullable [] fixedOrder(List<Fighter> fighters) {
        int[] order = highestFirst(fighters.stream()
                .mapToInt(fighter -> fighter.initiative().min())
                .toArray());
        for (int i = 1; i < order.length; i++) {
            int margin = fighters.get(order[i - 1]).initiative().min()
                    - fighters.get(order[i]).initiative().max();
            if (margin < 0 || (margin == 0 && order[i - 1] > order[i])) {
                return null;
            }
        }
        return order;
    }

    static int[] roll(Muster muster, Chance chance) {
        int[] rolls = new int[muster.members.length];
        Arrays.setAll(rolls, i -> muster.members[i].fighter.initiative().roll(chance));
        if (muster.coinBreaksTies && rolls[0] == rolls[1]) {
            rolls[1] += chance.below(2);
        }
        return highestFirst(rolls);
    }

    private static int[] highestFirst(int[] rolls) {
        long[] ranked = new long[rolls.length];
        Arrays.setAll(ranked, i -> ((long) -rolls[i] << Integer.SIZE) + i);
        Arrays.sort(ranked);
        int[] order = new int[rolls.length];
        Arrays.setAll(order, i -> (int) ranked[i]);
        return order;
    }
}
