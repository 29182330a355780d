package dev.houserules.scenarios.internal.middleearth;

import dev.houserules.brackets.Match;
import dev.houserules.chance.Chance;
import dev.houserules.middleearth.Blow;
import dev.houserules.middleearth.Championship;
import dev.houserules.middleearth.Duel;
import dev.houserules.middleearth.DuelResult;
import dev.houserules.middleearth.Fighter;
import dev.houserules.scenarios.internal.check.Checks;
import dev.houserules.scenarios.internal.keys.Names;
import dev.houserules.scenarios.internal.read.Fault;
import dev.houserules.scenarios.internal.read.FaultException;
import dev.houserules.scenarios.internal.tournament.TournamentResult;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Plays a saga once, checking as it goes and keeping what a report needs. */
final class Replay implements Championship.Listener {
    /** Of the steps, and of the tournament. No reader wants more told, and each log has a size. */
    private static final int MOST_LOGS = 256;

    final World world;
    final List<DuelLog> tournamentDuels = new ArrayList<>();
    private final EncounterScript script;
    private final Checks checks;

    /** By character, the number of the step that killed it: a list of the living a step would be a snapshot. */
    private final int[] diedAt;

    private @Nullable DuelLog current;
    private int stepLogs;

    Replay(EncounterScript script, Chance chance, Checks checks) {
        this.script = script;
        this.checks = checks;
        this.world = new World(script.cast(), chance);
        this.diedAt = new int[world.fighters.length];
        Arrays.fill(diedAt, Integer.MAX_VALUE);
    }

    List<StepResult> playSteps() {
        List<StepResult> plays = new ArrayList<>();
        script.steps().forEach(step -> plays.add(play(step, plays.size() + 1)));
        return plays;
    }

    private StepResult play(Step step, int number) {
        List<Fighter> before =
                step.actors().stream().map(actor -> world.fighters[actor]).toList();
        DuelLog log = step.isFight() && stepLogs++ < MOST_LOGS ? new DuelLog() : null;
        Optional<DuelResult> fight = Optional.empty();
        Optional<Fault> refusal = Optional.empty();
        try {
            fight = step.apply(world, log);
        } catch (FaultException e) {
            refusal = Optional.of(e.fault());
        }
        List<Fighter> changed = new ArrayList<>();
        for (int actor : step.actors()) {
            if (!before.contains(world.fighters[actor])) {
                changed.add(world.fighters[actor]);
                diedAt[actor] = world.fighters[actor].isAlive() ? Integer.MAX_VALUE : number;
            }
        }
        Names names = script.cast().names();
        StepResult play = new StepResult(
                step.summary(),
                changed,
                fight,
                fight.isPresent() ? Optional.ofNullable(log) : Optional.empty(),
                refusal,
                () -> IntStream.range(0, diedAt.length)
                        .filter(i -> diedAt[i] > number)
                        .mapToObj(names.all()::get)
                        .toList(),
                name -> world.fighters[names.indexOf(name)]);
        step.expect().check(play, refusal, "step " + number, checks);
        return play;
    }

    TournamentResult play(TournamentSpec contest) {
        TournamentResult play;
        try {
            play = contest.play(world, this);
        } catch (FaultException e) {
            tournamentDuels.clear();
            play = TournamentResult.refused(contest.rules().format(), e.fault());
        }
        contest.rules().expect().check(play, play.refusal(), "tournament", checks);
        return play;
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
    public void duelEnds(DuelResult result) {
        if (current != null) {
            current.end(result);
            tournamentDuels.add(current);
        }
    }
}
