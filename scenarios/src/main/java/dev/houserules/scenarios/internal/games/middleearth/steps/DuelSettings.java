package dev.houserules.scenarios.internal.games.middleearth.steps;

import dev.houserules.brackets.TournamentFormat;
import dev.houserules.middleearth.Championship;
import dev.houserules.middleearth.Critical;
import dev.houserules.middleearth.Duel;
import dev.houserules.middleearth.Fighter;
import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Form;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.form.ValueReaders;
import java.util.Optional;

/** A scenario's {@code rules}, which hold for every duel in it. */
public record DuelSettings(int minDamage, Critical critical) {
    public static final Key<Integer> MIN_DAMAGE = Key.of(
            "min-damage",
            ValueReaders.whole(0, 100_000),
            "The least that a hit takes. The default is 1; 0 allows stalemates.");
    static final Key<Critical> CRITICAL = Key.of(
            "critical",
            ValueReaders.keyword(Critical.class),
            "A critical hit counts the attack roll twice (double, the default) or throws its dice twice (double-dice).");
    public static final Key<Fields> RULES =
            Key.of("rules", Form.of("rules", MIN_DAMAGE, CRITICAL), "House rules for duels.");

    public static DuelSettings read(Fields scenario) {
        Optional<Fields> rules = scenario.get(RULES);
        return new DuelSettings(
                rules.flatMap(keys -> keys.get(MIN_DAMAGE)).orElse(1),
                rules.flatMap(keys -> keys.get(CRITICAL)).orElse(Critical.DOUBLE));
    }

    Duel duel(Fighter first, Fighter second) {
        return Duel.between(first, second).withMinDamage(minDamage).withCritical(critical);
    }

    public Championship championship(TournamentFormat format) {
        return Championship.of(format).withMinDamage(minDamage).withCritical(critical);
    }
}
