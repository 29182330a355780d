package dev.houserules.scenarios.internal.games.middleearth.steps;

import dev.houserules.chance.Chance;
import dev.houserules.middleearth.Championship;
import dev.houserules.middleearth.ChampionshipResult;
import dev.houserules.middleearth.Fighter;
import dev.houserules.scenarios.internal.check.Scope;
import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.form.Names;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.games.middleearth.cast.Cast;
import dev.houserules.scenarios.internal.games.tournament.MatchKeys;
import dev.houserules.scenarios.internal.games.tournament.TournamentKeys;
import dev.houserules.scenarios.internal.games.tournament.TournamentResult;
import dev.houserules.scenarios.internal.source.FaultException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A scenario's tournament: among those of its entrants who are alive when it starts. */
public record TournamentSpec(
        TournamentKeys.Rules rules, Championship championship, List<Integer> entrants, Names names) {
    static final Key<Championship.Recovery> RECOVERY = Key.of(
            "recovery",
            ValueReaders.keyword(Championship.Recovery.class),
            "When wounds heal. The default, fair, is when two have fought a different number of duels.");
    static final Key<Championship.FirstStrike> FIRST_STRIKE = Key.of(
            "first-strike",
            ValueReaders.keyword(Championship.FirstStrike.class),
            "Who opens a match. The default is listed, or coin in a round robin.");
    public static final Key<Fields> TOURNAMENT = Key.of(
            "tournament",
            TournamentKeys.FORM.plus("a tournament", MatchKeys.FINAL, RECOVERY, FIRST_STRIKE),
            "Duels among the living, after the steps.");

    public static TournamentSpec read(Fields tournament, Cast cast, DuelSettings duels, Scope scope) {
        TournamentKeys.Rules rules =
                TournamentKeys.read(tournament, cast.names(), cast.names().all(), scope);
        Championship usual = duels.championship(rules.format());
        Championship opened =
                tournament.get(FIRST_STRIKE).map(usual::withFirstStrike).orElse(usual);
        Championship healed = tournament
                .get(RECOVERY)
                .flatMap(recovery ->
                        scope.faults().attempt(tournament.at(RECOVERY), () -> opened.withRecovery(recovery)))
                .orElse(opened);
        return new TournamentSpec(
                rules,
                healed.withShuffle(rules.shuffled()),
                rules.entrants().stream().map(cast.names()::indexOf).toList(),
                cast.names());
    }

    List<Fighter> living(World world) {
        List<Fighter> living = new ArrayList<>(entrants.size());
        for (int entrant : entrants) {
            if (world.fighters[entrant].isAlive()) {
                living.add(world.fighters[entrant]);
            }
        }
        return living;
    }

    /** Throws {@link FaultException} past the limit of work. */
    public TournamentResult play(World world, Championship.@Nullable Listener listener) {
        List<Fighter> living = living(world);
        if (living.size() < 2) {
            return new TournamentResult(
                    rules.format(),
                    Optional.empty(),
                    living.stream().findFirst().map(Fighter::name),
                    Optional.empty());
        }
        ChampionshipResult result = fight(world, living, listener);
        return new TournamentResult(
                rules.format(),
                Optional.of(result.tournament()),
                Optional.of(result.champion().name()),
                Optional.empty());
    }

    /** Plays as {@link #play} does, but gives only the champion's place in the cast, or -1 if nobody is left to enter. */
    public int playForTitle(World world) {
        List<Fighter> living = living(world);
        return living.isEmpty()
                ? -1
                : names.indexOf((living.size() == 1
                                ? living.get(0)
                                : fight(world, living, null).champion())
                        .name());
    }

    private ChampionshipResult fight(World world, List<Fighter> living, Championship.@Nullable Listener listener) {
        Chance chance = world.chance.fork("tournament");
        ChampionshipResult result = world.working(
                rules.at(),
                () -> listener == null
                        ? championship.play(living, chance)
                        : championship.play(living, chance, listener),
                ChampionshipResult::work);
        for (Fighter after : result.fighters()) {
            world.fighters[names.indexOf(after.name())] = after;
        }
        return result;
    }
}
