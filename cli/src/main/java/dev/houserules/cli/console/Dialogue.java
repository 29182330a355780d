package dev.houserules.cli.console;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import dev.houserules.bowling.BowlingGame;
import dev.houserules.cli.io.Streams;
import dev.houserules.cli.io.TerminalWidth;
import dev.houserules.cli.io.UserError;
import dev.houserules.scenarios.MiddleEarthSession;
import dev.houserules.scenarios.ScenarioReport;
import dev.houserules.scenarios.UserText;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Questions and answers. A bad answer is asked again, and {@code help} explains the question; {@code quit}, Ctrl-C and the end of input leave the game. */
public final class Dialogue {
    static final String CLEAR = "\u001B[H\u001B[2J";
    private static final int LONGEST_NAME = 40;

    /** Unwinds to {@link #hold}. */
    static final class Leaving extends RuntimeException {
        private static final long serialVersionUID = 1;

        Leaving() {
            super(null, null, false, false);
        }
    }

    private final Streams streams;
    private final Keyboard keyboard;

    private Dialogue(Streams streams, Keyboard keyboard) {
        this.streams = streams;
        this.keyboard = keyboard;
    }

    public static void hold(Streams streams, Consumer<Dialogue> game) {
        try (Keyboard keyboard = streams.terminals().in() && streams.terminals().out()
                ? new TerminalKeyboard()
                : Keyboard.piped(streams)) {
            game.accept(new Dialogue(streams, keyboard));
        } catch (Leaving left) {
            streams.out().println("Goodbye.");
        } catch (IOException e) {
            throw new UserError("cannot use this terminal: " + UserText.reason(e));
        }
    }

    void showCast(MiddleEarthSession session) {
        streams.out()
                .print(session.castText(
                        TerminalWidth.of(streams), streams.outStyle().enabled()));
    }

    void showLastStep(MiddleEarthSession session) {
        streams.out()
                .print(session.lastStepText(
                        TerminalWidth.of(streams), streams.outStyle().enabled()));
    }

    /** Announces who has won. */
    void proclaim(String text) {
        streams.out().println(streams.outStyle().gold("★ " + UserText.printable(text)));
    }

    void showSheet(String title, BowlingGame game) {
        streams.out()
                .print(ScenarioReport.scoreSheet(title, game, streams.outStyle().enabled()));
    }

    void say(String line) {
        streams.out().println(UserText.printable(line));
    }

    void refuse(String why) {
        streams.out().println(streams.outStyle().red(UserText.printable(why)));
    }

    /** Starts a new screen on a terminal, and a new paragraph elsewhere. */
    void clear() {
        streams.out().print(streams.terminals().out() ? CLEAR : System.lineSeparator());
    }

    void animate(List<String> pictures, int millisEach) {
        streams.out().flush();
        if (!keyboard.animate(pictures, millisEach)) {
            throw new Leaving();
        }
    }

    /** Gives the player time to see the screen. A key cuts it short. */
    void pause(int millis) {
        streams.out().flush();
        if (!keyboard.pause(millis)) {
            throw new Leaving();
        }
    }

    String ask(String question, String help, List<String> completions) {
        String answer = read(question, completions);
        while (answer.equalsIgnoreCase("help") || answer.equals("?")) {
            help.lines().forEach(this::say);
            say("At any prompt, help explains it and quit leaves the game.");
            answer = read(question, completions);
        }
        return answer;
    }

    private String read(String question, List<String> completions) {
        streams.out().flush();
        String answer = keyboard.readLine(UserText.printable(question) + " ", completions)
                .orElseThrow(Leaving::new)
                .replace("\uFEFF", "")
                .replaceAll("\\h", " ")
                .strip();
        if (answer.equalsIgnoreCase("quit")) {
            throw new Leaving();
        }
        return answer;
    }

    /** Asks until the answer can be read; the reader refuses in the user's words. Empty for a blank answer. */
    <T> Optional<T> ask(String question, String help, List<String> completions, Function<String, T> reading) {
        while (true) {
            String answer = ask(question, help, completions);
            try {
                return answer.isEmpty() ? Optional.empty() : Optional.of(reading.apply(answer));
            } catch (IllegalArgumentException e) {
                refuse(String.valueOf(e.getMessage()));
            }
        }
    }

    /** Returns a name that is fit to print and to save, and is not one of these in any case or spacing. */
    static String newName(String name, Collection<String> taken) {
        if (!UserText.printable(name).equals(name)
                || name.length() > LONGEST_NAME
                || UserText.folded(name).isEmpty()
                || name.equals("~")
                || name.equalsIgnoreCase("null")) {
            throw new IllegalArgumentException(
                    "That cannot be a name: use up to " + LONGEST_NAME + " ordinary characters.");
        }
        if (taken.stream().anyMatch(other -> UserText.folded(other).equals(UserText.folded(name)))) {
            throw new IllegalArgumentException("The name " + name + " is taken.");
        }
        return name;
    }

    /** A numbered menu that also takes a name, or the start of only one. Empty for a blank answer. */
    <T> Optional<T> choose(String question, List<T> choices, Function<T, String> name, Function<T, String> note) {
        return choose(
                question,
                "The choices are " + choices.stream().map(name).collect(joining(", ")) + ".",
                choices,
                name,
                note);
    }

    <T> Optional<T> choose(
            String question, String help, List<T> choices, Function<T, String> name, Function<T, String> note) {
        List<String> names = choices.stream().map(name).toList();
        if (choices.stream().allMatch(choice -> note.apply(choice).isEmpty())) {
            for (List<Integer> row :
                    Lists.partition(IntStream.range(0, names.size()).boxed().toList(), 5)) {
                say(row.stream().map(i -> "  " + (i + 1) + ") " + names.get(i)).collect(joining(" ")));
            }
        } else {
            int width = names.stream().mapToInt(String::length).max().orElse(0) + 7;
            for (int i = 0; i < names.size(); i++) {
                say(Strings.padEnd(Strings.padStart(Integer.toString(i + 1), 3, ' ') + ") " + names.get(i), width, ' ')
                        + note.apply(choices.get(i)));
            }
        }
        return ask(
                question,
                help + "\nType a number or a name; the start of a name will do. Enter alone chooses none.",
                names,
                answer -> choices.get(indexOf(answer, names)));
    }

    <T> Optional<T> choose(String question, List<T> choices, Function<T, String> name) {
        return choose(question, choices, name, choice -> "");
    }

    private static int indexOf(String answer, List<String> names) {
        if (answer.matches("[1-9]\\d{0,3}") && Integer.parseInt(answer) <= names.size()) {
            return Integer.parseInt(answer) - 1;
        }
        List<String> folded = names.stream().map(UserText::folded).toList();
        List<String> starting = folded.stream()
                .filter(name -> name.startsWith(UserText.folded(answer)))
                .distinct()
                .toList();
        if (starting.size() == 1 || starting.contains(UserText.folded(answer))) {
            return folded.indexOf(starting.size() == 1 ? starting.get(0) : UserText.folded(answer));
        }
        throw new IllegalArgumentException("Type a number from 1 to " + names.size() + ", or a name"
                + UserText.closest(answer, names)
                        .map(close -> "; did you mean " + close + "?")
                        .orElse("."));
    }
}
