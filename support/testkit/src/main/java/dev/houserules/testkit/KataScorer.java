package dev.houserules.testkit;

import dev.houserules.testkit.ScorerFailure.Reason;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;

/** Plays games on a class with {@code roll} and {@code score}, and watches for the faults that only such a class can have. */
final class KataScorer<G> implements Function<int[], Reply> {
    private final Supplier<? extends G> newGame;
    private final ObjIntConsumer<? super G> roll;
    private final ToIntFunction<? super G> score;

    /** Another legal game, bowled ball for ball beside each one to expose state that they share. */
    private final int[] rival;

    private boolean hasPlayed;

    KataScorer(
            Supplier<? extends G> newGame,
            ObjIntConsumer<? super G> roll,
            ToIntFunction<? super G> score,
            int[] rival) {
        this.newGame = newGame;
        this.roll = roll;
        this.score = score;
        this.rival = rival;
    }

    @Override
    public Reply apply(int[] counts) {
        if (!hasPlayed) {
            hasPlayed = true;
            // Only the first game starts clean, so this is the one chance to see state that is never reset.
            Reply before = JavaCandidate.ask(this::alone, new int[0]);
            JavaCandidate.ask(this::alone, rival);
            Reply after = JavaCandidate.ask(this::alone, new int[0]);
            if (!before.score().equals(after.score())) {
                return sharesState(
                        before.deed() + " for a new game, and " + after.deed() + " once another had been played");
            }
        }
        G game;
        int first;
        try {
            game = played(counts);
            first = score.applyAsInt(game);
        } catch (Throwable thrown) {
            return Reply.threw(thrown);
        }
        Reply again = JavaCandidate.ask(unused -> score.applyAsInt(game), counts);
        if (!again.is(first)) {
            return Reply.failed(
                    Reason.WRONG_SCORE, "gave " + first + ", and " + again.deed() + " when it was asked again");
        }
        // A scorer that throws on the rival game is not thereby sharing state.
        Reply beside = JavaCandidate.ask(this::besideRival, counts);
        return beside.is(first) || JavaCandidate.ask(this::alone, rival).score().isEmpty()
                ? again
                : sharesState(
                        "gave " + first + " for it alone, and " + beside.deed() + " while another game was in play");
    }

    private static Reply sharesState(String deed) {
        return Reply.failedInGeneral(Reason.WRONG_SCORE, deed + "; games must not share state, such as a static field");
    }

    private int alone(int[] counts) {
        return score.applyAsInt(played(counts));
    }

    private G played(int[] counts) {
        G game = newGame.get();
        for (int count : counts) {
            roll.accept(game, count);
        }
        return game;
    }

    private int besideRival(int[] counts) {
        G game = newGame.get();
        G other = newGame.get();
        for (int ball = 0; ball < Math.max(counts.length, rival.length); ball++) {
            if (ball < counts.length) {
                roll.accept(game, counts[ball]);
            }
            if (ball < rival.length) {
                roll.accept(other, rival[ball]);
            }
        }
        JavaCandidate.ask(unused -> score.applyAsInt(other), rival);
        return score.applyAsInt(game);
    }
}
