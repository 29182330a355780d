package dev.houserules.scenarios.internal.games.dodger;

import dev.houserules.chance.Chance;
import dev.houserules.dodger.FlightPlan;
import dev.houserules.dodger.Launch;
import dev.houserules.dodger.Playfield;
import dev.houserules.scenarios.internal.check.ExpectKey;
import dev.houserules.scenarios.internal.check.Scope;
import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Form;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.form.Schemas;
import dev.houserules.scenarios.internal.form.ValueReader;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.run.plan.CommonKeys;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/** The keys of a run, and the run that they describe. */
record RunEntry(Optional<String> name, Optional<Long> seed, FlightSpec spec) {
    private static final int DAY = 24 * FlightSpec.HOUR;
    private static final ValueReader<Integer> POSITION = ValueReaders.whole(-1_000_000, 1_000_000);
    private static final Key<Integer> X = Key.of("x", POSITION, "The left edge.");
    private static final Key<Integer> Y = Key.of("y", POSITION, "The top edge.");
    private static final Key<Integer> TICK = Key.of("tick", ValueReaders.whole(1, DAY), "When it appears, from 1.");
    private static final Key<Integer> SPEED = Key.of("speed", ValueReaders.whole(1, 100_000), "Pixels a tick.");
    private static final ValueReader<Launch> LAUNCH = Form.of("a missile", TICK, X, Y, SPEED)
            .requiring(TICK, Y, SPEED)
            .map(fields -> new Launch(
                    fields.get(TICK).orElse(1),
                    fields.get(X).orElse(Playfield.WIDTH),
                    fields.get(Y).orElse(0),
                    fields.get(SPEED).orElse(1)));

    private static final Key<Node.Scalar> NAME = Key.of("name", ValueReaders.NAME, "What reports call this run.");
    private static final Key<List<Launch>> MISSILES =
            Key.of("missiles", ValueReaders.list(LAUNCH), "Scripted missiles. A list turns the random ones off.");
    private static final Key<Inputs> INPUTS =
            Key.of("inputs", Inputs.TYPE, "Ticks and keys, as in 10 down, 5 down+right.");
    private static final Key<NamedPilot> PILOT =
            Key.of("pilot", NamedPilot.TYPE, "A model player, in place of inputs.");
    private static final Key<Integer> TICKS =
            Key.of("ticks", duration(1), "How long to play. The default is until the crash, at most an hour.");
    private static final Key<Integer> SECONDS =
            Key.of("seconds", duration(Playfield.TICKS_PER_SECOND), "How long to play, at 30 ticks a second.");
    private static final Key<Fields> PLANE =
            Key.of("plane", Form.of("the plane", X, Y), "Where the plane starts. The default is (0, 288).");
    private static final Key<Integer> START_SCORE =
            Key.of("start-score", ValueReaders.whole(0, DifficultySetting.MAX_START_SCORE), "The score to start from.");
    private static final Key<Boolean> INVULNERABLE =
            Key.of("invulnerable", ValueReaders.YES_OR_NO, "Whether missiles pass through the plane.");
    static final Key<Boolean> SHIELDS = Key.of("shields", ValueReaders.YES_OR_NO, "Whether shield pick-ups drift by.");
    private static final Key<Node> EXPECT = ExpectKey.of(RunResult.FACTS);
    static final Form FORM = Form.of(
            "a run",
            NAME,
            CommonKeys.SEED,
            MISSILES,
            INPUTS,
            PILOT,
            TICKS,
            SECONDS,
            PLANE,
            START_SCORE,
            INVULNERABLE,
            SHIELDS,
            EXPECT);

    /** A length of time in some unit, read as ticks. */
    private static ValueReader<Integer> duration(int ticksEach) {
        return ValueReader.of(
                () -> Schemas.of(
                        "type",
                        ticksEach == 1 ? "integer" : "number",
                        "exclusiveMinimum",
                        0,
                        "maximum",
                        DAY / ticksEach),
                (node, what, faults) -> ValueReaders.number(node, what, faults)
                        .map(BigDecimal.valueOf(ticksEach)::multiply)
                        .flatMap(ticks -> {
                            if (ticks.compareTo(BigDecimal.valueOf(DAY)) > 0) {
                                return faults.refuse(
                                        node,
                                        Fault.LIMIT,
                                        "a run has a limit of 24 hours of game time, which is 2,592,000 ticks");
                            }
                            return ticks.signum() > 0
                                            && ticks.stripTrailingZeros().scale() <= 0
                                    ? Optional.of(ticks.intValue())
                                    : ValueReaders.wrong(
                                            node, what, "a whole number of ticks above 0, at 30 a second", faults);
                        }));
    }

    static RunEntry read(Fields run, int index, FlightPlan usual, boolean usualShields, Scope scope) {
        Faults faults = scope.faults();
        run.atMostOne(List.of(INPUTS, PILOT), faults);
        run.atMostOne(List.of(TICKS, SECONDS), faults);
        FlightPlan plan = run.get(PLANE)
                .flatMap(at -> faults.attempt(
                        at.node(),
                        () -> usual.withPlaneAt(at.get(X).orElse(0), at.get(Y).orElse(288))))
                .orElse(usual)
                .withStartScore(run.get(START_SCORE).orElse(0));
        plan = run.has(MISSILES) ? plan.withMissiles(run.list(MISSILES)) : plan;
        plan = plan.withInvulnerability(run.isSet(INVULNERABLE))
                .withShields(run.get(SHIELDS).orElse(usualShields));
        Optional<NamedPilot> pilot = run.get(PILOT);
        Inputs inputs = run.get(INPUTS).orElseGet(Inputs::new);
        FlightSpec spec = new FlightSpec(
                run.node(),
                plan,
                chance -> pilot.isPresent() ? pilot.get().start(chance) : inputs.pilot(),
                run.get(TICKS).or(() -> run.get(SECONDS)).orElse(FlightSpec.HOUR));
        scope.expect("runs", index, RunResult.FACTS, run.get(EXPECT));
        return new RunEntry(run.get(NAME).map(Node.Scalar::text), run.get(CommonKeys.SEED), spec);
    }

    RunResult play(int number, long usualSeed, FlightSpec.Work work) {
        long used = seed.orElse(usualSeed);
        try {
            return new RunResult(
                    number, name, spec, used, Optional.of(spec.fly(Chance.seeded(used), work)), Optional.empty());
        } catch (FaultException e) {
            return new RunResult(number, name, spec, used, Optional.empty(), Optional.of(e.fault()));
        }
    }
}
