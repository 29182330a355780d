package dev.houserules.brackets;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Who can meet whom: the fixtures of a format for a number of entrants. Immutable, so tournaments can share one. */
public final class Bracket {
    private final TournamentFormat format;
    private final int size;
    private final List<Fixture> fixtures;

    /** The fixtures from this one on have the final's rules: the last, and a third-place match or grand final before it. */
    private final int firstFinal;

    /** Made on first use. It is immutable, so threads can share it without a lock. */
    private @Nullable Routes routes;

    private Bracket(TournamentFormat format, int size, List<Fixture> fixtures) {
        this.format = format;
        this.size = size;
        this.fixtures = fixtures;
        int last = fixtures.size() - 1;
        Fixture.Stage before = fixtures.get(Math.max(0, last - 1)).stage();
        this.firstFinal = before == Fixture.Stage.THIRD_PLACE || before == Fixture.Stage.GRAND_FINAL ? last - 1 : last;
    }

    /** Lays out a bracket for 2 to 65,536 entrants; a round robin takes up to 1,024. */
    public static Bracket of(TournamentFormat format, int size) {
        if (size < 2) {
            throw new IllegalArgumentException("a tournament needs at least two entrants, not " + size);
        }
        if (format.kind() == TournamentFormat.Kind.ROUND_ROBIN && size > 1024) {
            throw new IllegalArgumentException("a round robin has a limit of 1,024 entrants, not " + size);
        }
        if (size > 65_536) {
            throw new IllegalArgumentException("a tournament has a limit of 65,536 entrants, not " + size);
        }
        return new Bracket(format, size, BracketLayout.of(format, size));
    }

    /** Returns the rules. */
    public TournamentFormat format() {
        return format;
    }

    /** Returns the number of entrants. */
    public int size() {
        return size;
    }

    /** Returns the fixtures round by round, top to bottom. Each comes after those that feed it. */
    public List<Fixture> fixtures() {
        return fixtures;
    }

    MatchRules rulesAt(Fixture fixture) {
        return format.matchRules(fixture.index() >= firstFinal);
    }

    Routes routes() {
        Routes made = routes;
        if (made == null) {
            made = new Routes(this);
            routes = made;
        }
        return made;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Bracket that && format.equals(that.format) && size == that.size;
    }

    @Override
    public int hashCode() {
        return Objects.hash(format, size);
    }

    @Override
    public String toString() {
        return format + ", " + size + " entrants";
    }
}
