package dev.houserules.chance;

/**
 * Some dice of one size, whose total is added or subtracted.
 *
 * @param factor 1, or -1 if the total is subtracted
 */
record DiceTerm(int count, int sides, int factor) implements Comparable<DiceTerm> {
    int min() {
        return count * Math.min(factor, factor * sides);
    }

    int max() {
        return count * Math.max(factor, factor * sides);
    }

    /** A higher draw is always a higher total, so a subtracted die counts down. Stored scenarios depend on that. */
    int roll(Chance chance) {
        int total = min();
        for (int die = 0; die < count; die++) {
            total += chance.below(sides);
        }
        return total;
    }

    /** The order of throwing: the largest dice first. Terms that compare as equal can be joined. */
    @Override
    public int compareTo(DiceTerm other) {
        return sides != other.sides ? other.sides - sides : other.factor - factor;
    }

    DiceTerm withCount(int newCount) {
        return new DiceTerm(newCount, sides, factor);
    }

    @Override
    public String toString() {
        return (factor < 0 ? "-" : "+") + count + "d" + sides;
    }
}
