package dev.houserules.cli.console;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Strings;
import dev.houserules.bowling.BowlingGame;
import dev.houserules.bowling.Pins;
import dev.houserules.bowling.RuleSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Pictures of the pins. */
final class PinDeck {
    private static final List<String> TEN = List.of("7 8 9 A", " 4 5 6", "  2 3", "   1");
    private static final List<String> FIVE = List.of("1   5", " 2 4", "  3");
    private static final int LANE = 36;

    private PinDeck() {}

    static List<String> picture(BowlingGame game) {
        Optional<Pins> standing = game.standing();
        return (hasFivePins(game) ? FIVE : TEN)
                .stream()
                        .map(row -> "    "
                                + row.chars()
                                        .mapToObj(c -> c == ' '
                                                ? " "
                                                : standing.map(pins ->
                                                                pins.contains(Character.digit(c, 11)) ? "●" : "·")
                                                        .orElse("?"))
                                        .collect(joining()))
                        .toList();
    }

    /** A ball rolls down the lane, seen from above, and the pins scatter. */
    static List<String> opening() {
        List<String> standing = List.of("      o", "  o o  ", "o   o o", "  o o  ", "      o");
        List<String> flying = List.of("  \\   o  /", " o   *  -o", "  * ● *  o", " o   *  -o", "  /   o  \\");
        List<String> pictures = new ArrayList<>();
        for (int at = 0; at < LANE; at += 2) {
            pictures.add(lane(standing, at, ""));
        }
        pictures.addAll(Collections.nCopies(4, lane(flying, -1, "")));
        pictures.addAll(Collections.nCopies(10, lane(Collections.nCopies(5, ""), -1, "S T R I K E !")));
        return pictures;
    }

    private static String lane(List<String> pins, int ball, String cry) {
        String gutter = "  " + "═".repeat(LANE + 12) + "\n";
        StringBuilder picture = new StringBuilder("\n  HOUSE RULES BOWLING   (Enter skips)\n\n").append(gutter);
        for (int row = 0; row < pins.size(); row++) {
            String boards = row != 2 ? "" : ball >= 0 ? " ".repeat(ball) + "●" : " ".repeat(LANE / 2) + cry;
            picture.append("  ")
                    .append(Strings.padEnd(boards, LANE, ' '))
                    .append(pins.get(row))
                    .append('\n');
        }
        return picture.append(gutter).toString();
    }

    private static boolean hasFivePins(BowlingGame game) {
        return game.rules().like().equals(RuleSet.FIVE_PIN);
    }
}
