package dev.houserules.bowling;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes house rules as text, and reads their name back. Each text has only what differs from the built-in set. */
final class HouseRuleNames {
    private static final Pattern NAME = Pattern.compile("\\{like: (?<like>[a-z-]+)"
            + "(, strike-at: (?<strike>\\d+))?(, frames: (?<frames>\\d+))?(, free-strikes: \\[(?<free>[\\d, ]+)])?}");

    private HouseRuleNames() {}

    static String name(RuleSet rules) {
        RuleSet like = rules.like();
        return "{like: " + like.name()
                + (rules.strikeAt() == like.strikeAt() ? "" : ", strike-at: " + rules.strikeAt())
                + (rules.frames() == like.frames() ? "" : ", frames: " + rules.frames())
                + (rules.freeStrikes().isEmpty() ? "" : ", free-strikes: " + rules.freeStrikes())
                + "}";
    }

    static Optional<RuleSet> parse(String name) {
        Matcher parts = NAME.matcher(name);
        try {
            return parts.matches()
                    ? RuleSet.named(parts.group("like")).map(like -> changed(like, parts))
                    : Optional.empty();
        } catch (IllegalArgumentException outOfRange) {
            return Optional.empty();
        }
    }

    private static RuleSet changed(RuleSet like, Matcher parts) {
        RuleSet rules = like;
        if (parts.group("strike") != null) {
            rules = rules.withStrikeAt(Integer.parseInt(parts.group("strike")));
        }
        if (parts.group("frames") != null) {
            rules = rules.withFrames(Integer.parseInt(parts.group("frames")));
        }
        if (parts.group("free") != null) {
            rules = rules.withFreeStrikes(Stream.of(parts.group("free").split(", ", -1))
                    .mapToInt(Integer::parseInt)
                    .toArray());
        }
        return rules;
    }

    static String describe(RuleSet rules) {
        RuleSet like = rules.like();
        StringJoiner text = new StringJoiner(", ", like + " (", ")");
        if (rules.strikeAt() != like.strikeAt()) {
            text.add("strike at " + rules.strikeAt());
        }
        if (rules.frames() != like.frames()) {
            text.add(rules.frames() == 1 ? "1 frame" : rules.frames() + " frames");
        }
        List<Integer> free = rules.freeStrikes();
        if (!free.isEmpty()) {
            int last = free.size() - 1;
            String others = free.subList(0, last).stream().map(String::valueOf).collect(joining(", "));
            text.add((last == 0 ? "free strike in " : "free strikes in " + others + " and ") + free.get(last));
        }
        return text.toString();
    }
}
