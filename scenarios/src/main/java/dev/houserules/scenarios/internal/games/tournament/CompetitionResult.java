package dev.houserules.scenarios.internal.games.tournament;

import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import dev.houserules.brackets.Competition;
import dev.houserules.brackets.Fixture;
import dev.houserules.brackets.Match;
import dev.houserules.brackets.Standing;
import dev.houserules.brackets.Swiss;
import dev.houserules.brackets.TieRule;
import dev.houserules.brackets.Tournament;
import dev.houserules.brackets.TournamentFormat;
import dev.houserules.scenarios.internal.facts.ByName;
import dev.houserules.scenarios.internal.facts.FactTypes;
import dev.houserules.scenarios.internal.facts.Facts;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Words;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Supplier;

/** A competition of any format as far as it got, and its facts. An entrant's name is its {@code toString}. */
public sealed class CompetitionResult permits TournamentResult {
    public static final String ENTRANT = "entrant";

    private static final Facts<Match<?>> RESULT = Facts.<Match<?>>of("a result")
            .withOptional(
                    "round",
                    FactTypes.WHOLE,
                    match -> Optional.of(match.fixture().round()).filter(round -> round > 0))
            .withIfPresent(
                    "date",
                    FactTypes.exactly(ValueReaders.TEXT.map(Node.Scalar::text), date -> date),
                    match -> match.fixture().date())
            .with(
                    "stage",
                    FactTypes.exactly(ValueReaders.keyword(Fixture.Stage.class), Words::code),
                    match -> match.fixture().stage())
            .with("sides", FactTypes.list(FactTypes.name(ENTRANT)), CompetitionResult::sides)
            .withOptional(
                    "winner", FactTypes.name(ENTRANT), match -> match.winner().map(Object::toString))
            .withOptional(
                    "scores",
                    FactTypes.list(FactTypes.WHOLE),
                    match -> match.outcome()
                            .filter(outcome -> !match.isWalkover())
                            .map(outcome -> List.of(outcome.firstScore(), outcome.secondScore())));

    private static final Facts<Standing<?>> LINE = Facts.<Standing<?>>of("a line of the table")
            .with("played", FactTypes.WHOLE, Standing::played)
            .with("wins", FactTypes.WHOLE, Standing::wins)
            .with("draws", FactTypes.WHOLE, Standing::draws)
            .with("losses", FactTypes.WHOLE, Standing::losses)
            .with("points", FactTypes.DECIMAL, CompetitionResult::points)
            .with("scored", FactTypes.WHOLE, Standing::scored)
            .with("conceded", FactTypes.WHOLE, Standing::conceded)
            .withIfPresent("buchholz", FactTypes.DECIMAL, line -> figure(line, TieRule.BUCHHOLZ))
            .withIfPresent("buchholz-cut-1", FactTypes.DECIMAL, line -> figure(line, TieRule.BUCHHOLZ_CUT_1))
            .withIfPresent("sonneborn-berger", FactTypes.DECIMAL, line -> figure(line, TieRule.SONNEBORN_BERGER));

    public static final Facts<CompetitionResult> FACTS = Facts.<CompetitionResult>of("a tournament")
            .withOptional("champion", FactTypes.name(ENTRANT), CompetitionResult::champion)
            .with("matches", FactTypes.WHOLE, play -> play.results().size())
            .with(
                    "pairings",
                    FactTypes.list(FactTypes.list(FactTypes.name(ENTRANT))),
                    play -> Lists.transform(play.results(), CompetitionResult::sides))
            .with("results", FactTypes.list(RESULT), CompetitionResult::results)
            .with("places", FactTypes.byName(ENTRANT, FactTypes.WHOLE), play -> ByName.of(play.places()))
            .with("complete", FactTypes.YES_OR_NO, play -> play.isComplete)
            .with("ready", FactTypes.list(FactTypes.list(FactTypes.name(ENTRANT))), CompetitionResult::ready)
            .with("table", FactTypes.byName(ENTRANT, LINE), play -> ByName.of(play.lines()))
            .withMain(play -> List.of("champion", "places"))
            .withError(List.of("out-of-games", "too-long"), CompetitionResult::refusal);

    public static final Facts<CompetitionResult> SWISS_FACTS =
            FACTS.withOptional("bye", FactTypes.name(ENTRANT), CompetitionResult::bye);

    private final Optional<Competition<?>> competition;
    private final boolean isComplete;
    private final Optional<String> champion;
    private final Optional<Fault> refusal;
    private final Supplier<List<Standing<?>>> table;
    private final Supplier<List<Match<?>>> results;

    CompetitionResult(
            Optional<Competition<?>> competition,
            boolean isComplete,
            Supplier<List<Standing<?>>> ranking,
            Optional<String> champion,
            Optional<Fault> refusal) {
        this.competition = competition;
        this.isComplete = isComplete;
        this.champion = champion;
        this.refusal = refusal;
        this.table = Suppliers.memoize(ranking::get);
        this.results = Suppliers.memoize(() -> competition.isEmpty()
                ? List.of()
                : List.copyOf(competition.get().results()));
    }

    /** One that is empty has not begun. A shared first place gives no champion. */
    public static CompetitionResult of(Optional<Competition<String>> competition, List<Standing<String>> table) {
        boolean isComplete = competition.filter(Competition::isComplete).isPresent();
        return new CompetitionResult(
                competition.map(begun -> begun),
                isComplete,
                () -> List.copyOf(table),
                (isComplete && table.get(1).place() > 1)
                        ? Optional.of(table.get(0).entrant())
                        : Optional.empty(),
                Optional.empty());
    }

    public Optional<String> champion() {
        return champion;
    }

    public Optional<Fault> refusal() {
        return refusal;
    }

    public List<Match<?>> results() {
        return results.get();
    }

    public List<Standing<?>> table() {
        return table.get();
    }

    /** Empty for one who is still in an elimination. Any other format has places at any time. */
    public Optional<Integer> place(Standing<?> line) {
        boolean isElimination = competition.orElse(null) instanceof Tournament<?> tournament
                && tournament.bracket().format().kind() != TournamentFormat.Kind.ROUND_ROBIN;
        return (line.isSettled() || !isElimination) ? Optional.of(line.place()) : Optional.empty();
    }

    public static BigDecimal points(Standing<?> line) {
        return FactTypes.rounded(line.points(), 3);
    }

    /** Points have three decimals, so a product of two has six. */
    private static Optional<BigDecimal> figure(Standing<?> line, TieRule rule) {
        OptionalDouble figure = line.figure(rule);
        return figure.isPresent() ? Optional.of(FactTypes.rounded(figure.getAsDouble(), 6)) : Optional.empty();
    }

    private List<List<String>> ready() {
        return competition.isEmpty()
                ? List.of()
                : Lists.transform(competition.get().ready(), CompetitionResult::sides);
    }

    private Optional<String> bye() {
        return competition.orElse(null) instanceof Swiss<?> swiss
                ? swiss.bye().map(Object::toString)
                : Optional.empty();
    }

    private Map<String, Standing<?>> lines() {
        Map<String, Standing<?>> lines = new LinkedHashMap<>();
        table().forEach(line -> lines.put(line.entrant().toString(), line));
        return lines;
    }

    private Map<String, Number> places() {
        Map<String, Number> places = new LinkedHashMap<>();
        table().forEach(line ->
                place(line).ifPresent(place -> places.put(line.entrant().toString(), place)));
        champion.ifPresent(name -> places.putIfAbsent(name, 1));
        return places;
    }

    private static List<String> sides(Match<?> match) {
        return List.of(match.first().toString(), match.second().toString());
    }
}
