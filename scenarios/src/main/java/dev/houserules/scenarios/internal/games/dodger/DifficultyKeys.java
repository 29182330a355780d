package dev.houserules.scenarios.internal.games.dodger;

import dev.houserules.dodger.Difficulty;
import dev.houserules.dodger.Formula;
import dev.houserules.dodger.IllegalDifficultyException;
import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Form;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.form.ValueReader;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/** The {@code difficulty} key: a preset's name, or a curve of the designer's own. */
public final class DifficultyKeys {
    private enum Preset {
        FORMULA,
        LINEAR;

        Difficulty difficulty() {
            return this == FORMULA ? Difficulty.formula() : Difficulty.linear();
        }
    }

    private static final Key<Node.Scalar> SPAWN_MS = Key.of(
            "spawn-ms", ValueReaders.TEXT_OR_NUMBER, "The time between missiles: a number or a formula of `level`.");
    private static final Key<Node.Scalar> MIN_SPEED =
            Key.of("min-speed", ValueReaders.TEXT_OR_NUMBER, "The slowest missile, in pixels a tick.");
    private static final Key<Node.Scalar> MAX_SPEED =
            Key.of("max-speed", ValueReaders.TEXT_OR_NUMBER, "The fastest missile, in pixels a tick.");
    private static final Form PACE = Form.of("an override", SPAWN_MS, MIN_SPEED, MAX_SPEED);
    static final Key<Preset> PRESET = Key.of(
            "preset", ValueReaders.keyword(Preset.class), "Where what is left out comes from. The default is formula.");
    static final Key<Integer> POINTS = Key.of(
            "points-per-level", ValueReaders.whole(1, 1_000_000_000), "The points between levels. The default is 500.");
    static final Key<Integer> MAX_LEVEL =
            Key.of("max-level", ValueReaders.whole(1, 1000), "Higher levels play as this one. The default is 1,000.");
    private static final Key<List<ValueReaders.Named<Fields>>> OVERRIDES =
            Key.of("overrides", ValueReaders.byName(PACE), "Values for single levels, by level.");
    private static final Form CURVE = PACE.plus("a difficulty", PRESET, Constants.KEY, POINTS, MAX_LEVEL, OVERRIDES);

    public static final ValueReader<Difficulty> TYPE = ValueReaders.wordOrMap(
            ValueReaders.keyword(Preset.class).map(Preset::difficulty),
            ValueReader.of(CURVE::schema, (node, what, faults) -> {
                int before = faults.count();
                Fields curve = CURVE.read(node, what, faults).orElseThrow();
                Map<Integer, Fields> overrides = overrides(curve, faults);
                Constants constants = new Constants(curve, faults);
                Map<Node, Formula> formulas = formulas(curve, constants);
                if (faults.count() > before) {
                    return Optional.empty();
                }
                constants.warnOfUnused();
                return build(curve, overrides, formulas, faults);
            }));

    private DifficultyKeys() {}

    private static Map<Integer, Fields> overrides(Fields curve, Faults faults) {
        Map<Integer, Fields> byLevel = new HashMap<>();
        for (ValueReaders.Named<Fields> entry : curve.list(OVERRIDES)) {
            Optional<Integer> level = ValueReaders.whole(1, 1000).read(entry.name(), "level", faults);
            if (level.orElse(1) > curve.get(MAX_LEVEL).orElse(1000)) {
                faults.add(entry.name(), Fault.BAD_VALUE, "this level is above `max-level`, so it plays as that one");
            }
            if (level.isPresent() && byLevel.put(level.get(), entry.value()) != null) {
                faults.add(entry.name(), Fault.DUPLICATE, "level " + level.get() + " is overridden twice");
            }
        }
        return byLevel;
    }

    /** Every formula of a curve and its overrides, by the place where it is written. */
    private static Map<Node, Formula> formulas(Fields curve, Constants constants) {
        Map<Node, Formula> formulas = new HashMap<>();
        Stream.concat(Stream.of(curve), curve.list(OVERRIDES).stream().map(ValueReaders.Named::value))
                .flatMap(pace -> Stream.of(SPAWN_MS, MIN_SPEED, MAX_SPEED).flatMap(key -> pace.get(key).stream()))
                .forEachOrdered(text -> constants.formula(text).ifPresent(formula -> formulas.put(text, formula)));
        return formulas;
    }

    private static Optional<Difficulty> build(
            Fields curve, Map<Integer, Fields> overrides, Map<Node, Formula> formulas, Faults faults) {
        Difficulty preset = curve.get(PRESET).orElse(Preset.FORMULA).difficulty();
        Difficulty.Builder builder = preset.toBuilder();
        setting(SPAWN_MS, curve, overrides, formulas, level -> preset.at(level).spawnMs())
                .ifPresent(builder::spawnMs);
        setting(MIN_SPEED, curve, overrides, formulas, level -> preset.at(level).minSpeed())
                .ifPresent(builder::minSpeed);
        setting(MAX_SPEED, curve, overrides, formulas, level -> preset.at(level).maxSpeed())
                .ifPresent(builder::maxSpeed);
        curve.get(POINTS).ifPresent(builder::pointsPerLevel);
        curve.get(MAX_LEVEL).ifPresent(builder::maxLevel);
        try {
            return Optional.of(builder.build());
        } catch (IllegalDifficultyException e) {
            List<Key<Node.Scalar>> keys = Stream.of(SPAWN_MS, MIN_SPEED, MAX_SPEED)
                    .filter(key -> e.settings().contains(key.name()))
                    .toList();
            Node at = Stream.concat(Stream.ofNullable(overrides.get(e.level())), Stream.of(curve))
                    .flatMap(fields -> keys.stream().filter(fields::has).map(fields::at))
                    .findFirst()
                    .orElse(curve.node());
            return faults.refuse(
                    at,
                    e.isPastLimit() ? Fault.LIMIT : Fault.BAD_VALUE,
                    e.getMessage()
                            + (e.level() > 1 && !overrides.containsKey(e.level())
                                    ? "; bound it with min() or max(), or set `max-level: " + (e.level() - 1) + "`"
                                    : ""));
        }
    }

    /** One setting by level, with its overrides; empty if the file leaves it to the preset. */
    private static Optional<IntUnaryOperator> setting(
            Key<Node.Scalar> key,
            Fields curve,
            Map<Integer, Fields> overrides,
            Map<Node, Formula> formulas,
            IntUnaryOperator preset) {
        Optional<IntUnaryOperator> written = curve.get(key).map(formulas::get);
        Map<Integer, IntUnaryOperator> byLevel = new HashMap<>();
        overrides.forEach(
                (level, pace) -> pace.get(key).map(formulas::get).ifPresent(formula -> byLevel.put(level, formula)));
        IntUnaryOperator usual = written.orElse(preset);
        return byLevel.isEmpty()
                ? written
                : Optional.of(level -> byLevel.getOrDefault(level, usual).applyAsInt(level));
    }
}
