package dev.houserules.scenarios.internal.games.middleearth;

import dev.houserules.brackets.TournamentFormat;
import dev.houserules.middleearth.Championship;
import dev.houserules.middleearth.Critical;
import dev.houserules.middleearth.Duel;
import dev.houserules.middleearth.Fighter;
import dev.houserules.scenarios.internal.form.Fields;
import java.util.Optional;

/** A scenario's {@code rules}, which hold for every duel in it. */
record DuelSettings(int minDamage, Critical critical) {
    static DuelSettings read(Fields scenario) {
        Optional<Fields> rules = scenario.get(MiddleEarthKeys.RULES);
        return new DuelSettings(
                rules.flatMap(keys -> keys.get(MiddleEarthKeys.MIN_DAMAGE)).orElse(1),
                rules.flatMap(keys -> keys.get(MiddleEarthKeys.CRITICAL)).orElse(Critical.DOUBLE));
    }

    Duel duel(Fighter first, Fighter second) {
        return Duel.between(first, second).withMinDamage(minDamage).withCritical(critical);
    }

    Championship championship(TournamentFormat format) {
        return Championship.of(format).withMinDamage(minDamage).withCritical(critical);
    }
}
