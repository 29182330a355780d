package dev.houserules.middleearth;

import static java.util.Objects.requireNonNull;

/** The settings that hold for both sides of a duel. */
record DuelRules(int minDamage, Critical critical) {
    static final DuelRules USUAL = new DuelRules(1, Critical.DOUBLE);

    DuelRules withMinDamage(int least) {
        return new DuelRules(Limits.value("min-damage", least, 0), critical);
    }

    DuelRules withCritical(Critical rule) {
        return new DuelRules(minDamage, requireNonNull(rule));
    }
}
