package dev.houserules.brackets;

import dev.houserules.brackets.IllegalResultException.Reason;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Finds an entrant's position: that of the very object, or else of an equal one, or else of a {@link NamedEntrant} of its name. */
final class Entrants {
    private static final int NONE = -1;
    private static final int SEVERAL = -2;

    private final List<?> all;
    private final Map<Object, Integer> byIdentity;

    /** These two are null until they are needed, since hashing an entrant may be slow. */
    private @Nullable Map<Object, Integer> byValue;

    private @Nullable Map<Object, Integer> byName;

    Entrants(List<?> all) {
        this.all = all;
        this.byIdentity = index(new IdentityHashMap<>(), UnaryOperator.identity());
    }

    /** Whether an entrant is the first side of a match, rather than the second. */
    static boolean isFirst(Object entrant, Match<?> match) {
        int side = search(List.of(match.first(), match.second()), entrant);
        if (side == NONE) {
            throw new IllegalResultException(Reason.UNKNOWN_ENTRANT, entrant + " is not playing in " + match);
        }
        if (side == SEVERAL) {
            throw new IllegalResultException(
                    Reason.AMBIGUOUS_ENTRANT,
                    entrant + " could be either side of " + match + "; record Outcome.FIRST_WINS or SECOND_WINS");
        }
        return side == 0;
    }

    boolean has(Object entrant) {
        return lookUp(entrant) >= 0 || search(all, entrant) >= 0;
    }

    int positionOf(Object entrant) {
        int position = lookUp(entrant);
        if (position < 0) {
            // An index misses an entrant that has changed since, or that has equals but no hashCode.
            position = search(all, entrant);
        }
        if (position == NONE) {
            throw new IllegalResultException(Reason.UNKNOWN_ENTRANT, entrant + " is not playing in this tournament");
        }
        if (position == SEVERAL) {
            throw new IllegalResultException(
                    Reason.AMBIGUOUS_ENTRANT,
                    entrant + " could be more than one entrant; pass the very object that was entered");
        }
        return position;
    }

    private int lookUp(Object entrant) {
        int position = byIdentity.getOrDefault(entrant, NONE);
        if (position != NONE) {
            return position;
        }
        if (byValue == null) {
            byValue = index(new HashMap<>(), UnaryOperator.identity());
        }
        position = byValue.getOrDefault(entrant, NONE);
        if (position != NONE || !(entrant instanceof NamedEntrant named)) {
            return position;
        }
        if (byName == null) {
            byName = index(new HashMap<>(), each -> each instanceof NamedEntrant other ? other.name() : List.of());
        }
        position = byName.getOrDefault(named.name(), NONE);
        return position >= 0 && isNamesake(entrant, all.get(position)) ? position : NONE;
    }

    private Map<Object, Integer> index(Map<Object, Integer> positions, UnaryOperator<Object> key) {
        for (int i = 0; i < all.size(); i++) {
            positions.merge(key.apply(all.get(i)), i, (one, other) -> SEVERAL);
        }
        return positions;
    }

    @SuppressWarnings("ReferenceEquality") // The very object comes before an equal one.
    private static int search(List<?> among, Object entrant) {
        int position = search(among, entrant, (one, other) -> one == other);
        if (position == NONE) {
            position = search(among, entrant, Object::equals);
        }
        return position == NONE ? search(among, entrant, Entrants::isNamesake) : position;
    }

    private static int search(List<?> among, Object entrant, BiPredicate<Object, Object> same) {
        int position = NONE;
        for (int i = 0; i < among.size(); i++) {
            if (same.test(entrant, among.get(i))) {
                position = position == NONE ? i : SEVERAL;
            }
        }
        return position;
    }

    private static boolean isNamesake(Object one, Object other) {
        return one instanceof NamedEntrant named
                && other instanceof NamedEntrant otherNamed
                && named.name().equals(otherNamed.name());
    }
}
