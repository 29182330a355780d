package dev.houserules.brackets;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * A {@link Competition} as plain values, which a library such as Jackson can store with no annotations. Each {@link Match} and
 * {@link Standing} comes back with it.
 *
 * <pre>{@code
 * SavedCompetition saved = SavedCompetition.of(cup);
 * List<Standing<String>> table = saved.restore().table();
 * }</pre>
 *
 * @param version of the stored form, which is 1
 * @param kind {@code tournament}, {@code league} or {@code swiss}
 * @param format the words of a tournament's {@link TournamentFormat}, or of the others' {@link TableRules}
 * @param length the rounds of a Swiss event, or the legs of a league that has a set number; otherwise 0
 * @param entrants their names, as listed
 * @param history its {@link Competition#history}
 */
public record SavedCompetition(
        int version, String kind, String format, int length, List<String> entrants, List<CompetitionEvent> history) {
    private static final String TOURNAMENT = "tournament";
    private static final String LEAGUE = "league";
    private static final String SWISS = "swiss";

    /** Copies the lists. An unknown version, or a name that is listed twice, is refused with an {@link IllegalArgumentException}. */
    public SavedCompetition {
        if (version != 1) {
            throw new IllegalArgumentException(
                    "this saved competition has version " + version + ", and this release reads only version 1");
        }
        requireNonNull(kind, "a saved competition needs its kind");
        requireNonNull(format, "a saved competition needs its format");
        entrants = List.copyOf(requireNonNull(entrants, "a saved competition needs its entrants"));
        history = List.copyOf(requireNonNull(history, "a saved competition needs its history"));
        Set<String> seen = new HashSet<>();
        for (String name : entrants) {
            if (!seen.add(name)) {
                throw new IllegalArgumentException(
                        "two entrants are saved as `" + name + "`; give each a name of its own");
            }
        }
    }

    /** Saves a competition whose entrants are names. */
    public static SavedCompetition of(Competition<String> competition) {
        return of(competition, name -> name);
    }

    /** Saves a competition of any entrants, each under a name or an id of its own. */
    public static <E> SavedCompetition of(Competition<E> competition, Function<? super E, String> nameOf) {
        List<String> names = competition.entrants().stream().map(nameOf).collect(Collectors.toList());
        List<CompetitionEvent> history = competition.history();
        if (competition instanceof Tournament<E> cup) {
            return new SavedCompetition(1, TOURNAMENT, cup.bracket().format().toString(), 0, names, history);
        }
        if (competition instanceof FixtureList<E> league) {
            return new SavedCompetition(
                    1, LEAGUE, league.rules().toString(), league.legs().orElse(0), names, history);
        }
        if (competition instanceof Swiss<E> swiss) {
            return new SavedCompetition(1, SWISS, swiss.rules().toString(), swiss.rounds(), names, history);
        }
        throw new IllegalArgumentException("only a Tournament, a FixtureList or a Swiss event can be saved");
    }

    /**
     * Returns a competition of the same class and in the same state, whose entrants are the names.
     *
     * @throws IllegalArgumentException if the kind or the format is unknown, or at the first event that does not fit
     */
    public Competition<String> restore() {
        return restore(name -> name);
    }

    /** As {@link #restore()}, with the entrant that each name stands for. */
    public <E> Competition<E> restore(Function<String, ? extends E> entrantNamed) {
        List<E> found = new ArrayList<>();
        for (String name : entrants) {
            found.add(requireNonNull(entrantNamed.apply(name), "no entrant is named `" + name + "`"));
        }
        Competition<E> competition = switch (kind) {
            case TOURNAMENT -> Tournament.start(TournamentFormat.parse(format), found);
            case LEAGUE ->
                length == 0
                        ? FixtureList.start(TableRules.parse(format), found)
                        : FixtureList.start(TableRules.parse(format), found, length);
            case SWISS -> Swiss.start(TableRules.parse(format), found, length);
            default ->
                throw new IllegalArgumentException(
                        "a saved competition is a tournament, a league or swiss, not `" + kind + "`");
        };
        competition.replay(history);
        return competition;
    }
}
