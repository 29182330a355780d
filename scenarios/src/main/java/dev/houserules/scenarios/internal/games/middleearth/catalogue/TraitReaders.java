package dev.houserules.scenarios.internal.games.middleearth.catalogue;

import dev.houserules.middleearth.Species;
import dev.houserules.scenarios.internal.form.Form;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.form.Schemas;
import dev.houserules.scenarios.internal.form.ValueReader;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Words;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/** Reads the numbers, chances and shares of species, items, gems and conditions. */
final class TraitReaders {
    private static final int MAX_VALUE = 100_000;

    static final ValueReader<Integer> SIGNED = ValueReaders.whole(-MAX_VALUE, MAX_VALUE);

    /** Percentage points to add. They need a %, because -0.5 or 1 could be meant in two ways. */
    static final ValueReader<Double> POINTS = ValueReader.of(Schemas::percentage, TraitReaders::points);

    private static final Key<Integer> STUDIED_ATTACK = Key.of("attack", SIGNED, "The gain in attack.");
    private static final Key<Integer> STUDIED_DEFENSE = Key.of("defense", SIGNED, "Taken off each blow received.");

    static final ValueReader<Species.Study> STUDY = Form.of("study", STUDIED_ATTACK, STUDIED_DEFENSE)
            .map(gain -> new Species.Study(
                    gain.get(STUDIED_ATTACK).orElse(0),
                    gain.get(STUDIED_DEFENSE).orElse(0)));

    /** The share of some damage that is taken or dealt. */
    static final ValueReader<Double> DAMAGE_SHARE = shareUpTo(10_000);

    static final ValueReader<List<ValueReaders.Named<Double>>> CHANCES =
            ValueReaders.byName(chanceFrom(0), "conditions with their chances, as in {poisoned: 100%}");
    static final ValueReader<List<ValueReaders.Named<Double>>> SHARES =
            ValueReaders.byName(DAMAGE_SHARE, "types with their shares, as in {fire: 50%}");

    static final int UNLIMITED = Integer.MAX_VALUE;
    private static final Key<Double> BELOW = Key.of(
            "below",
            shareUpTo(100),
            "Allies with at most this share of their full health are healed. The default is 50%.");
    private static final Key<Integer> TIMES =
            Key.of("times", ValueReaders.whole(0, MAX_VALUE), "How often in one battle. The default is no limit.");

    static final ValueReader<Species.Heals> HEALS = Form.of("`heals`", BELOW, TIMES)
            .orBare()
            .map(when -> new Species.Heals(
                    when.get(BELOW).orElse(0.5), when.get(TIMES).orElse(UNLIMITED)));

    private TraitReaders() {}

    /** A share such as 50% or 0.5. From 1 up it needs its %, because 2 could be twice, 2% or two points of health. */
    static ValueReader<Double> shareUpTo(int mostPercent) {
        return ValueReader.of(
                () -> Schemas.anyOf(
                        Schemas.of("type", "string"),
                        Schemas.of("type", "number", "minimum", 0, "exclusiveMaximum", 1)),
                (node, what, faults) ->
                        share(node, what, faults).flatMap(share -> within(0, mostPercent, share, node, what, faults)));
    }

    private static Optional<Double> share(Node node, String what, Faults faults) {
        String text = ValueReaders.textOf(node);
        BigDecimal number = ValueReaders.beforePercent(text).orElse(null);
        if (number == null) {
            return ValueReaders.wrong(node, what, "a share such as 50%", faults);
        }
        if (text.endsWith("%")) {
            // Read again without its sign, so that 1,000% is refused as ambiguous and not taken for 1%.
            return ValueReaders.number(node.textHere(text.substring(0, text.length() - 1)), what, faults)
                    .map(percent -> percent.movePointLeft(2).doubleValue());
        }
        if (number.compareTo(BigDecimal.ONE) < 0) {
            return Optional.of(number.doubleValue());
        }
        BigDecimal likely = number.compareTo(BigDecimal.valueOf(5)) < 0 ? number.movePointRight(2) : number;
        return faults.refuse(
                node,
                Fault.BAD_VALUE,
                node.calledAs(what) + " is a share, so " + node.shown() + " needs a % sign; did you mean "
                        + Words.quote(likely.toPlainString() + "%") + "?");
    }

    /** A chance from some percentage up to 100%, written as 80%, 80 or 0.8. */
    static ValueReader<Double> chanceFrom(int leastPercent) {
        return ValueReader.of(
                Schemas::chance,
                (node, what, faults) -> probability(node, what, faults)
                        .flatMap(chance -> within(leastPercent, 100, chance, node, what, faults)));
    }

    private static Optional<Double> probability(Node node, String what, Faults faults) {
        String text = ValueReaders.textOf(node);
        if (text.equals("1")) {
            faults.warn(node, "a `" + what + "` of 1 is taken as 100%; write 100% or 1% to be clear");
        }
        Optional<Double> chance = ValueReaders.beforePercent(text)
                .map(number -> (text.endsWith("%") || number.compareTo(BigDecimal.ONE) > 0
                                ? number.movePointLeft(2)
                                : number)
                        .doubleValue());
        return chance.isPresent() ? chance : ValueReaders.wrong(node, what, "a chance such as 80%", faults);
    }

    private static Optional<Double> points(Node node, String what, Faults faults) {
        String text = ValueReaders.textOf(node);
        Optional<BigDecimal> points = text.endsWith("%") ? ValueReaders.beforePercent(text) : Optional.empty();
        return points.isPresent()
                ? within(-100, 100, points.get().movePointLeft(2).doubleValue(), node, what, faults)
                : ValueReaders.wrong(node, what, "percentage points with a % sign, such as 5% or -10%", faults);
    }

    private static Optional<Double> within(
            int leastPercent, int mostPercent, double chance, Node node, String what, Faults faults) {
        return chance >= leastPercent / 100.0 && chance <= mostPercent / 100.0
                ? Optional.of(chance)
                : faults.refuse(
                        node,
                        Fault.LIMIT,
                        node.calledAs(what) + " is limited to " + leastPercent + "% to " + Words.grouped(mostPercent)
                                + "%, not " + node.shown());
    }
}
