package dev.houserules.scenarios.internal.run;

import static java.util.Objects.requireNonNull;

import dev.houserules.scenarios.internal.check.Checker;
import dev.houserules.scenarios.internal.check.Expect;
import dev.houserules.scenarios.internal.check.Scope;
import dev.houserules.scenarios.internal.check.Verdict;
import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.run.plan.CommonKeys;
import dev.houserules.scenarios.internal.run.plan.Plan;
import dev.houserules.scenarios.internal.run.plan.ReadContext;
import dev.houserules.scenarios.internal.run.plan.ScenarioGame;
import dev.houserules.scenarios.internal.run.plan.TuneKeys;
import dev.houserules.scenarios.internal.run.plan.ValuePath;
import dev.houserules.scenarios.internal.run.play.PlaySettings;
import dev.houserules.scenarios.internal.run.play.Playthrough;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Words;
import dev.houserules.scenarios.internal.yaml.Document;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One scenario of a file, valid or not, ready to be played. */
public final class LoadedScenario {
    static final String OUT_OF_MEMORY =
            "this is past the limit of the memory that Java was given; split the file, or raise the limit with JAVA_OPTS=-Xmx2g";

    private final String file;
    private final Node start;
    private final @Nullable Document document;
    private final String defaultName;
    private final ReadContext reading;
    private final Games games;

    // Set by read(), before the scenario is handed out, and never changed after that.
    private String name;
    private String description = "";
    private List<String> tags = List.of();
    private long seed = 1;
    private Games.@Nullable Game game;
    private @Nullable Plan plan;
    private List<TuneKeys.Freedom> freedoms = List.of();
    private List<FreeNumber> freeNumbers = List.of();
    private Overrides overrides = Overrides.NONE;

    private LoadedScenario(
            String file,
            Node start,
            @Nullable Document document,
            String defaultName,
            ReadContext reading,
            Games games) {
        this.file = file;
        this.start = start;
        this.document = document;
        this.defaultName = defaultName;
        this.name = defaultName;
        this.reading = reading;
        this.games = games;
    }

    /** A file that could not be read as far as a document. */
    static LoadedScenario invalid(String file, FaultException fault, Games games) {
        LoadedScenario scenario =
                new LoadedScenario(file, fault.fault().at(), null, file, new ReadContext(Path.of("")), games);
        scenario.reading.faults().stoppedBy(fault);
        return scenario;
    }

    static LoadedScenario of(Document document, String defaultName, ReadContext reading, Games games) {
        LoadedScenario scenario = planned(document, defaultName, reading, games);
        if (scenario.isValid() && !scenario.freedoms.isEmpty()) {
            // The scenario must stay valid until every path has been looked up in it.
            Faults faults = new Faults();
            scenario.freeNumbers = FreeNumber.all(scenario, scenario.freedoms, faults);
            faults.errors().forEach(fault -> reading.faults().add(fault.at(), fault.reason(), fault.text()));
            faults.warnings().forEach(warning -> reading.faults().warn(warning.at(), warning.text()));
        }
        return scenario;
    }

    private static LoadedScenario planned(Document document, String defaultName, ReadContext reading, Games games) {
        LoadedScenario scenario =
                new LoadedScenario(document.source().name(), document.root(), document, defaultName, reading, games);
        reading.warnOfEncoding(document.source());
        try {
            scenario.read(document.root());
        } catch (FaultException e) {
            reading.faults().stoppedBy(e);
        }
        return scenario;
    }

    /** As {@link #with(String, String)}, and every report says that the value is not the file's own. */
    public LoadedScenario overriding(String path, String yaml) {
        return changed(path, yaml, overrides.with(path, yaml));
    }

    /** This scenario with one value changed. A wrong path or value gives an invalid scenario, as a wrong key does. */
    public LoadedScenario with(String path, String yaml) {
        return changed(path, yaml, overrides);
    }

    private LoadedScenario changed(String path, String yaml, Overrides made) {
        if (document == null || game == null) {
            return this;
        }
        try {
            Node value = Document.parseValue("<" + path + ">", yaml);
            List<ValuePath> readings = ValuePath.resolve(document, path, game.rules(), plan(), value);
            LoadedScenario likeliest = with(readings.get(0).with(value));
            LoadedScenario chosen = likeliest.isValid()
                    ? likeliest
                    : readings.stream()
                            .skip(1)
                            .map(place -> with(place.with(value)))
                            .filter(LoadedScenario::isValid)
                            .findFirst()
                            .orElse(likeliest);
            return chosen.having(
                    Document.droppedComment(value).map(made::withWarning).orElse(made));
        } catch (FaultException e) {
            LoadedScenario refused = new LoadedScenario(file, start, null, name, reading.again(false), games);
            refused.reading.faults().stoppedBy(e);
            return refused.having(made);
        }
    }

    /** Only for a scenario that has just been made. */
    private LoadedScenario having(Overrides made) {
        overrides = made;
        return this;
    }

    /** The paths and values that {@link #overriding} changed. */
    public Map<String, String> overrides() {
        return overrides.values();
    }

    /** This scenario planned again from a changed document. The files that it names are not read again. */
    public LoadedScenario with(Document changed) {
        return of(changed, defaultName, reading.again(false), games).having(overrides);
    }

    /** As {@link #with(Document)}, but without looking up the paths under `tune`, which a search need do only once. */
    public LoadedScenario withoutFreeNumbers(Document changed) {
        return planned(changed, defaultName, reading.again(false), games).having(overrides);
    }

    /** The numbers that its `tune` block lets move. */
    public List<FreeNumber> freeNumbers() {
        return freeNumbers;
    }

    /** The likeliest reading of a path. The scenario must be valid. */
    ValuePath resolve(String path, Node blamed) {
        return ValuePath.resolve(
                        requireNonNull(document), path, requireNonNull(game).rules(), plan(), blamed)
                .get(0);
    }

    /** This scenario as an update reads it: a value that is left blank is a failure rather than a fault. */
    public LoadedScenario allowingBlanks() {
        return document == null || isValid() ? this : of(document, defaultName, reading.again(true), games);
    }

    public Optional<Document> document() {
        return Optional.ofNullable(document);
    }

    private void read(Node root) {
        Faults faults = reading.faults();
        if (!(root instanceof Node.Mapping map)) {
            throw new FaultException(
                    root, Fault.BAD_VALUE, "a scenario must be a map with a `game` key, not " + root.shown());
        }
        // The version is read first: a file in a later format should be told that, not that its keys are unknown.
        map.get("version").ifPresent(version -> CommonKeys.VERSION_NUMBER.read(version, "version", faults));
        game = faults.isEmpty()
                ? games.read(map.get("game").orElseThrow(() -> noGame(map)), faults)
                        .orElse(null)
                : null;
        if (game == null) {
            return;
        }
        ScenarioGame rules = game.rules();
        Fields fields = rules.form().read(root, "scenario", faults).orElseThrow();
        name = fields.get(CommonKeys.NAME).map(Node.Scalar::text).orElse(name);
        description =
                fields.get(CommonKeys.DESCRIPTION).map(ValueReaders::textOf).orElse("");
        tags = fields.list(CommonKeys.TAGS).stream().map(Node.Scalar::text).toList();
        seed = fields.get(CommonKeys.SEED).orElse(seed);
        freedoms = fields.list(TuneKeys.TUNE);
        plan = rules.plan(fields, reading);
    }

    private FaultException noGame(Node.Mapping map) {
        for (Node.Entry entry : map.entries()) {
            String key = Words.fold(entry.key().text());
            if (!key.equals("name") && !key.equals("games") && Words.distance(key, "game") == 1) {
                return new FaultException(
                        entry.key(),
                        Fault.UNKNOWN_KEY,
                        "a scenario has no key " + entry.key().shown() + "; did you mean `game`?");
            }
        }
        return new FaultException(map, Fault.MISSING_KEY, "a scenario needs `game`" + Words.hint("", games.names()));
    }

    /** Replays it, works out the odds that it asks for, and checks everything. */
    public PlayedScenario replay(PlaySettings settings) {
        return play(seed(settings), plan -> plan.run(seed(settings), settings), expect -> true);
    }

    /** Replays it on one seed, and leaves its odds alone. */
    public PlayedScenario replayWithoutOdds(long played) {
        return play(played, plan -> plan.replay(played), expect -> !expect.isOfOdds());
    }

    public PlayedScenario odds(PlaySettings settings) {
        return play(seed(settings), plan -> plan.odds(seed(settings), settings), Expect::isOfOdds);
    }

    /** Works out only the odds that the file asks for, which can be much less than a full report has. */
    public PlayedScenario expectedOdds(PlaySettings settings) {
        return play(seed(settings), plan -> plan.expectedOdds(seed(settings), settings), Expect::isOfOdds);
    }

    private PlayedScenario play(long played, Function<Plan, Playthrough> playing, Predicate<Expect> checked) {
        if (plan == null || !isValid()) {
            return refused(played, reading.faults().errors());
        }
        try {
            Playthrough result = playing.apply(plan);
            return new PlayedScenario(
                    this,
                    played,
                    Optional.of(result),
                    Checker.check(
                            reading.scope().expects().stream().filter(checked).toList(), result.facts()),
                    Optional.empty());
        } catch (FaultException e) {
            return refused(played, e.faults());
        } catch (OutOfMemoryError e) {
            return refused(played, List.of(new Fault(start, Fault.LIMIT, OUT_OF_MEMORY)));
        }
    }

    public PlayedScenario refused(long played, List<Fault> faults) {
        return new PlayedScenario(this, played, Optional.empty(), Verdict.invalid(faults), Optional.empty());
    }

    public long seed(PlaySettings settings) {
        return settings.seed().orElse(seed);
    }

    public ReadContext context() {
        return reading;
    }

    /** Whether the seed can change its result. */
    public boolean usesSeed() {
        return game != null && game.rules().usesSeed();
    }

    /** Empty if it is invalid. */
    public Optional<Plan> plan() {
        return Optional.ofNullable(plan).filter(made -> isValid());
    }

    public Scope scope() {
        return reading.scope();
    }

    public List<Fault> warnings() {
        return Stream.concat(overrides.warnings().stream(), reading.faults().warnings().stream())
                .toList();
    }

    public boolean isValid() {
        return reading.faults().isEmpty();
    }

    public String file() {
        return file;
    }

    public int line() {
        return start.line();
    }

    public String name() {
        return name;
    }

    public String description() {
        return description;
    }

    public List<String> tags() {
        return tags;
    }

    public Optional<Games.Game> game() {
        return Optional.ofNullable(game);
    }

    /** The tables and catalogues that it names. */
    public List<Path> dependencies() {
        return reading.files();
    }
}
