package dev.houserules.middleearth;

import dev.houserules.brackets.Match;
import dev.houserules.brackets.Outcome;
import dev.houserules.brackets.Outcome.Verdict;
import dev.houserules.brackets.Tournament;
import dev.houserules.chance.Chance;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Plays one championship. */
final class Referee {
    // Keys for Chance.fork. They are negative because each match uses its fixture's index.
    private static final long SHUFFLE = -1;
    private static final long LOT = -2;

    private final Championship rules;
    private final Chance chance;
    private final Championship.@Nullable Listener listener;
    private final Tournament<Fighter> tournament;
    private final Fighter[] fighters;
    private final int[] duels;
    private Chance matchChance;
    private boolean firstOpens;
    private long work;

    Referee(Championship rules, List<Fighter> entrants, Chance source, Championship.@Nullable Listener listener) {
        this.rules = rules;
        this.chance = source.split();
        this.matchChance = chance;
        this.listener = listener;
        this.tournament = Tournament.start(
                rules.bracketFor(entrants),
                rules.shuffled ? chance.fork(SHUFFLE).shuffle(entrants) : entrants);
        this.fighters = tournament.entrants().toArray(new Fighter[entrants.size()]);
        this.duels = new int[fighters.length];
    }

    ChampionshipResult play() {
        List<Fighter> winners = tournament.playOut(this::duel).winners();
        Fighter champion = winners.get(chance.fork(LOT).below(winners.size()));
        return new ChampionshipResult(
                tournament, fighters[tournament.entrants().indexOf(champion)], List.of(fighters), work);
    }

    private Outcome duel(Match<Fighter> match) {
        int upper = match.firstIndex();
        int lower = match.secondIndex();
        if (match.games().isEmpty()) {
            matchChance = chance.fork(match.fixture().index());
            firstOpens = rules.firstStrike == Championship.FirstStrike.LISTED || matchChance.below(2) == 0;
        } else {
            firstOpens = !firstOpens;
        }
        boolean recovered =
                rules.recovery.restores(duels[upper]++, duels[lower]++) && restore(upper) + restore(lower) > 0;
        Duel duel =
                new Duel(fighters[firstOpens ? upper : lower], fighters[firstOpens ? lower : upper], rules.duelRules);
        DuelResult result = fight(match, duel, recovered);
        work += result.work();
        Limits.work(work);
        Fighter first = firstOpens ? result.first() : result.second();
        Fighter second = firstOpens ? result.second() : result.first();
        if (!rules.hasBouts()) {
            fighters[upper] = first;
            fighters[lower] = second;
        }
        boolean firstWins = result.isStalemate() ? upper < lower : first.isAlive();
        boolean drawn = result.isStalemate() && rules.format().allowsDraws();
        return new Outcome(
                drawn ? Verdict.DRAW : firstWins ? Verdict.FIRST : Verdict.SECOND, first.health(), second.health());
    }

    /** Returns the health regained. */
    private int restore(int entrant) {
        Fighter wounded = fighters[entrant];
        fighters[entrant] = wounded.withHealth(wounded.fullHealth());
        return wounded.fullHealth() - wounded.health();
    }

    private DuelResult fight(Match<Fighter> match, Duel duel, boolean recovered) {
        if (listener == null) {
            return duel.fight(matchChance);
        }
        listener.duelStarts(match, duel, recovered);
        DuelResult result = duel.fight(matchChance, listener::blow);
        listener.duelEnds(result);
        return result;
    }
}
