package dev.houserules.brackets;

import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** Replays {@link CompetitionEvent}s through the methods that first recorded them. */
final class History {
    private History() {}

    static <E> void replay(List<CompetitionEvent> history, Competition<E> into) {
        int number = 0;
        for (CompetitionEvent event : history) {
            number++;
            try {
                replay(event, into);
            } catch (IllegalResultException e) {
                throw new IllegalResultException(e.reason(), "event " + number + " of the history: " + e.getMessage());
            } catch (UnsupportedOperationException | IndexOutOfBoundsException e) {
                throw new IllegalArgumentException(
                        "event " + number + " of the history does not fit this competition: " + event, e);
            }
        }
    }

    private static <E> void replay(CompetitionEvent event, Competition<E> into) {
        List<E> named = event.entrants().stream().map(into.entrants()::get).collect(Collectors.toList());
        String kind = event.kind();
        Outcome outcome = event.outcome();
        if (kind.equals(CompetitionEvent.GAME) && outcome != null) {
            into.record(meeting(event, named), outcome);
        } else if (kind.equals(CompetitionEvent.FORFEIT) && outcome != null) {
            into.forfeit(
                    meeting(event, named),
                    named.subList(
                            outcome.verdict() == Outcome.Verdict.FIRST ? 1 : 0,
                            outcome.verdict() == Outcome.Verdict.SECOND ? 1 : 2));
        } else if (kind.equals(CompetitionEvent.WITHDRAWAL)) {
            into.withdraw(named.get(0));
        } else if (kind.equals(CompetitionEvent.ANNULMENT)) {
            into.annul(named.get(0));
        } else if (kind.equals(CompetitionEvent.ADJUSTMENT)) {
            into.adjust(named.get(0), event.points(), Objects.toString(event.text(), ""));
        } else if (kind.equals(CompetitionEvent.TIE_ORDER)) {
            into.orderTies(named);
        } else if (kind.equals(CompetitionEvent.FIXTURE) && into instanceof FixtureList<E> league) {
            league.schedule(meeting(event, named));
        } else if (kind.equals(CompetitionEvent.CLOSED) && into instanceof FixtureList<E> league) {
            league.close();
        } else if (kind.equals(CompetitionEvent.FIXTURE) && into instanceof Swiss<E> swiss) {
            swiss.schedule(meeting(event, named));
        } else if (kind.equals(CompetitionEvent.BYE) && into instanceof Swiss<E> swiss) {
            swiss.giveBye(named.get(0), event.round());
        } else if (kind.equals(CompetitionEvent.EXCUSED) && into instanceof Swiss<E> swiss) {
            swiss.excuse(named.get(0), event.round(), event.points());
        } else {
            throw new UnsupportedOperationException(kind);
        }
    }

    private static <E> Meeting<E> meeting(CompetitionEvent event, List<E> named) {
        Meeting<E> meeting = Meeting.of(named.get(0), named.get(1)).inRound(event.round());
        return event.text() == null ? meeting : meeting.on(event.text());
    }

    static CompetitionEvent of(TournamentEvent event) {
        return switch (event.kind()) {
            case GAME -> new CompetitionEvent(CompetitionEvent.GAME, event.entrants(), event.outcome(), 0, 0, null);
            case FORFEIT ->
                new CompetitionEvent(
                        CompetitionEvent.FORFEIT,
                        event.entrants(),
                        new Outcome(Outcome.Verdict.SECOND, 0, 0),
                        0,
                        0,
                        null);
            case WITHDRAWAL ->
                CompetitionEvent.of(
                        CompetitionEvent.WITHDRAWAL, event.entrants().get(0));
        };
    }
}
