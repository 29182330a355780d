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
 * @param deed what it did, in words that follow "it", such as "gave 11"
 * @param errors what a program wrote to standard error
 * @param isGeneral whether the fault has nothing to do with this game, so that no other need be tried
 */
record Reply(
        OptionalInt score,
        Reason reason,
        String deed,
        @Nullable Throwable thrown,
        String errors,
        boolean isGeneral) {
    static Reply gave(int score) {
        return new Reply(OptionalInt.of(score), Reason.WRONG_SCORE, "gave " + score, null, "", false);
    }

    static Reply threw(Throwable thrown) {
        return new Reply(OptionalInt.empty(), Reason.CRASH, "threw " + thrown, thrown, "", false);
    }

    static Reply failed(Reason reason, String deed) {
        return new Reply(OptionalInt.empty(), reason, deed, null, "", false);
    }

    static Reply failedInGeneral(Reason reason, String deed) {
        return new Reply(OptionalInt.empty(), reason, deed, null, "", true);
    }

    static Reply timedOut(Duration limit) {
        return failed(Reason.TIMEOUT, "had not finished after " + seconds(limit) + ", so it may be in an endless loop");
    }

    static Reply tooSlow(int games, Duration limit) {
        return failedInGeneral(
                Reason.TIMEOUT,
                "ran out of time, as it scores only " + games + " games in " + seconds(limit)
                        + "; this game is not to blame, so raise the timeout");
    }

    static String quoted(String line) {
        return "`" + (line.length() > 60 ? line.substring(0, 60) + "…" : line) + "`";
    }

    private static String seconds(Duration time) {
        return BigDecimal.valueOf(time.toMillis(), 3).stripTrailingZeros().toPlainString() + " s";
    }

    Reply withDeed(String text) {
        return new Reply(score, reason, text, thrown, errors, isGeneral);
    }

    Reply withErrors(String text) {
        return new Reply(score, reason, deed, thrown, text, isGeneral);
    }

    /** Whether it threw as validation does. Running out of stack or memory is no refusal. */
    boolean isRefusal() {
        return thrown instanceof Exception || thrown instanceof AssertionError;
    }

    boolean is(int expected) {
        return score.isPresent() && score.getAsInt() == expected;
    }
}
