package dev.houserules.scenarios.internal.games.middleearth.steps;

import dev.houserules.chance.Chance;
import dev.houserules.middleearth.BattleResult;
import dev.houserules.middleearth.Fighter;
import dev.houserules.middleearth.IllegalStepException;
import dev.houserules.scenarios.internal.games.middleearth.cast.Cast;
import dev.houserules.scenarios.internal.run.play.PlaySettings;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.source.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;

/** The characters during one replay or trial. A step writes here only once it has succeeded. */
public final class World {
    /** As they were before the first step. */
    public final Fighter[] dealt;

    public final Fighter[] fighters;

    /** An entry for each battle step so far, which is empty if the step was refused. */
    public final List<Optional<BattleResult>> battles = new ArrayList<>();

    final Chance chance;
    private long work;

    public World(Cast cast, Chance chance) {
        this(cast.deal(chance), chance, 0);
    }

    /** Goes on from where earlier steps left the characters and the count of work. */
    public World(Fighter[] start, Chance chance, long work) {
        this.chance = chance;
        this.dealt = start;
        this.fighters = start.clone();
        this.work = work;
    }

    public long work() {
        return work;
    }

    /** Does something that counts against the limit of work, or refuses. */
    public <T> T working(Node at, Supplier<T> fighting, ToLongFunction<T> workDone) {
        try {
            if (work <= PlaySettings.MAX_WORK) {
                T result = fighting.get();
                work += workDone.applyAsLong(result);
                if (work <= PlaySettings.MAX_WORK) {
                    return result;
                }
            }
        } catch (IllegalStepException tooLong) {
            work = PlaySettings.MAX_WORK + 1;
        }
        throw new FaultException(at, "too-long", "the fighting is past the limit of 200,000,000 blows and dice");
    }

    boolean ranOutOfWork() {
        return work > PlaySettings.MAX_WORK;
    }
}
