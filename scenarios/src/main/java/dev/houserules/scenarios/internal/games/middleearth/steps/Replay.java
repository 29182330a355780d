package dev.houserules.scenarios.internal.games.middleearth.steps;

import dev.houserules.brackets.Match;
import dev.houserules.chance.Chance;
import dev.houserules.middleearth.BattleEvent;
import dev.houserules.middleearth.BattleResult;
import dev.houserules.middleearth.Blow;
import dev.houserules.middleearth.Championship;
import dev.houserules.middleearth.Duel;
import dev.houserules.middleearth.DuelResult;
import dev.houserules.middleearth.Fighter;
import dev.houserules.scenarios.internal.games.tournament.TournamentResult;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.FaultException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Plays a script once, and keeps what a report needs. */
public final class Replay implements Championship.Listener {
    /** Of the steps, and of the tournament. No reader wants more told, and each log has a size. */
    private static final int MOST_LOGS = 256;

    private final World world;
    private final List<DuelLog> tournamentDuels = new ArrayList<>();
    private final EncounterScript script;

    private @Nullable DuelLog current;
    private int stepLogs;

    public Replay(EncounterScript script, Chance chance) {
        this(script, new World(script.cast(), chance));
    }

    public Replay(EncounterScript script, World world) {
        this.script = script;
        this.world = world;
    }

    public Story play() {
        List<StepResult> steps = new ArrayList<>();
        script.steps().forEach(step -> steps.add(play(step)));
        Optional<TournamentResult> tournament = script.tournament().map(this::play);
        return new Story(
                List.of(world.dealt),
                List.copyOf(steps),
                tournament,
                List.copyOf(tournamentDuels),
                List.of(world.fighters));
    }

    private StepResult play(Step step) {
        List<Fighter> before =
                step.actors().stream().map(actor -> world.fighters[actor]).toList();
        Witness witness = (step.isFight() || step.battle().isPresent()) && stepLogs++ < MOST_LOGS
                ? Witness.keepingLog()
                : Witness.NOBODY;
        Optional<DuelResult> fight = Optional.empty();
        Optional<Fault> refusal = Optional.empty();
        try {
            fight = step.apply(world, witness);
        } catch (FaultException e) {
            refusal = Optional.of(e.fault());
        }
        List<Fighter> changed = new ArrayList<>();
        for (int i = 0; i < before.size(); i++) {
            Fighter now = world.fighters[step.actors().get(i)];
            if (!now.equals(before.get(i))) {
                changed.add(now);
            }
        }
        Optional<BattleResult> battle = step.battle().flatMap(fought -> world.battles.get(world.battles.size() - 1));
        return new StepResult(
                step.summary(),
                changed,
                fight,
                fight.flatMap(result -> witness.duelLog()),
                battle,
                battle.flatMap(result -> witness.battleLog()),
                refusal);
    }

    private TournamentResult play(TournamentSpec tournament) {
        try {
            return tournament.play(world, this);
        } catch (FaultException e) {
            tournamentDuels.clear();
            return TournamentResult.refused(tournament.rules().format(), e.fault());
        }
    }

    @Override
    public void duelStarts(Match<Fighter> match, Duel duel, boolean recovered) {
        current = tournamentDuels.size() < MOST_LOGS ? new DuelLog() : null;
        if (current != null) {
            current.start(match, duel, recovered);
        }
    }

    @Override
    public void blow(Blow blow) {
        if (current != null) {
            current.add(blow);
        }
    }

    @Override
    public void event(BattleEvent event) {
        if (current != null) {
            current.add(event);
        }
    }

    @Override
    public void duelEnds(DuelResult result) {
        if (current != null) {
            current.end(result);
            tournamentDuels.add(current);
        }
    }
}
