package dev.houserules.scenarios.internal.games.bowling.sheet.columns;

import com.google.common.base.Splitter;
import dev.houserules.bowling.RuleSet;
import dev.houserules.scenarios.internal.text.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The role that a heading claims for its column. This is the one place that knows how columns are headed. */
public record Heading(Role role, Fit fit, List<Integer> numbers) {
    /** How well a heading names its role, best first. The best of several claims to a role wins. */
    enum Fit {
        /** The scenario says so, under {@code columns}. */
        NAMED,
        /** One of the format's own names. */
        STANDARD,
        EXACT,
        LOOSE
    }

    /** The {@link #likeness} of a heading that we know. */
    static final int KNOWN = 2;

    static final int NEAR_MISS = 1;

    private record Rule(Role role, Fit fit, Pattern words) {
        Rule(Role role, Fit fit, String words) {
            this(role, fit, Pattern.compile(words));
        }
    }

    private static final Pattern STANDARD_GAME = Pattern.compile("game#?(\\d{1,3})");
    private static final Map<String, Role> STANDARD = new TreeMap<>(Map.ofEntries(
            Map.entry("rolls", Role.ROLLS),
            Map.entry("marks", Role.MARKS),
            Map.entry("leaves", Role.LEAVES),
            Map.entry("score", Role.SCORE),
            Map.entry("total", Role.SCORE),
            Map.entry("totals", Role.TOTALS),
            Map.entry("player", Role.PLAYER),
            Map.entry("bowler", Role.PLAYER),
            Map.entry("name", Role.NAME),
            Map.entry("team", Role.TEAM),
            Map.entry("average", Role.AVERAGE),
            Map.entry("avg", Role.AVERAGE),
            Map.entry("enteringaverage", Role.AVERAGE),
            Map.entry("rules", Role.RULES)));

    /** Patterns over {@link HeadingWords}. The first that matches decides. */
    private static final List<Rule> RULES = List.of(
            new Rule(
                    Role.FRAME_BALL,
                    Fit.EXACT,
                    "(frame #|# frame|#) ((ball |b )?#|# ball|(ball )?[abc]|fill( ball)?)( pins| score)?"),
            new Rule(Role.FRAME_BALL, Fit.LOOSE, "fill( ball)?|ball fill"),
            new Rule(Role.BALL, Fit.EXACT, "(ball #|b #|# ball)( pins)?"),
            new Rule(Role.FRAME, Fit.EXACT, "frame #|# frame"),
            new Rule(Role.GAME, Fit.EXACT, "(scratch |score )?(game #|# game)( scratch)?( score| pins| total)?"),
            new Rule(Role.GAME, Fit.LOOSE, "(game )?(score|scratch) #|# score"),
            new Rule(
                    Role.SERIES,
                    Fit.EXACT,
                    "ss|(scratch )?series( scratch)?( total| score| pins)?|(total|# game) series"),
            new Rule(Role.SCORE, Fit.EXACT, "(total|final|game|scratch) (score|total)"),
            new Rule(Role.SCORE, Fit.LOOSE, "((total|final|game|scratch|score) )*(total|final|scratch|score)( pins)?"),
            new Rule(Role.PLAYER, Fit.EXACT, "player( full)? name|full name|name (\\? )?player"),
            new Rule(Role.PLAYER, Fit.LOOSE, "player|name"),
            new Rule(Role.FIRST_NAME, Fit.EXACT, "(player )?(given( name)?)"),
            new Rule(Role.LAST_NAME, Fit.EXACT, "(player )?(last( name)?|surname)"),
            new Rule(Role.TEAM, Fit.EXACT, "team( name)?"),
            new Rule(Role.TEAM, Fit.LOOSE, "team number"),
            new Rule(Role.AVERAGE, Fit.EXACT, "entering average|average entering"),
            new Rule(Role.AVERAGE, Fit.LOOSE, "((current|player|entering) )*average"),
            new Rule(Role.HANDICAP, Fit.EXACT, "(player |current )?handicap"),
            new Rule(Role.WEEK, Fit.EXACT, "(current )?week( number)?"),
            new Rule(Role.DATE, Fit.EXACT, "date"),
            new Rule(Role.DATE, Fit.LOOSE, "(game|week|bowled|current) date|date bowled"),
            new Rule(Role.LANE, Fit.EXACT, "(entering )?lane( lane| number)?"),
            new Rule(Role.OPPONENT, Fit.EXACT, "opponent( team)?( name)?"),
            new Rule(Role.OPPONENT, Fit.LOOSE, "opponent( team)? number"),
            new Rule(Role.GAME_NUMBER, Fit.EXACT, "game( number)?"),
            new Rule(Role.FRAME_NUMBER, Fit.EXACT, "frame( number)?"));

    /** "First" is read as a number, so that `First Game` is game 1. */
    private static final Pattern FIRST_NAME = Pattern.compile("(player|bowler)?first(name)?");

    private static final Pattern DASHED_NUMBER =
            Pattern.compile("[-–#] ?(\\d{1,2}) ?[-–]|#(\\d{1,2})|(\\d)(?:st|nd|rd|th)");

    /** Ordinary headings that happen to be a letter away from ours. */
    private static final Set<String> INNOCENT =
            Set.of("game", "games", "term", "played", "bowled", "store", "role", "roles");

    static Optional<Heading> of(String text) {
        String folded = Words.fold(text).replace(".", "");
        Matcher game = STANDARD_GAME.matcher(folded);
        if (game.matches()) {
            return Optional.of(new Heading(Role.GAME, Fit.STANDARD, List.of(Integer.valueOf(game.group(1)))));
        }
        if (STANDARD.containsKey(folded)) {
            return Optional.of(new Heading(STANDARD.get(folded), Fit.STANDARD, List.of()));
        }
        if (FIRST_NAME.matcher(folded).matches()) {
            return Optional.of(new Heading(Role.FIRST_NAME, Fit.EXACT, List.of()));
        }
        HeadingWords words = HeadingWords.of(text);
        if (DASHED_NUMBER.matcher(text).matches()) {
            return Optional.of(new Heading(Role.GAME, Fit.LOOSE, words.numbers()));
        }
        return RULES.stream()
                .filter(rule -> rule.words.matcher(words.words()).matches())
                .findFirst()
                .map(rule -> new Heading(
                        rule.role,
                        rule.fit,
                        rule.role == Role.FRAME_BALL
                                ? frameAndBall(words)
                                : rule.role.isNumbered() ? words.numbers() : List.of()))
                .filter(Heading::isPossible);
    }

    /** A ball may be lettered. The fill ball is the tenth frame's third, until the last frame is known. */
    private static List<Integer> frameAndBall(HeadingWords words) {
        List<Integer> numbers = words.numbers();
        if (numbers.size() == 2) {
            return numbers;
        }
        List<String> parts = Splitter.on(' ').splitToList(words.words());
        return List.of(numbers.isEmpty() ? 10 : numbers.get(0), parts.contains("a") ? 1 : parts.contains("b") ? 2 : 3);
    }

    /** Keeps dates such as 9/14 from being taken for balls. */
    private boolean isPossible() {
        return role != Role.FRAME_BALL
                || (numbers.get(0) >= 1
                        && numbers.get(0) <= RuleSet.MAX_FRAMES + 2
                        && numbers.get(1) >= 1
                        && numbers.get(1) <= 3);
    }

    /** The heading that an unknown one is most likely a slip for. */
    static Optional<String> nearMiss(String text) {
        String word = Words.fold(text);
        String letters = word.replaceFirst("\\d{1,3}$", "");
        if (!letters.equals(word) && !letters.equals("name") && Words.distance(letters, "game") == 1) {
            return Optional.of("Game " + word.substring(letters.length()));
        }
        return INNOCENT.contains(word) || word.endsWith("#")
                ? Optional.empty()
                : STANDARD.keySet().stream()
                        .filter(known -> known.length() > 3 && Words.distance(word, known) == 1)
                        .findFirst();
    }

    /** How much a cell looks like a heading of ours. */
    public static int likeness(String text) {
        if (text.chars().noneMatch(Character::isLetter)
                && !DASHED_NUMBER.matcher(text).matches()) {
            return 0;
        }
        return of(text).isPresent() ? KNOWN : nearMiss(text).isPresent() ? NEAR_MISS : 0;
    }

    Heading as(Role other) {
        return new Heading(other, fit, numbers);
    }

    String meaning() {
        return role.meaning(numbers);
    }
}
