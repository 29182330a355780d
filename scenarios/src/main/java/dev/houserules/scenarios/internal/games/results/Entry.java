package dev.houserules.scenarios.internal.games.results;

import dev.houserules.brackets.Match;
import dev.houserules.brackets.Outcome;
import dev.houserules.brackets.Tournament;
import dev.houserules.scenarios.internal.form.Names;
import dev.houserules.scenarios.internal.form.ValueReader;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.games.results.table.ResultRow;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import java.util.List;
import java.util.Optional;

/** One thing that happened in a tournament, from a list or a table. */
sealed interface Entry {
    ValueReader<Integer> SCORE = ValueReaders.whole(-1_000_000_000, 1_000_000_000);

    Node at();

    /** Those whom it names. */
    List<String> sides();

    /** Returns the match that it was part of, if any. */
    Optional<Match<String>> recordIn(Tournament<String> tournament);

    record Game(Node at, List<String> sides, Outcome outcome, Leg leg) implements Entry {
        /** The scores are two or none. A winner must be one of the sides, and must not have the lower score unless it may be a leg. */
        static Optional<Entry> of(
                Node at,
                List<String> sides,
                List<Integer> scores,
                Optional<Node.Scalar> winner,
                boolean hasLegs,
                Names entrants,
                Faults faults) {
            Outcome byScores = scores.isEmpty() ? Outcome.DRAW : Outcome.ofScores(scores.get(0), scores.get(1));
            if (winner.isEmpty()) {
                return Optional.of(new Game(at, sides, byScores, new Leg(at, sides, scores, Optional.empty())));
            }
            return sideNamed(winner.get(), sides, entrants, faults).flatMap(side -> {
                Outcome.Verdict verdict = side == 0 ? Outcome.Verdict.FIRST : Outcome.Verdict.SECOND;
                return hasLegs || byScores.verdict() == verdict || byScores.verdict() == Outcome.Verdict.DRAW
                        ? Optional.of(new Game(
                                at,
                                sides,
                                new Outcome(verdict, byScores.firstScore(), byScores.secondScore()),
                                new Leg(at, sides, scores, Optional.of(verdict))))
                        : faults.refuse(
                                winner.get(),
                                Fault.BAD_VALUE,
                                "the winner " + winner.get().shown() + " has the lower score, " + scores.get(side)
                                        + " to " + scores.get(1 - side) + "; scores go in the order of the sides");
            });
        }

        @Override
        public Optional<Match<String>> recordIn(Tournament<String> tournament) {
            return leg.recordIn(tournament)
                    .or(() -> Optional.of(tournament.record(sides.get(0), sides.get(1), outcome)));
        }
    }

    /** The first side gives up the match. */
    record Forfeit(Node at, List<String> sides) implements Entry {
        @Override
        public Optional<Match<String>> recordIn(Tournament<String> tournament) {
            return Optional.of(tournament.forfeit(sides.get(0), sides.get(1)));
        }
    }

    record Withdrawal(Node at, List<String> sides) implements Entry {
        @Override
        public Optional<Match<String>> recordIn(Tournament<String> tournament) {
            tournament.withdraw(sides.get(0));
            return Optional.empty();
        }
    }

    /** Empty for a fixture that is still to be played, and after a fault. */
    static Optional<Entry> of(ResultRow row, Names entrants, Faults faults) {
        return sides(row.first(), row.second(), entrants, faults).flatMap(sides -> {
            if (row.result() instanceof ResultRow.Forfeit forfeit) {
                return forfeit.byFirst() && forfeit.bySecond()
                        ? faults.refuse(row.at(), Fault.BAD_VALUE, "only one side can forfeit this match")
                        : Optional.of(
                                new Forfeit(row.at(), forfeit.byFirst() ? sides : List.of(sides.get(1), sides.get(0))));
            }
            if (row.result() instanceof ResultRow.Played game) {
                List<Integer> scores = game.scores().isEmpty() ? List.of(0, 0) : game.scores();
                return Optional.of(new Game(
                        row.at(),
                        sides,
                        new Outcome(game.verdict(), scores.get(0), scores.get(1)),
                        Leg.of(row.at(), sides, game)));
            }
            return Optional.empty();
        });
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

    /** Which of the sides a name is: 0 or 1. */
    static Optional<Integer> sideNamed(Node.Scalar name, List<String> sides, Names entrants, Faults faults) {
        return entrants.resolve(name, faults)
                .flatMap(found -> sides.contains(found)
                        ? Optional.of(sides.indexOf(found))
                        : faults.refuse(
                                name,
                                Fault.BAD_VALUE,
                                name.shown() + " is not one of the sides, " + String.join(" and ", sides)));
    }
}
