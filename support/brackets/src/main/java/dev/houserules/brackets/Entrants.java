package dev.houserules.brackets;

import dev.houserules.brackets.IllegalResultException.Reason;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Finds an entrant's position: that of the very object, or else of an equal one, or else of a {@link NamedEntrant} of its name. */
final class Entrants {
    private static final int SEVERAL = -1;

    private final List<?> all;
    private final Object where;
    private final IdentityHashMap<Object, Integer> positions = new IdentityHashMap<>();

    /** A refusal names them as {@code where}. */
    Entrants(List<?> all, Object where) {
        this.all = all;
        this.where = where;
        for (int i = 0; i < all.size(); i++) {
            positions.merge(all.get(i), i, (one, other) -> SEVERAL);
        }
    }

    int positionOf(Object entrant) {
        Integer position = positions.get(entrant);
        if (position != null) {
            return single(entrant, position);
        }
        for (Predicate<Object> test :
                List.<Predicate<Object>>of(entrant::equals, other -> isNamesake(entrant, other))) {
            int[] found = IntStream.range(0, all.size())
                    .filter(i -> test.test(all.get(i)))
                    .toArray();
            if (found.length > 0) {
                return single(entrant, found.length == 1 ? found[0] : SEVERAL);
            }
        }
        throw new IllegalResultException(Reason.UNKNOWN_ENTRANT, entrant + " is not playing in " + where);
    }

    private int single(Object entrant, int position) {
        if (position == SEVERAL) {
            throw new IllegalResultException(
                    Reason.AMBIGUOUS_ENTRANT,
                    entrant
                            + (where instanceof Match
                                    ? " could be either side of " + where + "; record Outcome.FIRST_WINS or SECOND_WINS"
                                    : " could be more than one entrant; pass the very object that was entered"));
        }
        return position;
    }

    private static boolean isNamesake(Object one, Object other) {
        return one instanceof NamedEntrant named
                && other instanceof NamedEntrant otherNamed
                && named.name().equals(otherNamed.name());
    }
}
