package dev.houserules.middleearth;

import java.util.Optional;
import java.util.stream.Stream;

/** Conditions, regeneration, drain and inflicts, written as anyone's effect is. */
final class BuiltInEffects {
    /** A share such as 29% of 100 comes out a hair short as a double, and must not be rounded down for that. */
    static final double HAIR = 1e-9;

    private BuiltInEffects() {}

    static int roundedDown(int amount, double share) {
        return share == 1 ? amount : (int) (amount * share + HAIR);
    }

    static Effect[] afterHit(Offence offence) {
        return Stream.<Effect>concat(
                        offence.drain() > 0 ? Stream.of(new Drain(offence.drain())) : Stream.of(),
                        offence.inflicts().entrySet().stream()
                                .map(each -> new Infliction(each.getKey(), each.getValue())))
                .toArray(Effect[]::new);
    }

    /** A condition that the bearer has. It remembers one more than the turns that are left, so that 0 can mean it has ended. */
    record Affliction(Condition condition) implements Effect {
        static int fresh(Condition condition) {
            return condition.turns().orElse(0) + 1;
        }

        @Override
        public void upkeep(Bearer bearer) {
            if (condition.turns().isPresent()) {
                bearer.remember(bearer.memory() - 1);
            }
            if (bearer.memory() > 0 && bearer.isAlive()) {
                bearer.hurt(condition.damage().roll(bearer.chance()));
            }
        }

        @Override
        public Optional<Condition> condition(Bearer bearer) {
            return Optional.of(condition);
        }

        @Override
        public String toString() {
            return condition.name();
        }
    }

    record Regeneration() implements Effect {
        @Override
        public void upkeep(Bearer bearer) {
            bearer.heal(bearer.fighter().regenerate());
        }

        @Override
        public String toString() {
            return "regeneration";
        }
    }

    record Drain(double share) implements Effect {
        @Override
        public void hit(Bearer bearer, Combatant target, int lost) {
            bearer.heal(roundedDown(lost, share));
        }

        @Override
        public String toString() {
            return "drain";
        }
    }

    record Infliction(Condition condition, double chance) implements Effect {
        @Override
        public void hit(Bearer bearer, Combatant target, int lost) {
            if (target.isAlive() && bearer.chance().happens(chance)) {
                target.inflict(condition);
            }
        }
    }
}
