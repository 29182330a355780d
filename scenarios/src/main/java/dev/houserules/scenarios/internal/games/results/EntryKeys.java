package dev.houserules.scenarios.internal.games.results;

import com.google.common.collect.ImmutableMap;
import dev.houserules.brackets.Meeting;
import dev.houserules.brackets.Outcome;
import dev.houserules.scenarios.internal.check.ExpectKey;
import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Form;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.form.Names;
import dev.houserules.scenarios.internal.form.Schemas;
import dev.houserules.scenarios.internal.form.ValueReader;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.games.tournament.TableKeys;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The keys of an entry of {@code results}. */
final class EntryKeys {
    private static final Key<List<Node.Scalar>> SIDES = Key.of(
            "sides",
            pair(ValueReaders.NAME, "two names, as in [Ana, Bo]"),
            "Who played, or in a league or Swiss who is to play.");
    private static final Key<List<Integer>> SCORES = Key.of(
            "scores",
            pair(ValueReaders.whole(-1_000_000_000, 1_000_000_000), "two scores, as in [2, 1]"),
            "The scores of one game, in the order of the sides. Equal scores are a draw, unless there is a winner.");
    private static final Key<Node.Scalar> WINNER = Key.of(
            "winner",
            ValueReaders.NAME,
            "Who won a game that has no scores, or equal ones, or a shoot-out after two legs.");
    private static final Key<List<Node.Scalar>> FORFEIT = Key.of(
            "forfeit",
            ValueReaders.oneOrList(ValueReaders.NAME),
            "The side that gives up this whole match, and stays in for any others. In a league or Swiss it may be both.");
    private static final Key<Node.Scalar> WITHDRAW =
            Key.of("withdraw", ValueReaders.NAME, "An entrant who leaves, and so loses every unfinished match.");
    private static final Key<Boolean> ANNUL = Key.of(
            "annul", ValueReaders.YES_OR_NO, "Whether all the matches of the entrant who withdraws are struck out.");
    private static final Key<Node.Scalar> BYE = Key.of(
            "bye",
            ValueReaders.NAME,
            "An entrant who has no opponent in a Swiss round. It is worth a win, unless it has `points`.");
    private static final Key<Node.Scalar> ADJUST =
            Key.of("adjust", ValueReaders.NAME, "An entrant whose points are changed.");
    private static final Key<Double> POINTS =
            Key.of("points", TableKeys.POINTS, "What an adjustment adds, or what a round that was asked off is worth.");
    private static final Key<Node.Scalar> NOTE = Key.of("note", ValueReaders.TEXT, "The reason for an adjustment.");
    private static final Key<Integer> ROUND =
            Key.of("round", ValueReaders.whole(1, 1_000_000), "Its round, in a league or Swiss.");
    private static final Key<Node.Scalar> DATE =
            Key.of("date", ValueReaders.TEXT, "Its date, in a league or Swiss. It is shown as written.");
    private static final Key<Node.Scalar> STAGE =
            Key.of("stage", ValueReaders.NAME, "Which of the `stages` it is in, if not the first that can take it.");
    static final Key<Node> EXPECT = ExpectKey.of(ResultsReplay.OF_ENTRY);
    static final Form FORM = Form.of(
            "a result",
            SIDES,
            SCORES,
            WINNER,
            FORFEIT,
            WITHDRAW,
            ANNUL,
            BYE,
            ADJUST,
            POINTS,
            NOTE,
            ROUND,
            DATE,
            STAGE,
            EXPECT);

    /** An entry has just one of these. */
    private static final List<Key<?>> KINDS = List.of(SIDES, WITHDRAW, BYE, ADJUST);

    private static final Map<Key<?>, List<Key<?>>> GOES_WITH = ImmutableMap.of(
            SCORES, List.of(SIDES),
            WINNER, List.of(SIDES),
            FORFEIT, List.of(SIDES),
            DATE, List.of(SIDES),
            ROUND, List.of(SIDES, BYE),
            ANNUL, List.of(WITHDRAW),
            POINTS, List.of(BYE, ADJUST),
            NOTE, List.of(ADJUST));

    private final Map<String, StagePlan> stages = new LinkedHashMap<>();
    private final Names stageNames;
    private final Names entrants;
    private final Faults faults;

    EntryKeys(List<StagePlan> stages, Names stageNames, Names entrants, Faults faults) {
        stages.forEach(stage -> this.stages.put(stage.name(), stage));
        this.stageNames = stageNames;
        this.entrants = entrants;
        this.faults = faults;
    }

    /** The names that an entry has, as written. */
    static List<Node.Scalar> names(Fields entry) {
        return Stream.concat(
                        entry.list(SIDES).stream(),
                        Stream.of(WITHDRAW, BYE, ADJUST).flatMap(key -> entry.get(key).stream()))
                .toList();
    }

    static Optional<Node.Scalar> stage(Fields entry) {
        return entry.get(STAGE);
    }

    /** Empty after a fault. */
    Optional<Entry> read(Fields entry) {
        int before = faults.count();
        entry.exactlyOne(KINDS, faults)
                .ifPresent(kind -> GOES_WITH.forEach((key, kinds) -> {
                    if (!kinds.contains(kind)) {
                        entry.atMostOne(List.of(key, kind), faults);
                    }
                }));
        entry.atMostOne(List.of(SCORES, FORFEIT), faults);
        entry.atMostOne(List.of(WINNER, FORFEIT), faults);
        if (entry.has(ADJUST)) {
            entry.require(POINTS, faults);
        }
        Optional<String> stage = entry.get(STAGE)
                .flatMap(name -> stages.containsKey("")
                        ? faults.refuse(entry.keyAt(STAGE), Fault.BAD_VALUE, "`stage` is for a file that has `stages`")
                        : stageNames.resolve(name, faults));
        Collection<StagePlan> open =
                stage.map(stages::get).<Collection<StagePlan>>map(List::of).orElse(stages.values());
        if (faults.count() == before) {
            checkFormat(entry, open);
        }
        if (faults.count() > before) {
            return Optional.empty();
        }
        if (entry.has(SIDES)) {
            return entry.get(SIDES).flatMap(this::sides).flatMap(sides -> match(entry, sides, stage, open));
        }
        return names(entry).stream()
                .findFirst()
                .flatMap(name -> entrants.resolve(name, faults))
                .map(name -> new Entry(entry.node(), List.of(name), stage, ruling(entry, name)));
    }

    /** Refuses what none of the stages that might take an entry has. */
    private void checkFormat(Fields entry, Collection<StagePlan> open) {
        if (entry.has(SIDES) && open.stream().noneMatch(stage -> stage.format().listsFixtures())) {
            entry.requireAny(List.of(SCORES, WINNER, FORFEIT), faults);
        }
        Stream.of(ROUND, DATE)
                .filter(entry::has)
                .forEach(key -> onlyFor(StageFormat::listsFixtures, key.toString(), entry.keyAt(key), open));
        if (entry.list(FORFEIT).size() > 1) {
            onlyFor(StageFormat::listsFixtures, "a `forfeit` by both sides", entry.at(FORFEIT), open);
        }
        if (entry.has(BYE)) {
            onlyFor(StageFormat.SWISS::equals, BYE.toString(), entry.keyAt(BYE), open);
        }
        if (entry.has(ADJUST)) {
            onlyFor(StageFormat::ranksByPoints, ADJUST.toString(), entry.keyAt(ADJUST), open);
        }
        if (entry.isSet(ANNUL)) {
            onlyFor(StageFormat::canAnnul, ANNUL.toString(), entry.keyAt(ANNUL), open);
        }
    }

    private void onlyFor(Predicate<StageFormat> having, String what, Node at, Collection<StagePlan> open) {
        if (open.stream().map(StagePlan::format).noneMatch(having)) {
            faults.add(at, Fault.BAD_VALUE, what + " is only for " + StageFormat.those(having));
        }
    }

    private static Entry.Action ruling(Fields entry, String name) {
        if (entry.has(WITHDRAW)) {
            return new Entry.Withdrawal(name, entry.isSet(ANNUL));
        }
        return entry.has(BYE)
                ? new Entry.Bye(name, entry.get(ROUND).orElse(0), entry.get(POINTS))
                : new Entry.Adjustment(
                        name,
                        entry.get(POINTS).orElse(0.0),
                        entry.get(NOTE).map(Node.Scalar::text).orElse(""));
    }

    private Optional<List<String>> sides(List<Node.Scalar> sides) {
        for (Node.Scalar side : sides) {
            if (Entry.isBye(side, entrants)) {
                return faults.refuse(
                        side,
                        Fault.UNKNOWN_NAME,
                        "there is no entrant called " + side.shown()
                                + "; in Swiss write {bye: NAME}, and in any other format leave the bye out");
            }
        }
        return Entry.sides(sides.get(0), sides.get(1), entrants, faults);
    }

    private Optional<Entry> match(
            Fields entry, List<String> sides, Optional<String> stage, Collection<StagePlan> open) {
        Meeting<String> meeting =
                Entry.meeting(sides, entry.get(ROUND), entry.get(DATE).map(Node.Scalar::text));
        if (entry.has(FORFEIT)) {
            return absent(entry, sides).map(absent -> Entry.forfeit(entry.node(), stage, meeting, absent));
        }
        if (!entry.has(SCORES) && !entry.has(WINNER)) {
            return Optional.of(new Entry(entry.node(), sides, stage, new Entry.Unplayed(meeting)));
        }
        List<Integer> scores = entry.list(SCORES);
        Outcome byScores = scores.isEmpty() ? Outcome.DRAW : Outcome.ofScores(scores.get(0), scores.get(1));
        Node.Scalar winner = entry.get(WINNER).orElse(null);
        if (winner == null) {
            return Optional.of(new Entry(
                    entry.node(),
                    sides,
                    stage,
                    new Entry.Game(
                            meeting,
                            byScores,
                            Optional.empty(),
                            new Leg(entry.node(), sides, scores, Optional.empty()))));
        }
        if (isWord(winner, "draw")) {
            return faults.refuse(
                    winner, Fault.UNKNOWN_NAME, "a draw has no `winner`; give it equal `scores`, such as [0, 0]");
        }
        return sideNamed(winner, sides).flatMap(side -> {
            Outcome.Verdict verdict = side == 0 ? Outcome.Verdict.FIRST : Outcome.Verdict.SECOND;
            boolean agrees = byScores.verdict() == verdict || byScores.verdict() == Outcome.Verdict.DRAW;
            if (!agrees && open.stream().noneMatch(StagePlan::hasTwoLegs)) {
                return faults.refuse(
                        winner,
                        Fault.BAD_VALUE,
                        "the winner " + winner.shown() + " has the lower score, " + scores.get(side) + " to "
                                + scores.get(1 - side) + "; scores go in the order of the sides");
            }
            return Optional.of(new Entry(
                    entry.node(),
                    sides,
                    stage,
                    new Entry.Game(
                            meeting,
                            Entry.outcome(verdict, scores),
                            Optional.empty(),
                            new Leg(entry.node(), sides, scores, Optional.of(verdict)))));
        });
    }

    private Optional<List<String>> absent(Fields entry, List<String> sides) {
        List<Node.Scalar> named = entry.list(FORFEIT);
        if (named.size() == 1 && isWord(named.get(0), "both")) {
            return faults.refuse(
                    named.get(0),
                    Fault.UNKNOWN_NAME,
                    "if both sides forfeit, name them: [" + String.join(", ", sides) + "]");
        }
        List<String> absent = named.stream()
                .flatMap(name -> sideNamed(name, sides).stream())
                .map(sides::get)
                .toList();
        if (absent.size() < named.size() || entry.get(FORFEIT).isEmpty()) {
            return Optional.empty();
        }
        return (absent.isEmpty() || Set.copyOf(absent).size() < absent.size())
                ? faults.refuse(
                        entry.at(FORFEIT), Fault.BAD_VALUE, "`forfeit` must name one side, or each of them once")
                : Optional.of(absent);
    }

    private boolean isWord(Node.Scalar name, String word) {
        return name.text().equalsIgnoreCase(word) && entrants.find(name.text()).isEmpty();
    }

    /** Which of the sides a name is: 0 or 1. */
    private Optional<Integer> sideNamed(Node.Scalar name, List<String> sides) {
        return entrants.resolve(name, faults)
                .flatMap(found -> sides.contains(found)
                        ? Optional.of(sides.indexOf(found))
                        : faults.refuse(
                                name,
                                Fault.BAD_VALUE,
                                name.shown() + " is not one of the sides, " + String.join(" and ", sides)));
    }

    private static <T> ValueReader<List<T>> pair(ValueReader<T> item, String wanted) {
        ValueReader<List<T>> list = ValueReaders.list(item);
        return ValueReader.of(
                () -> Schemas.with(list.schema(), "minItems", 2, "maxItems", 2),
                (node, what, faults) ->
                        node instanceof Node.Sequence given && given.items().size() == 2
                                ? list.read(node, what, faults).filter(both -> both.size() == 2)
                                : faults.refuse(node, Fault.BAD_VALUE, node.calledAs(what) + " must be " + wanted));
    }
}
