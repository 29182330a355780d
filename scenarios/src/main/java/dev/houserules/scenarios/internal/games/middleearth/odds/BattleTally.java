package dev.houserules.scenarios.internal.games.middleearth.odds;

import dev.houserules.middleearth.BattleResult;
import dev.houserules.middleearth.Fighter;
import dev.houserules.scenarios.internal.facts.Distribution;
import dev.houserules.scenarios.internal.facts.Estimate;
import dev.houserules.scenarios.internal.facts.NumberCounts;
import dev.houserules.scenarios.internal.games.middleearth.steps.BattleSpec;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Counts how one battle ends in one thread's trials. */
final class BattleTally {
    private record Member(String name, NumberCounts health) {}

    private static final class Side {
        final String name;
        final List<Member> members;
        final NumberCounts fallen = NumberCounts.ofWholeNumbers();
        long wins;

        Side(String name, List<Member> members) {
            this.name = name;
            this.members = members;
        }
    }

    private final List<Side> sides;
    private final NumberCounts rounds = NumberCounts.ofWholeNumbers();
    private long fought;
    private long undecided;

    BattleTally(BattleSpec battle, List<String> cast) {
        sides = battle.sides().entrySet().stream()
                .map(side -> new Side(
                        side.getKey(),
                        side.getValue().stream()
                                .map(member -> new Member(cast.get(member), NumberCounts.ofWholeNumbers()))
                                .toList()))
                .toList();
    }

    void count(BattleResult result) {
        fought++;
        undecided += result.isUndecided() ? 1 : 0;
        rounds.add(result.rounds());
        String winner = result.winner().orElse(null);
        // These are in listed order too, but without those who were dead beforehand.
        List<Fighter> fighters = result.fighters();
        int next = 0;
        for (Side side : sides) {
            int fallen = 0;
            for (Member member : side.members) {
                boolean tookPart =
                        next < fighters.size() && fighters.get(next).name().equals(member.name);
                int health = tookPart ? fighters.get(next++).health() : 0;
                member.health.add(health);
                fallen += tookPart && health == 0 ? 1 : 0;
            }
            side.fallen.add(fallen);
            side.wins += side.name.equals(winner) ? 1 : 0;
        }
    }

    void merge(BattleTally other) {
        fought += other.fought;
        undecided += other.undecided;
        rounds.merge(other.rounds);
        for (int i = 0; i < sides.size(); i++) {
            Side side = sides.get(i);
            Side same = other.sides.get(i);
            side.wins += same.wins;
            side.fallen.merge(same.fallen);
            for (int member = 0; member < side.members.size(); member++) {
                side.members.get(member).health.merge(same.members.get(member).health);
            }
        }
    }

    BattleFigures figures(int number, int trials) {
        Map<String, Number> wins = new LinkedHashMap<>();
        Map<String, Distribution> fallen = new LinkedHashMap<>();
        Map<String, Distribution> health = new LinkedHashMap<>();
        for (Side side : sides) {
            wins.put(side.name, Estimate.ofShare(side.wins, trials));
            side.fallen.distribution(trials).ifPresent(odds -> fallen.put(side.name, odds));
            side.members.forEach(
                    member -> member.health.distribution(trials).ifPresent(odds -> health.put(member.name, odds)));
        }
        long won = sides.stream().mapToLong(side -> side.wins).sum();
        return new BattleFigures(
                number,
                wins,
                Estimate.ofShare(undecided, trials),
                Estimate.ofShare(fought - won - undecided, trials),
                Estimate.ofShare(trials - fought, trials),
                rounds.distribution(trials),
                fallen,
                health);
    }
}
