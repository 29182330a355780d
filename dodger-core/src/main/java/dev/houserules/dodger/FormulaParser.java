package dev.houserules.dodger;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableSortedMap;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Recursive descent. A power binds tighter than a sign, and groups to the right. */
final class FormulaParser {
    private static final Pattern TOKEN = Pattern.compile("\\d+(?:\\.\\d+)?|\\.\\d+|(" + FormulaNames.WORDS + ")|\\S");

    private final Deque<String> tokens = new ArrayDeque<>();
    private final String text;
    private final FormulaNames names;
    private final Map<String, BigDecimal> used = new HashMap<>();

    private FormulaParser(String text, FormulaNames names) {
        this.text = text;
        this.names = names;
    }

    static Formula parse(String text, FormulaNames names) {
        FormulaParser parser = new FormulaParser(text, names);
        parser.split();
        IntFunction<Fraction> value = parser.sum();
        if (!parser.tokens.isEmpty()) {
            throw parser.wanted("one of + - * / ^");
        }
        return new Formula(text, ImmutableSortedMap.copyOf(parser.used), value);
    }

    private void split() {
        Matcher token = TOKEN.matcher(text);
        for (int at = 0; token.find(at); ) {
            String found = token.group();
            if (token.group(1) != null) {
                found = names.longestAtStartOf(found).orElse(found);
            }
            tokens.add(found);
            at = token.start() + found.length();
        }
    }

    private IntFunction<Fraction> sum() {
        IntFunction<Fraction> sum = product();
        while (true) {
            if (accept("+")) {
                sum = join(sum, Fraction::plus, product());
            } else if (accept("-")) {
                sum = join(sum, Fraction::minus, product());
            } else {
                return sum;
            }
        }
    }

    private IntFunction<Fraction> product() {
        IntFunction<Fraction> product = signed();
        while (true) {
            if (accept("*")) {
                product = join(product, Fraction::times, signed());
            } else if (accept("/")) {
                product = join(product, Fraction::over, signed());
            } else {
                return product;
            }
        }
    }

    private IntFunction<Fraction> signed() {
        if (accept("-")) {
            return then(signed(), Fraction::negate);
        }
        if (accept("+")) {
            return signed();
        }
        IntFunction<Fraction> base = atom();
        return accept("^") ? join(base, Fraction::power, signed()) : base;
    }

    private IntFunction<Fraction> atom() {
        if (accept("level")) {
            return Fraction::whole;
        }
        if (accept("min")) {
            return arguments(Fraction::min);
        }
        if (accept("max")) {
            return arguments(Fraction::max);
        }
        if (accept("floor")) {
            return then(bracketed(), Fraction::floor);
        }
        String next = tokens.isEmpty() ? "" : tokens.getFirst();
        if (next.equals("(")) {
            return bracketed();
        }
        Fraction constant = Fraction.of(valueOf(next));
        tokens.remove();
        return level -> constant;
    }

    private BigDecimal valueOf(String token) {
        String wanted = "a number, " + (names.hasConstants() ? "a constant, " : "") + "level, min, max, floor or (";
        if (FormulaNames.WORDS.matcher(token).matches()) {
            FormulaNames.Constant constant = names.constant(token).orElseThrow(() -> unknown(token, wanted));
            used.put(constant.name(), constant.value());
            return constant.value();
        }
        if (!CharMatcher.inRange('0', '9').matchesAnyOf(token)) {
            throw wanted(wanted);
        }
        return new BigDecimal(token);
    }

    /** Names all the joined words: `base-mz` may be a slip for `base-ms` even where `base` is a constant too. */
    private UnknownConstantException unknown(String token, String wanted) {
        String words = FormulaNames.WORDS
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .filter(joined -> joined.equals(token) || joined.endsWith("-" + token))
                .findFirst()
                .orElse(token);
        return new UnknownConstantException(words, "the formula has `" + token + "` where it needs " + wanted);
    }

    private IntFunction<Fraction> bracketed() {
        expect("(");
        IntFunction<Fraction> inside = sum();
        expect(")");
        return inside;
    }

    private IntFunction<Fraction> arguments(BinaryOperator<Fraction> choose) {
        expect("(");
        IntFunction<Fraction> chosen = sum();
        expect(",");
        do {
            chosen = join(chosen, choose, sum());
        } while (accept(","));
        expect(")");
        return chosen;
    }

    private static IntFunction<Fraction> join(
            IntFunction<Fraction> left, BinaryOperator<Fraction> operator, IntFunction<Fraction> right) {
        return level -> operator.apply(left.apply(level), right.apply(level));
    }

    private static IntFunction<Fraction> then(IntFunction<Fraction> inner, UnaryOperator<Fraction> operator) {
        return level -> operator.apply(inner.apply(level));
    }

    private boolean accept(String token) {
        return token.equalsIgnoreCase(tokens.peek()) && tokens.remove(tokens.peek());
    }

    private void expect(String token) {
        if (!accept(token)) {
            throw wanted("`" + token + "`");
        }
    }

    private IllegalArgumentException wanted(String what) {
        return new IllegalArgumentException("the formula " + (tokens.isEmpty() ? "ends" : "has `" + tokens.peek() + "`")
                + " where it needs " + what);
    }
}
