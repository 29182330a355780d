package dev.houserules.scenarios;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.bowling.BowlingGame;
import dev.houserules.bowling.IllegalBallException;
import dev.houserules.bowling.Notation;
import dev.houserules.bowling.RuleSet;
import dev.houserules.chance.Dice;
import dev.houserules.dodger.Difficulty;
import dev.houserules.dodger.Formula;
import dev.houserules.scenarios.internal.games.BuiltInGames;
import dev.houserules.scenarios.internal.run.LoadedScenario;
import dev.houserules.scenarios.internal.run.Loader;
import dev.houserules.scenarios.internal.run.PlayedScenario;
import dev.houserules.scenarios.internal.run.play.PlaySettings;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.regex.Pattern;

/** What Jazzer runs, and what {@link FuzzTest} replays. Anything but a result or a clear refusal is a fault. */
public final class FuzzTarget {
    static final List<String> TARGETS =
            List.of("scenario", "csv", "results", "rolls", "marks", "leaves", "dice", "formula");

    private static final String RESULTS_FROM_A_TABLE =
            "{game: results, results-from: fuzz.csv, tournament: {format: round-robin, entrants: [A, B, C, 7]}}";
    private static final PlaySettings BRIEF =
            PlaySettings.defaults().withTrials(OptionalInt.of(2)).withThreads(1);
    private static final Pattern JAVA_NAME = Pattern.compile("Exception|java\\.\\w|dev\\.houserules|For input string");

    private FuzzTarget() {}

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        run(System.getProperty("fuzz.target"), input);
    }

    static void run(String target, byte[] input) throws IOException {
        String text = new String(input, UTF_8);
        switch (target) {
            case "scenario" -> {
                // The fuzzer must not wander into the machine's own files.
                if (!text.contains("/dev") && !text.contains("/proc")) {
                    new Loader(BuiltInGames.ALL)
                            .load("fuzz", new ByteArrayInputStream(input))
                            .forEach(scenario -> play(scenario, text));
                }
            }
            case "csv" ->
                new Loader(BuiltInGames.ALL)
                        .load(Files.write(Path.of(System.getProperty("fuzz.folder", "."), "..", "fuzz.csv"), input))
                        .forEach(scenario -> play(scenario, text));
            case "results" -> {
                Path folder = Path.of(System.getProperty("fuzz.folder", "."), "..");
                Files.write(folder.resolve("fuzz.csv"), input);
                new Loader(BuiltInGames.ALL)
                        .load(Files.writeString(folder.resolve("fuzz.yaml"), RESULTS_FROM_A_TABLE))
                        .forEach(scenario -> play(scenario, text));
            }
            case "dice" ->
                refusesClearly(
                        text,
                        () -> assertThat(Dice.parse(Dice.parse(text).toString()))
                                .isEqualTo(Dice.parse(text)));
            case "formula" ->
                refusesClearly(
                        text,
                        () -> Difficulty.builder()
                                .maxLevel(3)
                                .spawnMs(Formula.parse(text))
                                .build());
            default ->
                RuleSet.all().forEach(rules -> bowl(Notation.valueOf(target.toUpperCase(Locale.ROOT)), rules, text));
        }
    }

    private static void play(LoadedScenario scenario, String text) {
        PlayedScenario played = scenario.replay(BRIEF);
        assertThat(played.facts().toString()).startsWith("{");
        played.problems().forEach(problem -> assertClear(problem.toString(), text));
    }

    private static void bowl(Notation notation, RuleSet rules, String text) {
        BowlingGame game;
        try {
            game = notation.parse(rules, text);
        } catch (IllegalBallException e) {
            assertThat(e.offset().orElseThrow()).isLessThan(text.length());
            return;
        }
        assertThat(BowlingGame.parse(rules, game.marks()).totals()).isEqualTo(game.totals());
    }

    private static void refusesClearly(String text, Runnable reading) {
        try {
            reading.run();
        } catch (IllegalArgumentException e) {
            assertClear(e instanceof NumberFormatException ? e.toString() : e.getMessage(), text);
        }
    }

    private static void assertClear(String message, String input) {
        assertThat(JAVA_NAME.matcher(message).find()
                        && !JAVA_NAME.matcher(input).find())
                .as(message)
                .isFalse();
    }
}
