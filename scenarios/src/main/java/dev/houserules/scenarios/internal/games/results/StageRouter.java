package dev.houserules.scenarios.internal.games.results;

import com.google.common.collect.Streams;
import dev.houserules.brackets.Competition;
import dev.houserules.brackets.IllegalResultException;
import dev.houserules.brackets.Match;
import dev.houserules.brackets.Outcome;
import dev.houserules.brackets.Stages;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.text.Words;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Takes each entry to its stage, and words the refusals. */
final class StageRouter {
    private record Begun(StagePlan plan, Competition<String> competition) {}

    /** A match that a shoot-out settled, by who won it. */
    private record ShootOut(String winner, String loser) {}

    private final List<StagePlan> plans;
    private final Stages<String> stages;
    private final List<Fault> warnings;
    private final LikelySlips slips = new LikelySlips();
    private final Map<ShootOut, Match<String>> shootOuts = new HashMap<>();
    private final Map<String, Match<String>> lastMatches = new HashMap<>();
    private final IdentityHashMap<Competition<String>, Set<String>> members = new IdentityHashMap<>();

    StageRouter(List<StagePlan> plans, Stages<String> stages, List<Fault> warnings) {
        this.plans = plans;
        this.stages = stages;
        this.warnings = warnings;
    }

    /** Whether some stage looks able to take an entry now. */
    boolean hasStageFor(Entry entry) {
        return firstAble(entry).isPresent();
    }

    /** Empty if it cannot be recorded now. */
    Optional<ResultsReplay.Recorded> tryToRecord(Entry entry) {
        return firstAble(entry)
                .map(stage -> recordIn(stage, entry))
                .filter(result -> result.refusal().isEmpty());
    }

    /** An entry that is refused changes nothing. */
    ResultsReplay.Recorded record(Entry entry) {
        if (entry.action() instanceof Entry.Withdrawal && entry.stage().isEmpty()) {
            withSides(entry).toList().forEach(stage -> entry.action().recordIn(stage.competition, stage.plan));
            stages.withdraw(entry.sides().get(0));
            return ResultsReplay.Recorded.of(entry, Optional.empty());
        }
        // If none is able, the last that has its sides can best say why.
        return firstAble(entry)
                .or(() -> Streams.findLast(withSides(entry)))
                .map(stage -> recordIn(stage, entry))
                .orElseGet(() -> refused(entry, IllegalResultException.Reason.NOT_READY, noStage(entry)));
    }

    /** A bracket lays out its own matches, so a table's unplayed row for one of them says nothing. */
    boolean isForABracket(Entry row) {
        return row.action() instanceof Entry.Unplayed
                && plans.stream()
                        .anyMatch(plan -> plan.bracket().isPresent()
                                && stages.stage(plan.name())
                                        .map(begun -> begun.entrants().containsAll(row.sides()))
                                        .orElse(true));
    }

    private ResultsReplay.Recorded recordIn(Begun stage, Entry entry) {
        try {
            Optional<Match<String>> match = entry.action().recordIn(stage.competition, stage.plan);
            match.ifPresent(played -> remember(entry, played, stage.plan));
            slips.in(entry, match, stage.competition)
                    .ifPresent(text -> warnings.add(new Fault(entry.at(), Fault.WARNING, text)));
            return ResultsReplay.Recorded.of(entry, match);
        } catch (IllegalResultException e) {
            return refused(entry, e.reason(), why(e, entry, stage));
        }
    }

    /** Accepts an entry that only names the winner of a shoot-out that a table has already given. */
    Optional<ResultsReplay.Recorded> asRepeat(Entry entry) {
        if (!(entry.action() instanceof Entry.Game game) || game.outcome().verdict() == Outcome.Verdict.DRAW) {
            return Optional.empty();
        }
        ShootOut shootOut = shootOut(entry, game.side(game.outcome().verdict()));
        Match<String> match = shootOuts.get(shootOut);
        if (match == null) {
            return Optional.empty();
        }
        boolean followsAtOnce = game.outcome().firstScore() == game.outcome().secondScore()
                && entry.sides().stream().allMatch(side -> match.equals(lastMatches.get(side)));
        if (!followsAtOnce && hasStageFor(entry)) {
            return Optional.empty();
        }
        shootOuts.remove(shootOut);
        warnings.add(new Fault(
                entry.at(),
                Fault.WARNING,
                "the table's shoot-out already gives this game to " + shootOut.winner
                        + ", so this entry can be deleted"));
        return Optional.of(ResultsReplay.Recorded.of(entry, Optional.of(match)));
    }

    private void remember(Entry entry, Match<String> match, StagePlan stage) {
        entry.sides().forEach(side -> lastMatches.put(side, match));
        if (entry.action() instanceof Entry.Game game && (match.legs() == 1 || match.isComplete())) {
            game.shootOutIn(stage).ifPresent(winner -> shootOuts.put(shootOut(entry, game.side(winner)), match));
        }
    }

    private static ShootOut shootOut(Entry entry, String winner) {
        return new ShootOut(winner, entry.sides().get(1 - entry.sides().indexOf(winner)));
    }

    private Optional<Begun> firstAble(Entry entry) {
        List<String> sides = entry.sides();
        return withSides(entry)
                .filter(stage -> sides.size() == 1 || stage.competition.canPlay(sides.get(0), sides.get(1)))
                .findFirst();
    }

    /** The stages that have begun, have everyone whom an entry names, and have such a thing as it records. */
    private Stream<Begun> withSides(Entry entry) {
        return open(entry)
                .flatMap(plan -> stages.stage(plan.name()).map(begun -> new Begun(plan, begun)).stream())
                .filter(stage -> members.computeIfAbsent(stage.competition, begun -> new HashSet<>(begun.entrants()))
                        .containsAll(entry.sides()));
    }

    private Stream<StagePlan> open(Entry entry) {
        return plans.stream()
                .filter(plan -> entry.stage().map(plan.name()::equals).orElse(true)
                        && entry.action().suits(plan.format()));
    }

    private String noStage(Entry entry) {
        String where = entry.stage().map(name -> " in " + Words.quote(name)).orElse("");
        return String.join(" and ", entry.sides())
                + (entry.sides().size() == 2 ? " have no match now" : " has no place now")
                + where
                + open(entry)
                        .filter(plan -> stages.stage(plan.name()).isEmpty())
                        .findFirst()
                        .map(plan -> "; " + Words.quote(plan.name()) + " has not begun")
                        .orElse("");
    }

    private String why(IllegalResultException refusal, Entry entry, Begun stage) {
        String said = String.valueOf(refusal.getMessage());
        if (refusal.reason() != IllegalResultException.Reason.ALREADY_PLAYED) {
            return said + (stage.plan.format().listsFixtures() ? "" : undecided(entry, stage.competition));
        }
        boolean hasMetInGroup = stage.plan.format() == StageFormat.ROUND_ROBIN
                && entry.sides().stream().noneMatch(stage.competition::hasWithdrawn);
        String ofGroup = hasMetInGroup
                ? "; in a round robin each pair meets once, so for more meetings use `format: league`"
                : "";
        StagePlan later = laterAim(entry, stage).orElse(null);
        if (later == null) {
            return said + ofGroup;
        }
        String over = stage.plan.format().listsFixtures() && stage.competition.isComplete()
                ? Words.quote(stage.plan.name()) + " is over"
                : said;
        return over + ", and "
                + stages.stage(later.name())
                        .map(begun -> Words.quote(later.name()) + " has no match of "
                                + String.join(" and ", entry.sides()) + undecided(entry, begun))
                        .orElseGet(() -> Words.quote(later.name()) + " has not begun");
    }

    /** A later stage that a game may have been meant for: one that has not begun, or in which one side still plays. */
    private Optional<StagePlan> laterAim(Entry entry, Begun stage) {
        return open(entry)
                .dropWhile(plan -> !plan.name().equals(stage.plan.name()))
                .skip(1)
                .filter(plan -> stages.stage(plan.name())
                        .map(begun -> !undecided(entry, begun).isEmpty())
                        .orElse(true))
                .findFirst();
    }

    /** The usual cause of a refusal is a missing result or a wrong order of entrants. */
    private static String undecided(Entry entry, Competition<String> competition) {
        List<String> own = competition.ready().stream()
                .filter(match -> Stream.of(match.first(), match.second()).anyMatch(entry.sides()::contains))
                .limit(2)
                .map(Match::toString)
                .toList();
        return own.isEmpty() ? "" : "; still to be decided: " + String.join(", ", own);
    }

    private static ResultsReplay.Recorded refused(Entry entry, IllegalResultException.Reason reason, String why) {
        return new ResultsReplay.Recorded(
                entry, Optional.empty(), Optional.of(new Fault(entry.at(), Words.code(reason), why)));
    }
}
