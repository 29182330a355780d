package dev.houserules.cli.console;

import static com.google.common.base.Preconditions.checkArgument;

import dev.houserules.bowling.BowlingGame;
import dev.houserules.bowling.Notation;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The alley's {@code fix Ana 3 7/}: whose game, which frame, and its new balls. A lone player needs no name. */
record FrameFix(int player, int frame, String balls) {
    private static final Pattern FIX = Pattern.compile("(?i)fix(?: ++|$)(.*)");
    private static final Pattern FRAME_AND_BALLS = Pattern.compile("(?i) *(?:frame +)?(\\d{1,9}):? ++(.+)");
    private static final Pattern LEAVES = Pattern.compile("(?i)leaves? *+(.+)");

    static boolean isAskedFor(String answer) {
        return FIX.matcher(answer).matches();
    }

    static FrameFix parse(String answer, List<String> names) {
        String rest = FIX.matcher(answer).replaceFirst("$1");
        // The longest name wins, so that Ana 2 is not taken for Ana's second frame.
        int player = IntStream.range(0, names.size())
                .filter(i -> rest.regionMatches(
                        true, 0, names.get(i) + " ", 0, names.get(i).length() + 1))
                .boxed()
                .max(Comparator.comparingInt(i -> names.get(i).length()))
                .orElse(-1);
        Matcher parts = FRAME_AND_BALLS.matcher(
                player < 0 ? rest : rest.substring(names.get(player).length()));
        checkArgument(
                (player >= 0 || names.size() == 1) && parts.matches(),
                "Type fix, the player, the frame and its balls, as in fix %s 3 7/",
                names.get(0));
        return new FrameFix(Math.max(0, player), Integer.parseInt(parts.group(1)), parts.group(2));
    }

    BowlingGame applyTo(BowlingGame game) {
        Matcher leaves = LEAVES.matcher(balls);
        return leaves.matches()
                ? Notation.LEAVES.replaceFrame(game, frame, leaves.group(1))
                : Notation.guess(game.rules(), balls).replaceFrame(game, frame, balls);
    }
}
