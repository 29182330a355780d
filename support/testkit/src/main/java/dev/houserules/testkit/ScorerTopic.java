package dev.houserules.testkit;

import dev.houserules.bowling.Ball;
import dev.houserules.bowling.Notation;
import dev.houserules.bowling.RuleSet;
import dev.houserules.chance.Chance;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Generated games of bowling that need one rule. A failure is shrunk to a small game that needs no other. */
final class ScorerTopic implements Topic {
    private static final List<String> ASSIGNMENT = List.of(
            "20x1",
            "20x0",
            "10x3 10x0",
            "5 5 3 17x0",
            "0 5 5 3 16x0",
            "5 5 3 17x1",
            "10 3 2 16x0",
            "0 10 3 2 16x0",
            "10 3 2 16x1",
            "18x0 10 1 1",
            "18x0 5 5 1",
            "12x10");

    /** A topic of one rule has this many games, less any that come out alike or lack the rule. */
    private static final int GAMES_OF_ONE_RULE = 150;

    /** Which frames a topic's games may have, beside open ones. */
    private interface Rule {
        boolean allows(Ball.Kind frame, boolean isLast);
    }

    private final String name;
    private final Wishes wishes;
    private final GraderInput input;
    private final Rule rule;
    private final List<int[]> games;
    private final List<String> lines;
    private final int[] scores;

    private ScorerTopic(String name, Wishes wishes, GraderInput input, Rule rule, List<int[]> games) {
        this.name = name;
        this.wishes = wishes;
        this.input = input;
        this.rule = rule;
        this.games = games;
        List<int[]> counts = games.stream().map(wishes::counts).toList();
        this.lines = counts.stream().map(this::line).toList();
        this.scores = counts.stream().mapToInt(wishes.rules::score).toArray();
    }

    /** Leaves out a topic of which the rules have no game, as a game of one frame has no spare before its last. */
    static List<Topic> all(ScorerContract contract, GraderInput input) {
        Wishes wishes = new Wishes(contract.rules());
        Map<String, Rule> rules = new LinkedHashMap<>();
        rules.put("open-frames", (frame, isLast) -> false);
        rules.put("spares", (frame, isLast) -> frame == Ball.Kind.SPARE && !isLast);
        rules.put("strikes", (frame, isLast) -> frame == Ball.Kind.STRIKE && !isLast);
        rules.put("last-frame", (frame, isLast) -> isLast);
        List<int[]> some = new ArrayList<>(smallest(wishes));
        some.addAll(wishes.sample(Chance.seeded(contract.seed()).fork("topics"), GAMES_OF_ONE_RULE));
        List<Topic> topics = new ArrayList<>();
        rules.forEach((name, rule) -> {
            Set<int[]> games = new TreeSet<>(Comparator.comparing(wishes::counts, Arrays::compare));
            some.stream()
                    .map(game -> within(rule, game, wishes))
                    .filter(game -> topics.isEmpty() || hasBonus(game, wishes))
                    .forEach(games::add);
            if (!games.isEmpty()) {
                topics.add(new ScorerTopic(name, wishes, input, rule, List.copyOf(games)));
            }
        });
        List<int[]> whole = new ArrayList<>(wishes.sample(Chance.seeded(contract.seed()), contract.games()));
        whole.addAll(smallest(wishes));
        if (contract.rules().equals(RuleSet.TEN_PIN)) {
            ASSIGNMENT.forEach(rolls -> whole.add(wishes.of(Notation.ROLLS.parse(RuleSet.TEN_PIN, rolls))));
        }
        topics.add(new ScorerTopic("whole-games", wishes, input, (frame, isLast) -> true, whole));
        return topics;
    }

    /** One strike or spare, first or last, and at most one pin more. Most faults show in these, which leaves little to shrink. */
    private static List<int[]> smallest(Wishes wishes) {
        int all = wishes.highest();
        List<int[]> games = new ArrayList<>();
        for (int[] balls : new int[][] {{0, all, 0, 0}, {all, 0, 0, 0}, {0, all, 2, 2}, {all, 2, 0, 2}}) {
            games.add(Arrays.copyOf(balls, wishes.length()));
            int[] last = new int[wishes.length()];
            System.arraycopy(balls, 0, last, last.length - Wishes.PER_FRAME, Wishes.PER_FRAME);
            games.add(last);
        }
        return games;
    }

    /** Lowers the wishes of each frame that the rule does not allow, until it is open. */
    private static int[] within(Rule rule, int[] game, Wishes wishes) {
        int[] lowered = game.clone();
        for (int frame = 0; frame < wishes.rules.frames(); frame++) {
            while (!isAllowed(rule, lowered, frame, wishes)) {
                for (int at = frame * Wishes.PER_FRAME; at < (frame + 1) * Wishes.PER_FRAME; at++) {
                    lowered[at] = lowered[at] * 3 / 4;
                }
            }
        }
        return lowered;
    }

    private static boolean isAllowed(Rule rule, int[] game, int frame, Wishes wishes) {
        Ball.Kind kind = wishes.kind(game, frame);
        return kind == Ball.Kind.OPEN || rule.allows(kind, frame == wishes.rules.frames() - 1);
    }

    private static boolean hasBonus(int[] game, Wishes wishes) {
        return IntStream.range(0, wishes.rules.frames()).anyMatch(frame -> wishes.kind(game, frame) != Ball.Kind.OPEN);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public List<String> lines() {
        return lines;
    }

    @Override
    public boolean accepts(List<String> replies) {
        return IntStream.range(0, scores.length)
                .allMatch(i -> ProgramCandidate.reply(replies.get(i)).is(scores[i]));
    }

    @Override
    public Mark mark(ProgramCandidate.Launcher program, Duration timeout) {
        return new FailureSearch(wishes, new ProgramCandidate(program, timeout, this::line), this::has)
                .among(games)
                .map(failure -> Mark.failed(name, line(failure.counts()), failure))
                .orElse(Mark.passed(name));
    }

    private boolean has(int[] game) {
        return IntStream.range(0, wishes.rules.frames()).allMatch(frame -> isAllowed(rule, game, frame, wishes));
    }

    private String line(int[] counts) {
        return input.line(wishes.rules, counts);
    }
}
