package dev.houserules.brackets;

/** Where one side of a {@link Fixture} comes from. */
public sealed interface Source {
    /**
     * An entrant who has not played yet.
     *
     * @param index the position in the list of entrants, from 0
     */
    record Entrant(int index) implements Source {}

    /**
     * The winner of an earlier fixture.
     *
     * @param fixture its {@link Fixture#index}
     */
    record WinnerOf(int fixture) implements Source {}

    /**
     * The loser of an earlier fixture.
     *
     * @param fixture its {@link Fixture#index}
     */
    record LoserOf(int fixture) implements Source {}
}
