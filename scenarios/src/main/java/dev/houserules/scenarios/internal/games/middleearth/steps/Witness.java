package dev.houserules.scenarios.internal.games.middleearth.steps;

import dev.houserules.chance.Chance;
import dev.houserules.middleearth.Battle;
import dev.houserules.middleearth.BattleResult;
import dev.houserules.middleearth.Duel;
import dev.houserules.middleearth.DuelResult;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Has one step's duel or battle fought, and keeps a log of it for the report. */
final class Witness {
    /** Keeps nothing, so any number of trials can share it. */
    static final Witness NOBODY = new Witness(false);

    private final boolean keepsLog;
    private @Nullable DuelLog duelLog;
    private @Nullable BattleLog battleLog;

    private Witness(boolean keepsLog) {
        this.keepsLog = keepsLog;
    }

    static Witness keepingLog() {
        return new Witness(true);
    }

    DuelResult watch(Duel duel, Chance chance) {
        if (!keepsLog) {
            return duel.fight(chance);
        }
        duelLog = new DuelLog();
        return duelLog.follow(duel, chance);
    }

    BattleResult watch(Battle battle, Chance chance) {
        if (!keepsLog) {
            return battle.fight(chance);
        }
        battleLog = new BattleLog(battle.sides());
        return battle.fight(chance, battleLog::add);
    }

    Optional<DuelLog> duelLog() {
        return Optional.ofNullable(duelLog);
    }

    Optional<BattleLog> battleLog() {
        return Optional.ofNullable(battleLog);
    }
}
