package dev.houserules.scenarios.internal.run;

import dev.houserules.chance.Dice;
import dev.houserules.scenarios.internal.form.DiceReader;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.run.plan.Plan;
import dev.houserules.scenarios.internal.run.plan.ScenarioGame;
import dev.houserules.scenarios.internal.run.plan.ValuePath;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.source.SourceText;
import dev.houserules.scenarios.internal.text.Words;
import dev.houserules.scenarios.internal.yaml.Document;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A number of a scenario that can be moved: a plain number, the constant of some dice, or a percentage in points. Immutable. */
public final class MovableNumber {
    /** A term of some dice, with its sign. What kind of term it is, {@link Dice} says. */
    private static final Pattern TERM = Pattern.compile("[-+\\h\\s]*+[^-+]++");

    private static final Pattern RANGE = Pattern.compile("([+-]?\\d+)(\\h*\\.\\.\\h*)([+-]?\\d+)");

    /** A value, and how the file would write another in its place. */
    private record Notation(BigDecimal present, double mean, boolean isPercent, Function<BigDecimal, Object> writer) {}

    private final String path;
    private final List<String> foldedSteps;
    private final ScenarioGame game;
    private final Optional<Plan> plan;
    private final String text;
    private final Notation notation;

    private MovableNumber(String path, ValuePath place, LoadedScenario scenario, String text, Notation notation) {
        this.path = path;
        this.foldedSteps = folded(place);
        this.game = scenario.game().orElseThrow().rules();
        this.plan = scenario.plan();
        this.text = text;
        this.notation = notation;
    }

    /**
     * The number at a path: the file's own, or else the one that applies where the file is silent.
     *
     * @param scenario one that was read as far as its game
     * @throws FaultException at the blamed node, if the path is wrong or has no number
     */
    public static MovableNumber at(LoadedScenario scenario, String path, Node blamed) {
        Node probe = blamed.textHere("1");
        List<ValuePath> readings = ValuePath.resolve(
                scenario.document().orElseThrow(),
                path,
                scenario.game().orElseThrow().rules(),
                scenario.plan(),
                probe);
        for (ValuePath place : readings) {
            Optional<Object> inherited = scenario.plan().flatMap(plan -> plan.inherited(place.steps()));
            Optional<Node> found =
                    place.present().filter(node -> !node.isNull()).or(() -> inherited.map(Node::of));
            if (found.isPresent()) {
                String text = ValueReaders.textOf(found.get());
                // A game says that a key takes a chance by giving its value as a percentage.
                boolean isChance = inherited
                        .filter(value -> percent(value.toString()).isPresent())
                        .isPresent();
                Notation notation = percent(text)
                        .or(() ->
                                ValueReaders.decimal(text).map(number -> isChance ? bareChance(number) : plain(number)))
                        .or(() -> dice(DiceReader.withPlainMinus(text)))
                        .orElseThrow(() -> new FaultException(
                                blamed,
                                Fault.BAD_VALUE,
                                Words.quote(path) + " is " + found.get().shown()
                                        + ", not a number, dice or a percentage"));
                return new MovableNumber(path.strip(), place, scenario, text, notation);
            }
        }
        // Putting a value at the path and planning again finds the wrong key or name, with its usual suggestion.
        throw scenario.withoutFreeNumbers(readings.get(0).with(probe)).context().faults().errors().stream()
                .filter(fault -> fault.reason().equals(Fault.UNKNOWN_KEY)
                        || fault.reason().equals(Fault.UNKNOWN_NAME))
                .findFirst()
                .map(fault -> new FaultException(blamed, fault.reason(), fault.text()))
                .orElseGet(() -> new FaultException(
                        blamed,
                        Fault.MISSING_KEY,
                        Words.quote(path) + " has no number to start from; write one in the file"));
    }

    /** The same for every path that names this number. */
    List<String> place() {
        return foldedSteps;
    }

    public String path() {
        return path;
    }

    /** The number itself, the constant of dice, or the points of a percentage. {@code 5..9} is {@code 1d5+4}, so it has 4. */
    public BigDecimal present() {
        return notation.present;
    }

    /** The mean of dice, and otherwise the present value. */
    public double mean() {
        return notation.mean;
    }

    public boolean isPercent() {
        return notation.isPercent;
    }

    /** A Long, a BigDecimal or a String: the value as the file would have it, in the style of the present one. */
    public Object written(BigDecimal value) {
        return value.compareTo(present()) == 0 && !isPercent() ? asWritten() : notation.writer.apply(value);
    }

    /** The present value as the file has it. */
    public Object asWritten() {
        return ValueReaders.decimal(text)
                .<Object>map(number -> number.scale() > 0 ? number : number(number))
                .orElse(text);
    }

    /** A copy of the scenario's document with this number moved. Other values may have been set in it already. */
    public Document set(Document document, BigDecimal value) {
        Object written = written(value);
        Node node =
                Node.of(written, SourceText.of("<" + path + ">", text(written)).start());
        List<ValuePath> readings = ValuePath.resolve(document, path, game, plan, node);
        return readings.stream()
                .filter(place -> folded(place).equals(foldedSteps))
                .findFirst()
                .orElse(readings.get(0))
                .with(node);
    }

    /** What {@link #written} gave, as YAML. */
    public static String text(Object written) {
        return written instanceof BigDecimal number ? number.toPlainString() : written.toString();
    }

    private static List<String> folded(ValuePath place) {
        return place.steps().stream().map(step -> Words.fold(step.toString())).toList();
    }

    private static Notation plain(BigDecimal number) {
        return new Notation(number, number.doubleValue(), false, MovableNumber::number);
    }

    private static Optional<Notation> percent(String text) {
        return ValueReaders.beforePercent(text)
                .filter(points -> text.endsWith("%"))
                .map(points -> new Notation(points, points.doubleValue(), true, MovableNumber::withPercentSign));
    }

    /** A chance written as 0.8 or 80. A value that would be misread in that style gets a percent sign. */
    private static Notation bareChance(BigDecimal number) {
        boolean isFraction = number.compareTo(BigDecimal.ONE) <= 0;
        BigDecimal points = isFraction ? number.movePointRight(2) : number;
        return new Notation(points, points.doubleValue(), true, value -> {
            BigDecimal bare = isFraction ? value.movePointLeft(2) : value;
            return bare.compareTo(BigDecimal.ONE) == (isFraction ? -1 : 1) ? number(bare) : withPercentSign(value);
        });
    }

    private static Optional<Notation> dice(String text) {
        Dice dice;
        try {
            dice = Dice.parse(text);
        } catch (IllegalArgumentException notDice) {
            return Optional.empty();
        }
        Matcher range = RANGE.matcher(text);
        if (range.find()) {
            String dots = range.group(2);
            return Optional.of(new Notation(
                    BigDecimal.valueOf(dice.min() - 1L),
                    dice.mean(),
                    false,
                    value -> text(number(value.add(BigDecimal.ONE)))
                            + dots
                            + text(number(value.add(BigDecimal.valueOf(dice.max() - dice.min() + 1L))))));
        }
        List<String> terms =
                TERM.matcher(text).results().map(MatchResult::group).toList();
        long constant = terms.stream()
                .filter(MovableNumber::isConstant)
                .mapToLong(term -> Dice.parse(term).min())
                .sum();
        String thrown = terms.stream()
                .filter(term -> !isConstant(term))
                .collect(Collectors.joining())
                .strip()
                .replaceFirst("^\\+\\s*", "");
        String gap = text.contains(" ") ? " " : "";
        boolean constantFirst = isConstant(terms.get(0));
        return Optional.of(new Notation(BigDecimal.valueOf(constant), dice.mean(), false, value -> {
            if (thrown.isEmpty()) {
                return number(value);
            }
            if (value.signum() == 0) {
                return thrown;
            }
            return constantFirst
                    ? text(number(value)) + gap + (thrown.startsWith("-") ? "" : "+" + gap) + thrown
                    : thrown + gap + (value.signum() < 0 ? "-" : "+") + gap + text(number(value.abs()));
        }));
    }

    private static boolean isConstant(String term) {
        return Dice.parse(term).count() == 0;
    }

    private static String withPercentSign(BigDecimal points) {
        return text(number(points)) + "%";
    }

    /** A Long if it is whole and fits one. */
    private static Object number(BigDecimal value) {
        BigDecimal shortest = value.stripTrailingZeros();
        return shortest.scale() <= 0 && shortest.toBigInteger().bitLength() < Long.SIZE
                ? (Object) shortest.longValue()
                : shortest;
    }
}
