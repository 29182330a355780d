package dev.houserules.brackets;

import java.util.Arrays;

/** A bracket read forwards: where each entrant starts, and where each fixture's winner and loser go next. Immutable. */
final class Routes {
    static final int NONE = -1;

    private final int[] winnerTo;
    private final int[] loserTo;

    /** By entrant: in an elimination their one first fixture, and in a round robin their fixture with each opponent. */
    private final int[][] starts;

    Routes(Bracket bracket) {
        boolean roundRobin = bracket.format().isRoundRobin();
        this.winnerTo = empty(bracket.fixtures().size());
        this.loserTo = empty(bracket.fixtures().size());
        this.starts = new int[bracket.size()][];
        Arrays.setAll(starts, entrant -> empty(roundRobin ? bracket.size() : 1));
        for (Fixture fixture : bracket.fixtures()) {
            link(fixture.first(), fixture, roundRobin ? ((Source.Entrant) fixture.second()).index() : 0);
            link(fixture.second(), fixture, roundRobin ? ((Source.Entrant) fixture.first()).index() : 0);
        }
    }

    int winnerTo(int fixture) {
        return winnerTo[fixture];
    }

    int loserTo(int fixture) {
        return loserTo[fixture];
    }

    /** An entrant's first fixture in an elimination. */
    int start(int entrant) {
        return starts[entrant][0];
    }

    /** The fixture of two entrants in a round robin. */
    int meeting(int one, int other) {
        return starts[one][other];
    }

    private void link(Source source, Fixture to, int opponent) {
        if (source instanceof Source.WinnerOf winner) {
            winnerTo[winner.fixture()] = to.index();
        } else if (source instanceof Source.LoserOf loser) {
            loserTo[loser.fixture()] = to.index();
        } else {
            starts[((Source.Entrant) source).index()][opponent] = to.index();
        }
    }

    private static int[] empty(int size) {
        int[] links = new int[size];
        Arrays.fill(links, NONE);
        return links;
    }
}
