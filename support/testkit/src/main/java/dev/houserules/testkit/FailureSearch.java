package dev.houserules.testkit;

import dev.houserules.testkit.ScorerFailure.Reason;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;

/** Finds a complete game that a scorer gets wrong, and shrinks it. */
final class FailureSearch {
    /** Fewer pins, then fewer balls that fell any, then pins earlier in the game. */
    static final Comparator<int[]> SIMPLEST =
            Comparator.comparingInt(FailureSearch::weight).thenComparing((a, b) -> Arrays.compare(b, a));

    /** Several are shrunk side by side, since one may settle on a game that is not the smallest. */
    private static final int FAILURES_SHRUNK = 8;

    private static final int BATCH = 500;

    @SuppressWarnings("ArrayRecordComponent") // Compared only by the comparator.
    private record Game(int[] wishes, int[] counts) {}

    private record Failed(Game game, Reply reply) {}

    private static final Comparator<Game> SIMPLEST_GAME = Comparator.comparing(Game::counts, SIMPLEST);

    private final Wishes wishes;
    private final Candidate candidate;

    private final Predicate<int[]> mayShrinkTo;

    FailureSearch(Wishes wishes, Candidate candidate, Predicate<int[]> mayShrinkTo) {
        this.mayShrinkTo = mayShrinkTo;
        this.wishes = wishes;
        this.candidate = candidate;
    }

    Optional<ScorerFailure> among(List<int[]> allWishes) {
        List<Game> games =
                allWishes.stream().map(this::game).sorted(SIMPLEST_GAME).toList();
        // The first game goes alone, so a program that cannot run at all is started only once.
        for (int from = 0, to = 1; from < games.size(); from = to, to = Math.min(games.size(), to + BATCH)) {
            List<Game> batch = games.subList(from, to);
            List<Failed> found = failures(batch, candidate.replies(counts(batch)));
            if (!found.isEmpty()) {
                boolean isFinal = from == 0
                        && (weight(batch.get(0).counts) == 0
                                || found.get(0).reply.score().isEmpty());
                return Optional.of(isFinal ? failure(found.get(0)) : smallest(found));
            }
        }
        return Optional.empty();
    }

    private ScorerFailure smallest(List<Failed> found) {
        Failed last = found.get(found.size() - 1);
        if (last.reply.isGeneral()) {
            return failure(last);
        }
        // The leads are the failing games that are still being shrunk.
        List<Failed> leads = spread(found);
        Failed best = leads.get(0);
        while (!leads.isEmpty()) {
            leads = simpler(leads);
            for (Failed lead : leads) {
                best = SIMPLEST_GAME.compare(lead.game, best.game) < 0 ? lead : best;
            }
        }
        return confirmed(best).or(() -> confirmed(found.get(0))).orElseGet(() -> onlyAfterOthers(found.get(0)));
    }

    /** The simplest failure, and others from across the list, which are likelier to be of another sort than its neighbours. */
    private static List<Failed> spread(List<Failed> found) {
        List<Failed> some = new ArrayList<>();
        for (int at = 0; at < found.size(); at += 1 + (found.size() - 1) / FAILURES_SHRUNK) {
            some.add(found.get(at));
        }
        return some;
    }

    /** The simplest failing neighbour of each lead that has one. The scorer is asked about all of them at once. */
    private List<Failed> simpler(List<Failed> leads) {
        List<List<Game>> choices = leads.stream()
                .map(lead -> wishes.neighbours(lead.game.wishes).stream()
                        .filter(mayShrinkTo)
                        .map(this::game)
                        .filter(game -> SIMPLEST_GAME.compare(game, lead.game) < 0)
                        .sorted(SIMPLEST_GAME)
                        .toList())
                .toList();
        TreeSet<Game> distinct = new TreeSet<>(SIMPLEST_GAME);
        choices.forEach(distinct::addAll);
        List<Game> games = List.copyOf(distinct);
        Map<Game, Failed> failed = new TreeMap<>(SIMPLEST_GAME);
        if (!games.isEmpty()) {
            failures(games, candidate.quickReplies(counts(games))).forEach(each -> failed.put(each.game, each));
        }
        Map<Game, Failed> next = new TreeMap<>(SIMPLEST_GAME);
        for (List<Game> neighbours : choices) {
            neighbours.stream()
                    .filter(failed::containsKey)
                    .findFirst()
                    .ifPresent(game -> next.put(game, failed.get(game)));
        }
        return List.copyOf(next.values());
    }

    /** Asks about a game by itself, so that the report is one that its reader can repeat. */
    private Optional<ScorerFailure> confirmed(Failed failed) {
        List<Game> alone = List.of(failed.game);
        if (!candidate.canGoOn()) {
            return Optional.of(failure(failed));
        }
        return failures(alone, candidate.replies(counts(alone))).stream()
                .findFirst()
                .map(this::failure);
    }

    private ScorerFailure onlyAfterOthers(Failed failed) {
        Reply reply = failed.reply;
        String deed = reply.reason() == Reason.TIMEOUT
                ? "ran out of time on a batch of games, though it is right about this one alone; if it is only slow, raise the timeout"
                : reply.deed()
                        + " after other games, though it is right about this one alone; one game must not affect the next";
        return failure(new Failed(failed.game, reply.withDeed(deed)));
    }

    private List<Failed> failures(List<Game> games, List<Reply> replies) {
        List<Failed> failed = new ArrayList<>();
        for (int i = 0; i < replies.size(); i++) {
            if (!replies.get(i).is(wishes.rules.score(games.get(i).counts))) {
                failed.add(new Failed(games.get(i), replies.get(i)));
            }
        }
        return failed;
    }

    private ScorerFailure failure(Failed failed) {
        return new ScorerFailure(wishes.rules, failed.game.counts, failed.reply);
    }

    private Game game(int[] gameWishes) {
        return new Game(gameWishes, wishes.counts(gameWishes));
    }

    private static List<int[]> counts(List<Game> games) {
        return games.stream().map(Game::counts).toList();
    }

    private static int weight(int[] counts) {
        int weight = 0;
        for (int count : counts) {
            // A pin outweighs any number of balls.
            weight += 100 * count + (count > 0 ? 1 : 0);
        }
        return weight;
    }
}
