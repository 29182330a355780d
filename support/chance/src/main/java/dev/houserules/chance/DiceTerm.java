package dev.houserules.chance;

/**
 * Some dice of one size, read by one rule.
 *
 * @param factor what their total is multiplied by; negative if it is subtracted
 */
record DiceTerm(int count, int sides, DiceRule rule, int factor) implements Comparable<DiceTerm> {
    /** Whether these are dice that are only added or subtracted, as in {@code 2d6}. */
    boolean isPlain() {
        return rule instanceof DiceRule.Plain && Math.abs(factor) == 1;
    }

    /** Whether more dice of this kind can join the term. Two throws of {@code 4d6kh3} are not {@code 8d6kh3}. */
    boolean canGrow() {
        return rule.diceInAPart() == 1;
    }

    int parts() {
        return canGrow() ? count : 1;
    }

    long min() {
        return (long) parts() * factor * (factor > 0 ? rule.min(sides) : rule.max(sides));
    }

    long max() {
        return (long) parts() * factor * (factor > 0 ? rule.max(sides) : rule.min(sides));
    }

    double mean() {
        return rule.mean(sides) * parts() * factor;
    }

    int roll(Chance chance) {
        int total = 0;
        if (isPlain()) {
            // A higher draw is always a higher total, so a subtracted die counts down. Stored scenarios depend on that.
            for (int die = 0; die < count; die++) {
                total += chance.below(sides);
            }
            return total + (factor > 0 ? count : -count * sides);
        }
        for (int part = parts(); part > 0; part--) {
            total += rule.roll(sides, chance);
        }
        return total * factor;
    }

    /** The order of throwing: the largest dice first. Terms that compare as equal differ at most in their number of parts. */
    @Override
    public int compareTo(DiceTerm other) {
        if (sides != other.sides) {
            return other.sides - sides;
        }
        if (rule.equals(other.rule)) {
            return other.factor - factor;
        }
        int larger = other.rule.diceInAPart() - rule.diceInAPart();
        return larger != 0 ? larger : rule.toString().compareTo(other.rule.toString());
    }

    DiceTerm withCount(int newCount) {
        return new DiceTerm(newCount, sides, rule, factor);
    }

    @Override
    public String toString() {
        return (factor < 0 ? "-" : "+") + count + "d" + (rule instanceof DiceRule.Fudge ? "" : sides) + rule
                + (Math.abs(factor) == 1 ? "" : "*" + Math.abs(factor));
    }
}
