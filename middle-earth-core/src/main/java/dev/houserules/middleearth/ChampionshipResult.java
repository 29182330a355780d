package dev.houserules.middleearth;

import dev.houserules.brackets.Tournament;
import java.util.List;
import java.util.function.Supplier;

/** How a {@link Championship} ended. */
public final class ChampionshipResult {
    private final Supplier<Tournament<Fighter>> tournament;
    private final Fighter champion;
    private final List<Fighter> fighters;
    private final long work;

    ChampionshipResult(Supplier<Tournament<Fighter>> tournament, Fighter champion, List<Fighter> fighters, long work) {
        this.tournament = tournament;
        this.champion = champion;
        this.fighters = fighters;
        this.work = work;
    }

    /** Returns the victor of Middle-earth, as they stand afterwards. A lot picks among those level in a round robin. */
    public Fighter champion() {
        return champion;
    }

    /** Returns the complete tournament of the fighters as they entered. A duel's scores are the health left. Each call gives a new copy, so undoing a match in it does not change this result. */
    public Tournament<Fighter> tournament() {
        return tournament.get();
    }

    /** Returns everyone as they stand afterwards, in the order of the tournament's entrants. */
    public List<Fighter> fighters() {
        return fighters;
    }

    /** Returns the sum of every duel's {@link DuelResult#work}. */
    public long work() {
        return work;
    }
}
