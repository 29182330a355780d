package dev.houserules.cli;

import dev.houserules.bowling.BowlingGame;
import dev.houserules.bowling.IllegalBallException;
import dev.houserules.bowling.Notation;
import dev.houserules.bowling.RuleSet;
import dev.houserules.cli.io.Streams;
import dev.houserules.cli.io.UserError;
import dev.houserules.scenarios.ScenarioReport;
import dev.houserules.scenarios.UserText;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "bowl",
        description = "Prints one score sheet from counts or marks.",
        footer = {
            "",
            "Examples:",
            "  scenario bowl \"X 7/ 9- X -8 8/ -6 X X X81\"",
            "  scenario bowl 10 7 3 16x4",
            "  scenario bowl --rules five-pin 12x15"
        })
final class BowlCommand implements Callable<Integer> {
    @Parameters(
            arity = "1..*",
            paramLabel = "ROLLS",
            description = "The pins of each ball, as in 10 7 3, or a score sheet, as in X 7/ 9-.")
    private List<String> words = new ArrayList<>();

    @Option(
            names = "--rules",
            paramLabel = "RULES",
            completionCandidates = RuleNames.class,
            description =
                    "ten-pin (the default), world, no-tap, candlepin, duckpin, five-pin, or house rules such as '{strike-at: 8, frames: 5}'.")
    private String rulesName = "ten-pin";

    private final Streams streams;

    BowlCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() {
        RuleSet rules = Arguments.rules(rulesName);
        words.stream()
                .filter(word -> word.matches("--\\p{Alpha}{2,}.*"))
                .findFirst()
                .ifPresent(option -> {
                    throw new UserError("there is no option " + UserText.quoted(option)
                            + UserText.hint(option, List.of("--rules")));
                });
        // Before a whole sheet in one word, -- ends the options as it does for any command. Elsewhere it is two misses.
        boolean endsOptions = words.size() == 2 && words.get(0).equals("--") && !isOneFrame(rules, words.get(1));
        String text =
                String.join(" ", endsOptions ? words.subList(1, 2) : words).replace('\n', ' ');
        Notation notation = Notation.guess(rules, text);
        if (notation == Notation.ROLLS && isAnotherGameAsASheet(rules, text)) {
            streams.tell("Each X is taken as a ball thrown, and the free strikes are added."
                    + " If this sheet shows them already, part its frames with |, as in \"X|X|X\".");
        }
        try {
            streams.out()
                    .print(ScenarioReport.scoreSheet(
                            rules.toString(),
                            notation.parse(rules, text),
                            streams.outStyle().enabled()));
            return 0;
        } catch (IllegalBallException e) {
            Main.refuse(
                    streams,
                    e.getMessage() + " (" + Arguments.spelling(e.reason()) + "; read as " + Arguments.spelling(notation)
                            + ")");
            UserText.excerpt(text, e.offset().orElse(0)).forEach(streams::tell);
            return Main.INVALID;
        }
    }

    /** A sheet shows the free strikes and rolls leave them out, so X X X can be two different games. */
    private static boolean isAnotherGameAsASheet(RuleSet rules, String text) {
        if (rules.freeStrikes().isEmpty()) {
            return false;
        }
        Optional<BowlingGame> sheet = read(Notation.MARKS, rules, text);
        return sheet.isPresent() && !sheet.equals(read(Notation.ROLLS, rules, text));
    }

    private static Optional<BowlingGame> read(Notation notation, RuleSet rules, String text) {
        try {
            return Optional.of(notation.parse(rules, text));
        } catch (IllegalBallException unreadable) {
            return Optional.empty();
        }
    }

    private static boolean isOneFrame(RuleSet rules, String word) {
        return !word.contains(" ")
                && read(Notation.guess(rules, word), rules, word)
                        .filter(game -> !game.balls().isEmpty() && game.undo().currentFrame() == 1)
                        .isPresent();
    }

    static final class RuleNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return RuleSet.all().stream().map(RuleSet::name).iterator();
        }
    }
}
