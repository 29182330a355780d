package dev.houserules.middleearth;

import dev.houserules.brackets.Bracket;
import dev.houserules.brackets.Fixture;
import dev.houserules.brackets.Match;
import dev.houserules.brackets.Outcome;
import dev.houserules.brackets.Outcome.Verdict;
import dev.houserules.brackets.Source;
import dev.houserules.brackets.Tournament;
import dev.houserules.chance.Chance;
import java.util.Arrays;
import java.util.Collections;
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
    private final Bracket bracket;
    private final List<Fighter> placed;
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
        this.bracket = rules.bracketFor(entrants);
        this.placed = rules.shuffled ? chance.fork(SHUFFLE).shuffle(entrants) : List.copyOf(entrants);
        this.fighters = placed.toArray(new Fighter[entrants.size()]);
        this.duels = new int[fighters.length];
    }

    ChampionshipResult play() {
        return listener == null && !rules.hasBouts() ? playKnockout() : playMatches();
    }

    private ChampionshipResult playMatches() {
        Tournament<Fighter> tournament =
                Tournament.<Fighter>start(bracket, placed).playOut(this::game);
        List<Fighter> winners = tournament.winners();
        Fighter champion = winners.get(chance.fork(LOT).below(winners.size()));
        return new ChampionshipResult(tournament::copy, fighters[placed.indexOf(champion)], List.of(fighters), work);
    }

    /**
     * With one duel to a match and no loser playing on, the fixtures can simply be fought in order. Sampling never asks for
     * the {@link Tournament}, so it is made only on demand.
     */
    private ChampionshipResult playKnockout() {
        List<Fixture> fixtures = bracket.fixtures();
        Outcome[] outcomes = new Outcome[fixtures.size()];
        int[] winners = new int[outcomes.length];
        for (int i = 0; i < outcomes.length; i++) {
            int upper = entrant(fixtures.get(i).first(), winners);
            int lower = entrant(fixtures.get(i).second(), winners);
            startMatch(i);
            outcomes[i] = duel(upper, lower, null);
            winners[i] = outcomes[i].verdict() == Verdict.FIRST ? upper : lower;
        }
        return new ChampionshipResult(
                () -> Tournament.<Fighter>start(bracket, placed)
                        .playOut(match -> outcomes[match.fixture().index()]),
                fighters[winners[winners.length - 1]],
                Collections.unmodifiableList(Arrays.asList(fighters)),
                work);
    }

    private static int entrant(Source source, int[] winners) {
        return source instanceof Source.Entrant entrant
                ? entrant.index()
                : winners[((Source.WinnerOf) source).fixture()];
    }

    private Outcome game(Match<Fighter> match) {
        if (match.games().isEmpty()) {
            startMatch(match.fixture().index());
        } else {
            firstOpens = !firstOpens;
        }
        return duel(match.firstIndex(), match.secondIndex(), match);
    }

    private void startMatch(int fixture) {
        matchChance = chance.fork(fixture);
        firstOpens = rules.firstStrike == Championship.FirstStrike.LISTED || matchChance.below(2) == 0;
    }

    /** The match is only for the listener. */
    private Outcome duel(int upper, int lower, @Nullable Match<Fighter> match) {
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
            if (!first.isAlive() && !second.isAlive()) {
                // Someone must go on.
                fighters[Math.min(upper, lower)] = fighters[Math.min(upper, lower)].withHealth(1);
            }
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

    private DuelResult fight(@Nullable Match<Fighter> match, Duel duel, boolean recovered) {
        if (listener == null || match == null) {
            return duel.fight(matchChance);
        }
        listener.duelStarts(match, duel, recovered);
        DuelResult result = duel.fight(matchChance, listener::blow, listener::event);
        listener.duelEnds(result);
        return result;
    }
}
