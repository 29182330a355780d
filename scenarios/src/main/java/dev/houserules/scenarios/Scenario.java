package dev.houserules.scenarios;

import static com.google.common.base.Preconditions.checkArgument;

import dev.houserules.scenarios.internal.ask.compare.ComparedOdds;
import dev.houserules.scenarios.internal.ask.seeds.SeedRange;
import dev.houserules.scenarios.internal.ask.seeds.SeedSearch;
import dev.houserules.scenarios.internal.ask.tune.Tuner;
import dev.houserules.scenarios.internal.facts.Estimate;
import dev.houserules.scenarios.internal.games.BuiltInGames;
import dev.houserules.scenarios.internal.run.Games;
import dev.houserules.scenarios.internal.run.LoadedScenario;
import dev.houserules.scenarios.internal.run.Loader;
import dev.houserules.scenarios.internal.run.play.PlaySettings;
import dev.houserules.scenarios.internal.text.IndentedJson;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * One scenario of a YAML file, or a CSV table of ten-pin games. Immutable.
 *
 * <pre>{@code
 * Scenario scenario = Scenario.parse("{game: bowling, games: [{rolls: [3, 4], expect: {running: 7}}]}").get(0);
 * scenario.run().status(); // PASSED
 * }</pre>
 *
 * <p>Reading never throws for bad input, and never gives an empty list: a file that is missing, empty or invalid gives a
 * scenario whose result is {@link ScenarioResult.Status#INVALID}, so that it cannot pass unseen.
 *
 * <p>A file may name a built-in game, a {@link CustomGame} that is installed for {@link java.util.ServiceLoader}, or one that is
 * passed in. A custom game with an unsupported type or a name that is taken is an {@link IllegalArgumentException}.
 *
 * @see ScenarioResult
 * @see ScenarioReport
 * @see Sweep
 * @see CustomGame
 */
public final class Scenario {
    /** The most that {@link #withTrials} takes. */
    public static final int MAX_TRIALS = Estimate.MAX_TRIALS;

    private static final CustomGame<?, ?>[] NO_GAMES = {};

    private final LoadedScenario loaded;
    private final PlaySettings settings;

    Scenario(LoadedScenario loaded, PlaySettings settings) {
        this.loaded = loaded;
        this.settings = settings;
    }

    /** Reads the scenarios of a file, or of every {@code .yaml} and {@code .yml} file below a folder, in sorted order. */
    public static List<Scenario> read(Path fileOrFolder) {
        return read(fileOrFolder, NO_GAMES);
    }

    /** Reads as {@link #read(Path)} does, and knows these games too. */
    public static List<Scenario> read(Path fileOrFolder, CustomGame<?, ?>... games) {
        Loader loader = new Loader(CustomGames.with(games));
        return wrap(Loader.expand(fileOrFolder).stream().flatMap(file -> loader.load(file).stream()));
    }

    /** Reads the scenarios in YAML text. Files that they name are looked for in the working directory. */
    public static List<Scenario> parse(String yaml) {
        return parse(yaml, NO_GAMES);
    }

    /** Reads as {@link #parse(String)} does, and knows these games too. */
    public static List<Scenario> parse(String yaml, CustomGame<?, ?>... games) {
        return wrap(new Loader(CustomGames.with(games)).load("<text>", yaml).stream());
    }

    /**
     * Reads the scenarios in a stream of YAML, which messages call by this name. They may be of any custom games that are
     * given. The stream is left open.
     */
    public static List<Scenario> read(String name, InputStream yaml, CustomGame<?, ?>... games) {
        return wrap(new Loader(CustomGames.with(games)).load(name, yaml).stream());
    }

    /** Returns the files that {@link #read(Path)} would read now: the path itself, or the scenario files below it. */
    public static List<Path> files(Path fileOrFolder) {
        return List.copyOf(Loader.expand(fileOrFolder));
    }

    /** Returns the built-in values of {@code game}. */
    public static List<String> games() {
        return BuiltInGames.ALL.names();
    }

    /** Returns the JSON Schema that {@code scenario schema} prints for editors, with any custom games that are given. */
    public static String schema(CustomGame<?, ?>... games) {
        return IndentedJson.text(CustomGames.with(games).schema());
    }

    private static List<Scenario> wrap(Stream<LoadedScenario> loaded) {
        return loaded.map(scenario -> new Scenario(scenario, PlaySettings.defaults()))
                .toList();
    }

    /** Returns this scenario with another seed in place of its own. */
    public Scenario withSeed(long seed) {
        return new Scenario(loaded, settings.withSeed(seed));
    }

    /**
     * Returns this scenario with one value changed, as {@code --set} does. A wrong path or value gives an invalid scenario.
     * A {@link ScenarioReport} names the change.
     *
     * @param path keys joined by dots, such as {@code species.elf.health}; a list entry goes by its name, or its number from 1
     * @param yaml the new value, such as {@code 470} or {@code [axe, robe]}
     */
    public Scenario with(String path, String yaml) {
        return new Scenario(loaded.overriding(path, yaml), settings);
    }

    /** Returns this scenario sampling on so many threads rather than on every core. The result is the same. */
    public Scenario withThreads(int threads) {
        checkArgument(threads >= 1, "sampling needs at least one thread");
        return new Scenario(loaded, settings.withThreads(threads));
    }

    /** Returns this scenario playing so many trials, up to 100,000,000, wherever it samples. A {@link SteppedGame} is then sampled, unless its file says {@code method: exact}. */
    public Scenario withTrials(int trials) {
        checkArgument(trials >= 1 && trials <= Estimate.MAX_TRIALS, "trials are from 1 to the limit of 100,000,000");
        return new Scenario(loaded, settings.withTrials(OptionalInt.of(trials)));
    }

    /** Returns this scenario telling a listener, on the calling thread, the work done so far and the work in all. */
    public Scenario withProgress(BiConsumer<Long, Long> listener) {
        return new Scenario(loaded, settings.withProgress(listener));
    }

    /** Replays it and checks every expectation, as {@code scenario run} does. */
    public ScenarioResult run() {
        return new ScenarioResult(loaded.replay(settings));
    }

    /**
     * Checks the expectations, other than those under {@code odds}, on every seed from the first to the last, as {@code --seeds}
     * does. The result is that of the lowest seed that fails, or else of the first.
     *
     * @throws IllegalArgumentException if there are no such seeds, or more than 100,000,000
     */
    public ScenarioResult runSeeds(long first, long last) {
        return new ScenarioResult(SeedSearch.checkAll(loaded, new SeedRange(first, last), settings));
    }

    /**
     * Replays the lowest seed from the first to the last on which a fact matches, as {@code --find} does. The result passes if
     * there is one, and an expectation that fails on that seed is only a warning.
     *
     * @param fact a path such as {@code tournament.champion}
     * @param yaml the value, written as in {@code expect}
     * @throws IllegalArgumentException if there are no such seeds, or more than 100,000,000
     */
    public ScenarioResult find(String fact, String yaml, long first, long last) {
        return new ScenarioResult(SeedSearch.find(loaded, fact, yaml, new SeedRange(first, last), settings));
    }

    /** Works out how likely each outcome is, with or without an {@code odds} block, as {@code scenario odds} does. */
    public ScenarioResult odds() {
        return new ScenarioResult(loaded.odds(settings));
    }

    /**
     * Looks for the smallest change to the numbers under {@code tune} that meets every expectation under {@code odds}, as
     * {@code scenario tune} does. It works the odds out at most 3,000 times if they are exact, and 300 times if they are sampled.
     */
    public Tuning tune() {
        return new Tuning(Tuner.tune(loaded, settings, OptionalInt.empty()), settings);
    }

    /** Tunes as {@link #tune()} does, working the odds out at most so many times. */
    public Tuning tune(int budget) {
        checkArgument(budget >= 1, "a budget is at least one evaluation");
        return new Tuning(Tuner.tune(loaded, settings, OptionalInt.of(budget)), settings);
    }

    /**
     * Works out its odds and those of a baseline, as {@code --against} does. A {@link ScenarioReport} shows both and the differences.
     * Each side has its own seed and trials, and only this one's expectations count. An invalid baseline gives an invalid result.
     */
    public ScenarioResult oddsAgainst(Scenario baseline) {
        return new ScenarioResult(
                ComparedOdds.of(loaded.odds(settings), baseline.odds().played()));
    }

    /** Returns its {@code name}, or else its file's. */
    public String name() {
        return loaded.name();
    }

    /** Returns the path that it was read from. */
    public String file() {
        return loaded.file();
    }

    /** Returns the line of the file that it starts on, from 1. */
    public int line() {
        return loaded.line();
    }

    /** Returns its {@code game}; empty if the file names none that is known. */
    public Optional<String> game() {
        return loaded.game().map(Games.Game::name);
    }

    /** Returns whether it was read without a fault. If not, playing it gives the problems. */
    public boolean isValid() {
        return loaded.isValid();
    }

    /** Returns the tables and catalogues that it names, whether or not they could be read. */
    public List<Path> dependencies() {
        return List.copyOf(loaded.dependencies());
    }

    LoadedScenario loaded() {
        return loaded;
    }

    PlaySettings settings() {
        return settings;
    }

    /** Returns its {@code tags}. */
    public List<String> tags() {
        return loaded.tags();
    }

    @Override
    public String toString() {
        return name();
    }
}
