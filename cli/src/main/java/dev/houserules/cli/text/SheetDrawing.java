package dev.houserules.cli.text;

import static java.util.stream.Collectors.joining;

import dev.houserules.bowling.BowlingFrame;
import dev.houserules.bowling.BowlingGame;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** A score sheet in box-drawing characters. */
final class SheetDrawing {
    private SheetDrawing() {}

    static List<String> lines(BowlingGame game) {
        List<BowlingFrame> frames = game.frames();
        StringJoiner top = new StringJoiner("┬", "┌", "┐");
        StringJoiner marks = new StringJoiner("│", "│", "│");
        StringJoiner totals = new StringJoiner("│", "│", "│");
        StringJoiner bottom = new StringJoiner("┴", "└", "┘");
        for (int number = 1; number <= 10; number++) {
            Optional<BowlingFrame> frame =
                    number <= frames.size() ? Optional.of(frames.get(number - 1)) : Optional.empty();
            String balls = frame.map(SheetDrawing::marks).orElse("");
            int width = Math.max(
                            balls.length(),
                            2
                                            * (number == 10
                                                    ? game.rules().ballsInTenth()
                                                    : game.rules().ballsPerFrame())
                                    - 1)
                    + 2;
            top.add(Cells.centred(Integer.toString(number), width).replace(' ', '─'));
            marks.add(" " + Cells.left(balls, width - 1));
            totals.add(Cells.right(
                            frame.flatMap(box -> box.total().stream()
                                            .mapToObj(Integer::toString)
                                            .findFirst())
                                    .orElse(""),
                            width - 1)
                    + " ");
            bottom.add("─".repeat(width));
        }
        return List.of(top.toString(), marks.toString(), totals.toString(), bottom.toString());
    }

    private static String marks(BowlingFrame frame) {
        return frame.balls().stream()
                .map(ball -> ball.mark().replace("[", "").replace("]", ""))
                .collect(joining(" "));
    }
}
