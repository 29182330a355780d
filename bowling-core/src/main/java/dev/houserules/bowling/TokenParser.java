package dev.houserules.bowling;

import dev.houserules.bowling.IllegalBallException.Reason;
import java.util.Locale;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Reads the notations that have one token a ball. */
final class TokenParser {
    private static final int HUGE = 999_999_999;

    /** A token of {@link Notation#ROLLS}: a symbol ({@code #} for a plain count), how many pins, and how many times. */
    private record Roll(char symbol, int count, int times) {}

    private TokenParser() {}

    static void readRolls(Scorer scorer, String text) {
        for (int at = skip(text, 0, true); at < text.length(); ) {
            int end = skip(text, at, false);
            scorer.offset = at;
            String token = text.substring(at, end);
            Roll roll = roll(scorer.state.rules, token);
            if (roll == null) {
                throw scorer.refuse(
                        Reason.BAD_MARK,
                        quote(token) + " is not one ball: write a count, X, /, -, F, or a repeat such as 17x0");
            }
            for (int i = 0; i < roll.times; i++) {
                switch (roll.symbol) {
                    case 'X' -> scorer.strike();
                    case '/' -> scorer.spare();
                    case 'F' -> scorer.foul(roll.count);
                    default -> scorer.roll(roll.count);
                }
            }
            at = skip(text, end, true);
        }
    }

    static boolean areRolls(RuleSet rules, String text) {
        for (int at = skip(text, 0, true); at < text.length(); ) {
            int end = skip(text, at, false);
            Roll roll = roll(rules, text.substring(at, end));
            if (roll == null || roll.count > rules.fullRack() || roll.count < 0) {
                return false;
            }
            at = skip(text, end, true);
        }
        return true;
    }

    static void readLeaves(Scorer scorer, String text) {
        for (int at = skip(text, 0, true); at < text.length(); ) {
            int end = skip(text, at, false);
            scorer.offset = at;
            String token = text.substring(at, end);
            if (token.equalsIgnoreCase("F")) {
                scorer.foul(0);
            } else {
                scorer.leave(leave(scorer, token));
            }
            at = skip(text, end, true);
        }
    }

    static Pins leave(Scorer scorer, String token) {
        try {
            return Pins.parse(token);
        } catch (IllegalArgumentException e) {
            throw scorer.refuse(Reason.BAD_MARK, quote(token) + ": " + e.getMessage());
        }
    }

    private static @Nullable Roll roll(RuleSet rules, String typed) {
        String token = typed.toUpperCase(Locale.ROOT).replace('×', 'X').replace('–', '-');
        int times = 1;
        int by = token.indexOf('X');
        if (by > 0) {
            times = number(token.substring(0, by)).orElse(0);
            token = token.substring(by + 1);
        }
        if (times == 0 || token.isEmpty()) {
            return null;
        }
        char first = token.charAt(0);
        if (token.length() == 1 && "X/F-".indexOf(first) >= 0) {
            return new Roll(first, 0, times);
        }
        boolean prefixed = first == '-' || (first == 'F' && rules.foulPenalty > 0);
        // A spreadsheet may save 7 as 7.0.
        OptionalInt count = number(token.substring(prefixed ? 1 : 0, token.length() - (token.endsWith(".0") ? 2 : 0)));
        return !count.isPresent()
                ? null
                : new Roll(first == 'F' ? 'F' : '#', first == '-' ? -count.getAsInt() : count.getAsInt(), times);
    }

    /** Reads ASCII digits. A number too long for an int is just a very large one. */
    static OptionalInt number(String digits) {
        long value = 0;
        for (int i = 0; i < digits.length(); i++) {
            char digit = digits.charAt(i);
            if (digit < '0' || digit > '9') {
                return OptionalInt.empty();
            }
            value = Math.min(HUGE, value * 10 + digit - '0');
        }
        return digits.isEmpty() ? OptionalInt.empty() : OptionalInt.of((int) value);
    }

    static boolean isSpace(char c) {
        return c <= ' ' || (c > '~' && Character.isSpaceChar(c));
    }

    private static int skip(String text, int from, boolean separators) {
        int at = from;
        while (at < text.length() && (isSpace(text.charAt(at)) || ",;&".indexOf(text.charAt(at)) >= 0) == separators) {
            at++;
        }
        return at;
    }

    private static String quote(String token) {
        return "`" + (token.length() > 24 ? token.substring(0, 24) + "…" : token) + "`";
    }
}
