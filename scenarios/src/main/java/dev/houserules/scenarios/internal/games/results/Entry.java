package dev.houserules.scenarios.internal.games.results;

import dev.houserules.brackets.Competition;
import dev.houserules.brackets.FixtureList;
import dev.houserules.brackets.Match;
import dev.houserules.brackets.Meeting;
import dev.houserules.brackets.Outcome;
import dev.houserules.brackets.Swiss;
import dev.houserules.brackets.Tournament;
import dev.houserules.scenarios.internal.form.Names;
import dev.houserules.scenarios.internal.games.tournament.TournamentKeys;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One thing that happened in a competition, from a list or a table.
 *
 * @param sides those whom it names; a side that forfeits alone is first
 * @param stage the one that it names, if any
 */
record Entry(Node at, List<String> sides, Optional<String> stage, Action action) {
    /** What an entry does. */
    sealed interface Action {
        /** Whether a format has such a thing. */
        default boolean suits(StageFormat format) {
            return true;
        }

        /** Returns the match that it was part of, if any. */
        Optional<Match<String>> recordIn(Competition<String> competition, StagePlan stage);
    }

    record Game(Meeting<String> meeting, Outcome outcome, Optional<Outcome.Verdict> shootOut, Leg leg)
            implements Action {
        /** A shoot-out counts only where a match cannot be drawn. */
        Optional<Outcome.Verdict> shootOutIn(StagePlan stage) {
            return shootOut.filter(
                    winner -> !stage.format().ranksByPoints() && outcome.verdict() == Outcome.Verdict.DRAW);
        }

        String side(Outcome.Verdict winner) {
            return winner == Outcome.Verdict.FIRST ? meeting.first() : meeting.second();
        }

        @Override
        public Optional<Match<String>> recordIn(Competition<String> competition, StagePlan stage) {
            Optional<Match<String>> ofLegs =
                    competition instanceof Tournament<String> tournament ? leg.recordIn(tournament) : Optional.empty();
            if (ofLegs.isPresent()) {
                return ofLegs;
            }
            if (!stage.hasTwoLegs()) {
                leg.refuseIfWinnerScoredLess();
            }
            return Optional.of(competition.record(
                    meeting,
                    new Outcome(
                            shootOutIn(stage).orElse(outcome.verdict()), outcome.firstScore(), outcome.secondScore())));
        }
    }

    record Forfeit(Meeting<String> meeting, List<String> absent) implements Action {
        @Override
        public boolean suits(StageFormat format) {
            return absent.size() == 1 || format.listsFixtures();
        }

        @Override
        public Optional<Match<String>> recordIn(Competition<String> competition, StagePlan stage) {
            return Optional.of(competition.forfeit(meeting, absent));
        }
    }

    record Unplayed(Meeting<String> meeting) implements Action {
        @Override
        public boolean suits(StageFormat format) {
            return format.listsFixtures();
        }

        @Override
        public Optional<Match<String>> recordIn(Competition<String> competition, StagePlan stage) {
            return Optional.of(
                    competition instanceof Swiss<String> swiss
                            ? swiss.schedule(meeting)
                            : ((FixtureList<String>) competition).schedule(meeting));
        }
    }

    /** Round 0 is the entrant's next. With points, the entrant asked to miss it. */
    record Bye(String entrant, int round, Optional<Double> points) implements Action {
        @Override
        public boolean suits(StageFormat format) {
            return format == StageFormat.SWISS;
        }

        @Override
        public Optional<Match<String>> recordIn(Competition<String> competition, StagePlan stage) {
            Swiss<String> swiss = (Swiss<String>) competition;
            points.ifPresentOrElse(worth -> swiss.excuse(entrant, round, worth), () -> swiss.giveBye(entrant, round));
            return Optional.empty();
        }
    }

    record Adjustment(String entrant, double points, String note) implements Action {
        @Override
        public boolean suits(StageFormat format) {
            return format.ranksByPoints();
        }

        @Override
        public Optional<Match<String>> recordIn(Competition<String> competition, StagePlan stage) {
            competition.adjust(entrant, points, note);
            return Optional.empty();
        }
    }

    record Withdrawal(String entrant, boolean annuls) implements Action {
        @Override
        public boolean suits(StageFormat format) {
            return !annuls || format.canAnnul();
        }

        @Override
        public Optional<Match<String>> recordIn(Competition<String> competition, StagePlan stage) {
            if (annuls) {
                competition.annul(entrant);
            } else {
                competition.withdraw(entrant);
            }
            return Optional.empty();
        }
    }

    static Entry forfeit(Node at, Optional<String> stage, Meeting<String> meeting, List<String> absent) {
        return new Entry(
                at,
                Stream.concat(absent.stream(), Stream.of(meeting.first(), meeting.second()))
                        .distinct()
                        .toList(),
                stage,
                new Forfeit(meeting, absent));
    }

    /** Two different entrants. */
    static Optional<List<String>> sides(Node.Scalar one, Node.Scalar other, Names entrants, Faults faults) {
        Optional<String> first = entrants.resolve(one, faults);
        Optional<String> second = entrants.resolve(other, faults);
        if (first.isPresent() && first.equals(second)) {
            return faults.refuse(other, Fault.BAD_VALUE, other.shown() + " cannot be both sides of a match");
        }
        return first.flatMap(name -> second.map(opponent -> List.of(name, opponent)));
    }

    static Meeting<String> meeting(List<String> sides, Optional<Integer> round, Optional<String> date) {
        Meeting<String> meeting = Meeting.of(sides.get(0), sides.get(1)).inRound(round.orElse(0));
        return date.map(meeting::on).orElse(meeting);
    }

    /** The scores are two or none. */
    static Outcome outcome(Outcome.Verdict verdict, List<Integer> scores) {
        return scores.isEmpty() ? new Outcome(verdict, 0, 0) : new Outcome(verdict, scores.get(0), scores.get(1));
    }

    /** Whether a side stands for no opponent, and not for an entrant who is listed by that name. */
    static boolean isBye(Node.Scalar side, Names entrants) {
        return entrants.find(side.text()).isEmpty() && TournamentKeys.looksLikeBye(side.text());
    }
}
