package dev.houserules.dodger;

import com.google.common.base.CharMatcher;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.function.BinaryOperator;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Recursive descent. A power binds tighter than a sign, and groups to the right. */
final class FormulaParser {
    private static final Pattern TOKEN = Pattern.compile("\\d+(?:\\.\\d+)?|\\.\\d+|[a-z]+|\\S");

    private final Deque<String> tokens = new ArrayDeque<>();

    private FormulaParser() {}

    static IntFunction<Fraction> parse(String text) {
        FormulaParser parser = new FormulaParser();
        for (Matcher token = TOKEN.matcher(text.toLowerCase(Locale.ROOT)); token.find(); ) {
            parser.tokens.add(token.group());
        }
        IntFunction<Fraction> formula = parser.sum();
        if (!parser.tokens.isEmpty()) {
            throw parser.wanted("one of + - * / ^");
        }
        return formula;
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
        if (!CharMatcher.inRange('0', '9').matchesAnyOf(next)) {
            throw wanted("a number, level, min, max, floor or (");
        }
        BigDecimal number = new BigDecimal(tokens.remove());
        Fraction constant = Fraction.of(number.unscaledValue(), BigInteger.TEN.pow(number.scale()));
        return level -> constant;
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
        return token.equals(tokens.peek()) && tokens.remove(token);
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
