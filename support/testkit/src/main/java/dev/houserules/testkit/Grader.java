package dev.houserules.testkit;

import dev.houserules.bowling.RuleSet;
import dev.houserules.scenarios.GradingCase;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * Marks programs in any language, topic by topic. Immutable, and safe to use from several threads.
 *
 * <pre>{@code
 * Grader grader = Grader.ofScorer(ScorerContract.of(RuleSet.TEN_PIN), GraderInput.COUNTS);
 * grader.grade(List.of("python3", "score.py")); // [open-frames: passed, spares: wrong-score, …]
 * }</pre>
 *
 * <p>A program reads lines until its input ends, and prints one for each. It is started without a shell, perhaps many times. A
 * crash or a timeout fails only the topic that caused it. After three timeouts, a program has a tenth of the time, or three times
 * its slowest run if that is more. This is no sandbox: the program can do whatever its user can.
 *
 * @see ScorerContract
 * @see ScenarioTests
 */
public final class Grader {
    private final List<Topic> topics;
    private final List<String> notices;
    private final GraderInput input;
    private final Duration timeout;
    private final String allInput;
    private final int lines;

    private Grader(List<Topic> topics, List<String> notices, GraderInput input, Duration timeout) {
        this.topics = List.copyOf(topics);
        this.notices = List.copyOf(notices);
        this.input = input;
        this.timeout = timeout;
        List<String> all =
                topics.stream().flatMap(topic -> topic.lines().stream()).toList();
        this.allInput = String.join("\n", all) + "\n";
        this.lines = all.size();
    }

    /**
     * Returns a grader of bowling scorers, whose topics are {@code open-frames}, {@code spares}, {@code strikes}, {@code last-frame}
     * and {@code whole-games}. The last has the contract's own games.
     *
     * @throws IllegalArgumentException if the input is JSON
     */
    public static Grader ofScorer(ScorerContract contract, GraderInput input) {
        if (input.equals(GraderInput.JSON)) {
            throw new IllegalArgumentException("the input json sends scenarios, so it needs cases");
        }
        return new Grader(ScorerTopic.all(contract, input), List.of(), input, contract.timeout());
    }

    /** Returns a grader that sends counts if every case is bowling, and otherwise JSON. */
    @SuppressWarnings("exports") // Only a program that has the scenarios jar can have a case.
    public static Grader ofCases(List<GradingCase> cases) {
        return ofCases(cases, CaseTopics.usualInput(cases));
    }

    /**
     * Returns a grader with a topic for each case. It needs {@code dev.houserules:scenarios}, which the kit does not bring.
     *
     * @throws IllegalArgumentException if a case cannot be sent as this input, or no program could fail it
     */
    @SuppressWarnings("exports")
    public static Grader ofCases(List<GradingCase> cases, GraderInput input) {
        CaseTopics read = new CaseTopics(cases, input);
        return new Grader(
                read.topics,
                read.notices,
                input,
                ScorerContract.of(RuleSet.TEN_PIN).timeout());
    }

    /**
     * Sets how long one run of a program may take. The default is 5 seconds.
     *
     * @throws IllegalArgumentException if it is less than a millisecond
     */
    public Grader withTimeout(Duration timeout) {
        return new Grader(topics, notices, input, ScorerContract.validTimeout(timeout));
    }

    /** Returns how long one run of a program may take. */
    public Duration timeout() {
        return timeout;
    }

    /** Returns what a program reads. */
    public GraderInput input() {
        return input;
    }

    /** Returns the topics' names, in order. A second case of one name has {@code (2)} after it. */
    public List<String> topics() {
        return topics.stream().map(Topic::name).toList();
    }

    /** Returns what whoever wrote the cases should know: games that cannot be sent, and expectations that need our draws. */
    public List<String> notices() {
        return notices;
    }

    /**
     * Runs a program, and returns its mark for each topic. One that cannot be started fails them all.
     *
     * @throws IllegalArgumentException if the command is empty
     */
    public List<Mark> grade(List<String> command) {
        return grade(command, Path.of(""));
    }

    /** Runs a program inside a folder, as {@link #grade(List)} does. */
    public List<Mark> grade(List<String> command, Path folder) {
        List<String> words = ScorerContract.validCommand(command);
        try {
            return grade((text, limit) -> ProgramRun.of(words, folder, text, limit));
        } catch (UncheckedIOException cannotStart) {
            String why = "`" + words.get(0) + "` could not be started; it is missing, or is not a program";
            return topics.stream()
                    .map(topic -> new Mark(topic.name(), "cannot-start", "", why, "", Optional.empty()))
                    .toList();
        }
    }

    List<Mark> grade(ProgramCandidate.Launcher program) {
        return new Submission(program, timeout).marks(topics, allInput, lines);
    }

    @Override
    public String toString() {
        return "a grader of " + topics() + ", as " + input;
    }
}
