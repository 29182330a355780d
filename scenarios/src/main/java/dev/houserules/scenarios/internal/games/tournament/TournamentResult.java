package dev.houserules.scenarios.internal.games.tournament;

import com.google.common.collect.Lists;
import dev.houserules.brackets.Fixture;
import dev.houserules.brackets.Match;
import dev.houserules.brackets.Standing;
import dev.houserules.brackets.Tournament;
import dev.houserules.brackets.TournamentFormat;
import dev.houserules.scenarios.internal.facts.ByName;
import dev.houserules.scenarios.internal.facts.FactTypes;
import dev.houserules.scenarios.internal.facts.Facts;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.text.Words;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A tournament as it was played. An entrant's name is its {@code toString}.
 *
 * @param bracket as far as it got; empty if it never began
 */
public record TournamentResult(
        TournamentFormat format, Optional<Tournament<?>> bracket, Optional<String> champion, Optional<Fault> refusal) {
    public static final String ENTRANT = "entrant";

    private static final Facts<Match<?>> RESULT = Facts.<Match<?>>of("a result")
            .with("round", FactTypes.WHOLE, match -> match.fixture().round())
            .with(
                    "stage",
                    FactTypes.exactly(ValueReaders.keyword(Fixture.Stage.class), Words::code),
                    match -> match.fixture().stage())
            .with("sides", FactTypes.list(FactTypes.name(ENTRANT)), TournamentResult::sides)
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
            .with("points", FactTypes.DECIMAL, TournamentResult::points)
            .with("scored", FactTypes.WHOLE, Standing::scored)
            .with("conceded", FactTypes.WHOLE, Standing::conceded);

    public static final Facts<TournamentResult> FACTS = Facts.<TournamentResult>of("a tournament")
            .withOptional("champion", FactTypes.name(ENTRANT), TournamentResult::champion)
            .with("matches", FactTypes.WHOLE, play -> play.results().size())
            .with(
                    "pairings",
                    FactTypes.list(FactTypes.list(FactTypes.name(ENTRANT))),
                    play -> play.results().stream().map(TournamentResult::sides).toList())
            .with("results", FactTypes.list(RESULT), TournamentResult::results)
            .with("places", FactTypes.byName(ENTRANT, FactTypes.WHOLE), play -> ByName.of(play.places()))
            .with("complete", FactTypes.YES_OR_NO, TournamentResult::isComplete)
            .with("ready", FactTypes.list(FactTypes.list(FactTypes.name(ENTRANT))), TournamentResult::ready)
            .with("table", FactTypes.byName(ENTRANT, LINE), play -> ByName.of(play.lines()))
            .withMain(play -> List.of("champion", "places"))
            .withError(List.of("out-of-games", "too-long"), TournamentResult::refusal);

    public static TournamentResult refused(TournamentFormat format, Fault refusal) {
        return new TournamentResult(format, Optional.empty(), Optional.empty(), Optional.of(refusal));
    }

    public List<Match<?>> results() {
        return bracket.isEmpty() ? List.of() : List.copyOf(bracket.get().results());
    }

    List<Standing<?>> table() {
        return bracket.isEmpty() ? List.of() : List.copyOf(bracket.get().table());
    }

    /** Empty for one who is still in an elimination. A round robin has places at any time. */
    Optional<Integer> place(Standing<?> line) {
        return line.isSettled() || format.kind() == TournamentFormat.Kind.ROUND_ROBIN
                ? Optional.of(line.place())
                : Optional.empty();
    }

    static BigDecimal points(Standing<?> line) {
        return FactTypes.rounded(line.points(), 3);
    }

    private boolean isComplete() {
        return bracket.map(Tournament::isComplete).orElse(refusal.isEmpty());
    }

    private List<List<String>> ready() {
        return bracket.isEmpty() ? List.of() : Lists.transform(bracket.get().ready(), TournamentResult::sides);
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
