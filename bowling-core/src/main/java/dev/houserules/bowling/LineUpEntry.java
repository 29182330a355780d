package dev.houserules.bowling;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * One cell of a league's sheet: a score that was bowled, a blind or a vacancy. Immutable.
 *
 * <p>A negative score is refused with an {@link IllegalArgumentException}.
 */
public final class LineUpEntry {
    /** Where a score came from. */
    public enum Kind {
        /** It was really bowled. */
        BOWLED,
        /** It stands in for an absent bowler, and counts only for the team. */
        BLIND,
        /** It stands in for an empty place in the line-up, and counts only for the team. */
        VACANCY
    }

    private final Kind kind;
    private final Optional<String> bowler;
    private final Optional<String> team;
    private final OptionalInt score;

    private LineUpEntry(Kind kind, Optional<String> bowler, Optional<String> team, OptionalInt score) {
        this.kind = kind;
        this.bowler = bowler;
        this.team = team;
        this.score = score;
    }

    /** Returns a game that a bowler really bowled. */
    public static LineUpEntry bowled(String bowler, int score) {
        return new LineUpEntry(Kind.BOWLED, Optional.of(bowler), Optional.empty(), OptionalInt.empty())
                .withScore(score);
    }

    /** Returns a game of the team's own, such as a Baker game. It has no handicap, and is in no bowler's average. */
    public static LineUpEntry teamGame(String team, int score) {
        return new LineUpEntry(Kind.BOWLED, Optional.empty(), Optional.of(team), OptionalInt.empty()).withScore(score);
    }

    /** Returns a blind, which scores the bowler's average less {@link SeasonRules#blindLess()} and has the bowler's handicap. */
    public static LineUpEntry blind(String bowler) {
        return new LineUpEntry(Kind.BLIND, Optional.of(bowler), Optional.empty(), OptionalInt.empty());
    }

    /** Returns a vacancy, whose score and average are {@link SeasonRules#vacancy()}. */
    public static LineUpEntry vacancy(String team) {
        return new LineUpEntry(Kind.VACANCY, Optional.empty(), Optional.of(team), OptionalInt.empty());
    }

    /** Sets the score, which for a blind or a vacancy replaces the one that the rules give. */
    public LineUpEntry withScore(int pins) {
        return new LineUpEntry(kind, bowler, team, OptionalInt.of(SeasonRules.notNegative(pins, "a score")));
    }

    /** Sets the team that it counts for, as for a substitute. The default is the bowler's own. */
    public LineUpEntry withTeam(String name) {
        return new LineUpEntry(kind, bowler, Optional.of(name), score);
    }

    /** Returns where the score came from. */
    public Kind kind() {
        return kind;
    }

    /** Returns the bowler; empty for a vacancy and for a team's own game. */
    public Optional<String> bowler() {
        return bowler;
    }

    /** Returns the team; empty if it is left to the bowler's own. */
    public Optional<String> team() {
        return team;
    }

    /** Returns the score; empty if it is left to the rules. */
    public OptionalInt score() {
        return score;
    }

    private List<Object> values() {
        return List.of(kind, bowler, team, score);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof LineUpEntry that && values().equals(that.values());
    }

    @Override
    public int hashCode() {
        return values().hashCode();
    }

    @Override
    public String toString() {
        return bowler.map(name -> name + " ").orElse("")
                + kind.name().toLowerCase(Locale.ROOT)
                + (score.isPresent() ? " " + score.getAsInt() : "")
                + team.map(name -> " for " + name).orElse("");
    }
}
