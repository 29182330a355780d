package dev.houserules.scenarios.internal.tournament;

import dev.houserules.brackets.Fixture;
import dev.houserules.brackets.Match;
import dev.houserules.brackets.Standing;
import dev.houserules.brackets.Tournament;
import dev.houserules.brackets.TournamentFormat;
import dev.houserules.scenarios.internal.keys.ValueReaders;
import dev.houserules.scenarios.internal.play.ByName;
import dev.houserules.scenarios.internal.play.FactTypes;
import dev.houserules.scenarios.internal.play.Facts;
import dev.houserules.scenarios.internal.read.Fault;
import dev.houserules.scenarios.internal.read.Words;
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
    static final String ENTRANT = "entrant";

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
                    match -> match.outcome().map(outcome -> List.of(outcome.firstScore(), outcome.secondScore())));

    public static final Facts<TournamentResult> FACTS = Facts.<TournamentResult>of("a tournament")
            .withOptional("champion", FactTypes.name(ENTRANT), TournamentResult::champion)
            .with("matches", FactTypes.WHOLE, play -> play.results().size())
            .with(
                    "pairings",
                    FactTypes.list(FactTypes.list(FactTypes.name(ENTRANT))),
                    play -> play.results().stream().map(TournamentResult::sides).toList())
            .with("results", FactTypes.list(RESULT), TournamentResult::results)
            .with("places", FactTypes.byName(ENTRANT, FactTypes.WHOLE), play -> ByName.of(play.places()))
            .withMain(play -> List.of("champion", "places"))
            .withError(List.of("out-of-games", "too-long"), TournamentResult::refusal);

    public static TournamentResult refused(TournamentFormat format, Fault refusal) {
        return new TournamentResult(format, Optional.empty(), Optional.empty(), Optional.of(refusal));
    }

    public List<Match<?>> results() {
        return bracket.isEmpty() ? List.of() : List.copyOf(bracket.get().results());
    }

    /** Empty until an elimination is over. A round robin has a table at any time. */
    public List<Standing<?>> standings() {
        return bracket.filter(played -> played.isComplete() || format.kind() == TournamentFormat.Kind.ROUND_ROBIN)
                        .isEmpty()
                ? List.of()
                : List.copyOf(bracket.orElseThrow().standings());
    }

    private Map<String, Number> places() {
        Map<String, Number> places = new LinkedHashMap<>();
        standings().forEach(standing -> places.put(standing.entrant().toString(), standing.place()));
        champion.ifPresent(name -> places.putIfAbsent(name, 1));
        return places;
    }

    private static List<String> sides(Match<?> match) {
        return List.of(match.first().toString(), match.second().toString());
    }
}
