package dev.houserules.dodger;

import com.google.common.math.BigIntegerMath;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;

/** An exact rational with a positive denominator. It is reduced only when it grows large, since that is slow. */
record Fraction(BigInteger top, BigInteger bottom) {
    private static final int MAX_BITS = 20_000;

    static Fraction of(BigInteger top, BigInteger bottom) {
        if (bottom.signum() == 0) {
            throw new ArithmeticException("it divides by zero");
        }
        Fraction value = bottom.signum() > 0 ? new Fraction(top, bottom) : new Fraction(top.negate(), bottom.negate());
        if (value.bits() > MAX_BITS) {
            value = value.reduced();
        }
        if (value.bits() > MAX_BITS) {
            throw tooLarge();
        }
        return value;
    }

    static Fraction of(BigDecimal number) {
        BigDecimal plain = number.setScale(Math.max(0, number.scale()), RoundingMode.UNNECESSARY);
        return of(plain.unscaledValue(), BigInteger.TEN.pow(plain.scale()));
    }

    static Fraction whole(long value) {
        return new Fraction(BigInteger.valueOf(value), BigInteger.ONE);
    }

    Fraction plus(Fraction other) {
        return of(top.multiply(other.bottom).add(other.top.multiply(bottom)), bottom.multiply(other.bottom));
    }

    Fraction minus(Fraction other) {
        return plus(other.negate());
    }

    Fraction negate() {
        return new Fraction(top.negate(), bottom);
    }

    Fraction times(Fraction other) {
        return of(top.multiply(other.top), bottom.multiply(other.bottom));
    }

    Fraction over(Fraction other) {
        return of(top.multiply(other.bottom), bottom.multiply(other.top));
    }

    Fraction power(Fraction exponent) {
        if (exponent.top.mod(exponent.bottom).signum() != 0) {
            throw new ArithmeticException("an exponent must be whole");
        }
        BigInteger times = exponent.floor().top;
        Fraction base = reduced();
        if (times.bitLength() > 30 || (base.bits() - 1L) * times.abs().intValue() > MAX_BITS) {
            throw tooLarge();
        }
        BigInteger raisedTop = base.top.pow(times.abs().intValue());
        BigInteger raisedBottom = base.bottom.pow(times.abs().intValue());
        return times.signum() < 0 ? of(raisedBottom, raisedTop) : of(raisedTop, raisedBottom);
    }

    Fraction floor() {
        if (bits() < Long.SIZE - 1) {
            return whole(Math.floorDiv(top.longValue(), bottom.longValue()));
        }
        return new Fraction(BigIntegerMath.divide(top, bottom, RoundingMode.FLOOR), BigInteger.ONE);
    }

    Fraction min(Fraction other) {
        return isBelow(other) ? this : other;
    }

    Fraction max(Fraction other) {
        return isBelow(other) ? other : this;
    }

    private boolean isBelow(Fraction other) {
        return top.multiply(other.bottom).compareTo(other.top.multiply(bottom)) < 0;
    }

    private Fraction reduced() {
        BigInteger common = top.gcd(bottom);
        return new Fraction(top.divide(common), bottom.divide(common));
    }

    private int bits() {
        return Math.max(top.abs().bitLength(), bottom.bitLength());
    }

    private static ArithmeticException tooLarge() {
        return new NumberTooLargeException("a number is past the limit of 20,000 bits");
    }
}
