package dev.houserules.scenarios.internal.games.results;

import dev.houserules.brackets.Bracket;
import dev.houserules.brackets.Competition;
import dev.houserules.brackets.FixtureList;
import dev.houserules.brackets.Seeding;
import dev.houserules.brackets.Stages;
import dev.houserules.brackets.Swiss;
import dev.houserules.brackets.TableRules;
import dev.houserules.brackets.Tournament;
import dev.houserules.brackets.TournamentFormat;
import dev.houserules.scenarios.internal.check.ExpectKey;
import dev.houserules.scenarios.internal.check.Scope;
import dev.houserules.scenarios.internal.facts.Facts;
import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Form;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.form.Names;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.games.tournament.CompetitionResult;
import dev.houserules.scenarios.internal.games.tournament.MatchKeys;
import dev.houserules.scenarios.internal.games.tournament.TableKeys;
import dev.houserules.scenarios.internal.games.tournament.TournamentKeys;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;

/** The keys of a {@code tournament} of recorded results, which each of the {@code stages} has too. */
final class StageKeys {
    static final String STAGES = "stages";

    private static final Key<StageFormat> FORMAT = Key.of(
            "format",
            ValueReaders.keyword(StageFormat.class),
            "How entrants are paired. The default is single-elimination.");
    private static final Key<Integer> ROUNDS =
            Key.of("rounds", ValueReaders.whole(1, 100), "How many rounds a Swiss event has.");

    private static final Key<Boolean> CLOSED = Key.of(
            "closed",
            ValueReaders.YES_OR_NO,
            "Whether a league's list of matches is whole, so that no more will follow.");
    private static final Key<List<Node.Scalar>> TIE_ORDER = Key.of(
            "tie-order",
            ValueReaders.list(ValueReaders.NAME),
            "The order of those who are still level after every tiebreak, as fair play or lots decided it.");
    private static final Key<Node> EXPECT = ExpectKey.of(CompetitionResult.SWISS_FACTS);
    private static final TableKeys TABLE = TableKeys.OF_RESULTS;

    static final Form FORM = MatchKeys.withLegs(TournamentKeys.form(FORMAT, StageEntrants.KEY, TABLE, EXPECT))
            .plus("a tournament", ROUNDS, CLOSED, TIE_ORDER);

    private StageKeys() {}

    /** A league's {@code legs} are separate matches, so they do not count. */
    static boolean hasTwoLegs(Fields stage) {
        return stage.get(FORMAT).filter(StageFormat::ranksByPoints).isEmpty() && MatchKeys.hasLegs(stage);
    }

    static StageFormat format(Fields stage) {
        return stage.get(FORMAT).orElse(StageFormat.SINGLE_ELIMINATION);
    }

    /** The name is empty for a {@code tournament}. The known are all who may be in it. */
    static StagePlan read(String name, Fields stage, List<Stages.Place<String>> places, Names known, Faults faults) {
        StageFormat format = format(stage);
        // A format that is misspelt is no reason to blame its keys.
        boolean isFormatKnown = stage.get(FORMAT).isPresent() || !stage.has(FORMAT);
        if (isFormatKnown) {
            refuseOtherKeys(stage, format, faults);
        }
        Node at = stage.at(stage.has(StageEntrants.KEY) ? StageEntrants.KEY : FORMAT);
        Seeding usual = StageEntrants.isCut(stage) ? Seeding.RANKED : Seeding.LISTED;
        Optional<TournamentFormat> bracket = format.kind()
                .filter(kind -> isFormatKnown)
                .map(kind -> TournamentKeys.format(stage, kind, usual, TABLE, faults));
        Function<List<String>, Competition<String>> starter = bracket.isPresent()
                ? entrants -> Tournament.start(bracket.get(), entrants)
                : format == StageFormat.SWISS ? swiss(stage, faults) : league(name, stage, faults);
        TournamentKeys.checkSize(
                at,
                places.size(),
                () -> bracket.isPresent()
                        ? Bracket.of(bracket.get(), places.size())
                        : starter.apply(places.stream().map(Object::toString).toList()),
                faults);

        return new StagePlan(
                name,
                at,
                format,
                bracket,
                places,
                TournamentKeys.isShuffled(stage),
                TournamentKeys.resolve(stage.list(TIE_ORDER), known, faults),
                stage.isSet(CLOSED),
                starter);
    }

    static void expect(StagePlan plan, Fields stage, Names known, Scope scope) {
        scope.with(CompetitionResult.ENTRANT, known);
        Facts<?> facts = plan.format() == StageFormat.SWISS ? CompetitionResult.SWISS_FACTS : CompetitionResult.FACTS;
        if (plan.name().isEmpty()) {
            scope.expect("tournament", facts, stage.get(EXPECT));
        } else {
            scope.expect(STAGES, plan.name(), facts, stage.get(EXPECT));
        }
    }

    private static Function<List<String>, Competition<String>> swiss(Fields stage, Faults faults) {
        stage.require(ROUNDS, faults);
        TableRules rules = TABLE.read(stage, TableRules.SWISS);
        int rounds = stage.get(ROUNDS).orElse(1);
        return entrants -> Swiss.start(rules, entrants, rounds);
    }

    private static Function<List<String>, Competition<String>> league(String name, Fields stage, Faults faults) {
        TableRules rules = TABLE.read(stage, TableRules.USUAL);
        if (format(stage) == StageFormat.LEAGUE) {
            faults.attempt(stage.at(TABLE.tiebreaks()), () -> FixtureList.start(rules, List.of(1, 2)));
            if (!name.isEmpty() && !stage.has(MatchKeys.LEGS)) {
                faults.add(
                        stage.at(FORMAT),
                        Fault.MISSING_KEY,
                        "a league in `stages` needs `legs`, to tell when it is over");
            }
        }
        Optional<Integer> legs = stage.get(MatchKeys.LEGS);
        return entrants ->
                legs.isPresent() ? FixtureList.start(rules, entrants, legs.get()) : FixtureList.start(rules, entrants);
    }

    private static void refuseOtherKeys(Fields stage, StageFormat format, Faults faults) {
        BiConsumer<Key<?>, Predicate<StageFormat>> onlyFor = (key, having) -> {
            if (stage.has(key) && !having.test(format)) {
                faults.add(
                        stage.keyAt(key),
                        Fault.BAD_VALUE,
                        format.written() + " has no " + key + "; it is for " + StageFormat.those(having));
            }
        };
        onlyFor.accept(ROUNDS, StageFormat.SWISS::equals);
        onlyFor.accept(CLOSED, StageFormat.LEAGUE::equals);
        onlyFor.accept(TIE_ORDER, StageFormat::ranksByPoints);
        if (format.listsFixtures()) {
            List<Key<?>> ofBrackets = new ArrayList<>(TournamentKeys.OF_BRACKETS);
            if (format == StageFormat.SWISS) {
                ofBrackets.add(MatchKeys.LEGS);
            }
            ofBrackets.stream()
                    .filter(stage::has)
                    .forEach(key -> faults.add(stage.keyAt(key), Fault.BAD_VALUE, format.written() + " has no " + key));
        }
    }
}
