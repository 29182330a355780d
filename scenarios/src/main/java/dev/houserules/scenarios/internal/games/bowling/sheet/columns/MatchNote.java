package dev.houserules.scenarios.internal.games.bowling.sheet.columns;

import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Words;
import java.util.Optional;

/**
 * A forfeit or a postponement, where it is written.
 *
 * @param isOfOneGame whether it stands in the place of a score, and not of a whole row's
 */
public record MatchNote(Node at, Kind kind, boolean isOfOneGame) {
    /** Each is named by the word that is written for it. */
    public enum Kind {
        FORFEIT,
        POSTPONED
    }

    public static Optional<MatchNote> in(Node.Scalar cell, boolean isOfOneGame) {
        for (Kind kind : Kind.values()) {
            if (kind.name().equalsIgnoreCase(cell.text())) {
                return Optional.of(new MatchNote(cell, kind, isOfOneGame));
            }
        }
        return Optional.empty();
    }

    /** The word, for a message. */
    public String shown() {
        return "`" + Words.code(kind) + "`";
    }
}
