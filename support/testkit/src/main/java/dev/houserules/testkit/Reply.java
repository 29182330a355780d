package dev.houserules.testkit;

import dev.houserules.testkit.ScorerFailure.Reason;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * What a scorer did with one game.
 *
 * @param reason why it failed, if the score is not the right one
 * @param deed what it did, to follow the word "it"
 * @param errors what a program wrote to standard error
 */
record Reply(
        OptionalInt score,
        Reason reason,
        String deed,
        @Nullable Throwable thrown,
        String errors) {
    static Reply gave(int score) {
        return new Reply(OptionalInt.of(score), Reason.WRONG_SCORE, "gave " + score, null, "");
    }

    static Reply threw(Throwable thrown) {
        return new Reply(OptionalInt.empty(), Reason.CRASH, "threw " + thrown, thrown, "");
    }

    static Reply failed(Reason reason, String deed) {
        return new Reply(OptionalInt.empty(), reason, deed, null, "");
    }

    static Reply timedOut(Duration limit) {
        String seconds =
                BigDecimal.valueOf(limit.toMillis(), 3).stripTrailingZeros().toPlainString();
        return failed(Reason.TIMEOUT, "had not finished after " + seconds + " s, so it may be in an endless loop");
    }

    Reply withErrors(String text) {
        return new Reply(score, reason, deed, thrown, text);
    }

    boolean is(int expected) {
        return score.isPresent() && score.getAsInt() == expected;
    }
}
