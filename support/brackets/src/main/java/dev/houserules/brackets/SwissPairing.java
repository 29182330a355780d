package dev.houserules.brackets;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Pairs a Swiss round. The highest who is unpaired takes its first choice whom it has not met, and who leaves the rest able to be
 * paired. Among {@code k} who are level with it, itself included and numbered from 0, its choices are number {@code k / 2}, then
 * the higher numbers, then the lower ones falling, and then everyone with fewer points.
 */
final class SwissPairing {
    /** An entrant before the round. */
    static final class Player {
        private final int position;
        private final int[] opponents;
        private int meetings;
        private long points;

        /** The times that it was listed first, less the times that it was listed second. */
        private int balance;

        private boolean hasHadBye;

        Player(int position, long points, int mostMeetings) {
            this.position = position;
            this.points = points;
            this.opponents = new int[mostMeetings];
        }

        void met(int opponent, long earned, int side) {
            opponents[meetings++] = opponent;
            points += earned;
            balance += side;
        }

        void rested(long earned, boolean isWorthAWin) {
            points += earned;
            hasHadBye |= isWorthAWin;
        }

        private boolean hasMet(Player other) {
            for (int i = 0; i < meetings; i++) {
                if (opponents[i] == other.position) {
                    return true;
                }
            }
            return false;
        }
    }

    /** Each has its first side's position and its second's. */
    final List<int[]> pairs = new ArrayList<>();

    final int bye;
    final boolean ignoresMeetings;

    /** The unpaired are from {@link #top} to {@link #end}, best first. */
    private final Player[] order;

    private final int[] partner;
    private final int mostMeetings;
    private final int end;
    private int top;

    SwissPairing(Player[] all, IntPredicate takesPart) {
        order = Arrays.stream(all)
                .filter(player -> takesPart.test(player.position))
                .sorted(Comparator.comparingLong(player -> -player.points))
                .toArray(Player[]::new);
        end = order.length;
        partner = new int[all.length];
        Arrays.fill(partner, -1);
        mostMeetings =
                Arrays.stream(order).mapToInt(player -> player.meetings).max().orElse(0);
        boolean isOdd = end % 2 == 1;
        OptionalInt sitsOut =
                isOdd ? byeChoices().filter(each -> canPairWithout(each, each)).findFirst() : OptionalInt.empty();
        ignoresMeetings = isOdd ? !sitsOut.isPresent() : !canPairWithout(-1, -1);
        bye = isOdd ? take(sitsOut.orElseGet(() -> byeChoices().findFirst().getAsInt())).position : -1;
        for (int levelEnd = top; top < end; ) {
            levelEnd = Math.max(levelEnd, top);
            while (levelEnd < end && order[levelEnd].points == order[top].points) {
                levelEnd++;
            }
            int choice = firstChoice(levelEnd - top);
            Player lower = take(choice);
            pair(take(top), lower);
            levelEnd = choice < levelEnd ? levelEnd : top;
        }
    }

    boolean pairs(int one, int other) {
        return partner[one] == other;
    }

    /** From the lowest up: those who have had no bye, and then those who have. */
    private IntStream byeChoices() {
        return IntStream.range(0, 2 * end)
                .filter(tried -> order[end - 1 - tried % end].hasHadBye == (tried >= end))
                .map(tried -> end - 1 - tried % end);
    }

    private int firstChoice(int level) {
        int upper = level - Math.max(1, level / 2);
        for (int tried = 0; ; tried++) {
            int number = tried < upper ? level - upper + tried : tried < level - 1 ? level - 1 - tried : tried + 1;
            if (ignoresMeetings || (!order[top].hasMet(order[top + number]) && canPairWithout(top, top + number))) {
                return top + number;
            }
        }
    }

    private boolean canPairWithout(int one, int other) {
        int left = end - top - (one < 0 ? 0 : one == other ? 1 : 2);
        // If each can still meet half of those who are left, there is a pairing (Dirac's theorem). So only the last few
        // need a search.
        if (left >= 2 * mostMeetings + 2) {
            return true;
        }
        Player[] rest = IntStream.range(top, end)
                .filter(i -> i != one && i != other)
                .mapToObj(i -> order[i])
                .toArray(Player[]::new);
        boolean[][] canMeet = new boolean[rest.length][rest.length];
        for (int i = 0; i < rest.length; i++) {
            for (int j = 0; j < i; j++) {
                canMeet[i][j] = !rest[i].hasMet(rest[j]);
                canMeet[j][i] = canMeet[i][j];
            }
        }
        return new Matching(canMeet).isPerfect();
    }

    /** Removes one of the unpaired, by moving those above it down a place. */
    private Player take(int index) {
        Player taken = order[index];
        System.arraycopy(order, top, order, top + 1, index - top);
        top++;
        return taken;
    }

    private void pair(Player higher, Player lower) {
        pairs.add(
                lower.balance < higher.balance
                        ? new int[] {lower.position, higher.position}
                        : new int[] {higher.position, lower.position});
        partner[higher.position] = lower.position;
        partner[lower.position] = higher.position;
    }
}
