package dev.houserules.scenarios.internal.games.middleearth.odds;

import dev.houserules.scenarios.internal.check.Expect;
import dev.houserules.scenarios.internal.run.plan.OddsMethod;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import java.util.List;
import java.util.Optional;

/** Refuses an expectation of a {@code win-rate} or a {@code pick-rate} that the odds cannot have, and says why. */
record ExpectedRates(Optional<Node> pickRate) {
    static final String WIN_RATE = "win-rate";
    static final String PICK_RATE = "pick-rate";

    private static final String ONLY_EXACT = "the odds have `pick-rate` only when the matchups are exact, ";

    static ExpectedRates read(Expect expect, boolean hasMatchups, int characters, OddsMethod method, Faults faults) {
        for (String fact : List.of(WIN_RATE, PICK_RATE)) {
            expected(expect, fact)
                    .filter(node -> !hasMatchups || characters < 2)
                    .ifPresent(node -> faults.add(
                            node,
                            Fault.BAD_VALUE,
                            "the odds have `" + fact + "` only with "
                                    + (hasMatchups ? "two or more characters" : "`matchups: true`")));
        }
        Optional<Node> pickRate = expected(expect, PICK_RATE);
        if (pickRate.isPresent() && characters > Rates.MOST_PICKED_AMONG) {
            faults.add(
                    pickRate.get(),
                    Fault.LIMIT,
                    "`pick-rate` has a limit of " + Rates.MOST_PICKED_AMONG + " characters");
        } else if (pickRate.isPresent() && method == OddsMethod.SAMPLED) {
            faults.add(pickRate.get(), Fault.BAD_VALUE, ONLY_EXACT + "so not with `method: sampled`");
        }
        return new ExpectedRates(pickRate);
    }

    private static Optional<Node> expected(Expect expect, String fact) {
        return expect.of(fact).filter(node -> !node.isNull());
    }

    /** Whether the matchups could be exact is known only once they are worked out. */
    OddsResult requireIn(OddsResult odds) {
        if (pickRate.isPresent() && odds.rates().areSampled()) {
            throw new FaultException(
                    pickRate.get(),
                    Fault.BAD_VALUE,
                    ONLY_EXACT + "and these were sampled because "
                            + odds.sampling()
                                    .flatMap(OddsResult.Sampling::why)
                                    .orElse("trials were asked for; try `method: exact`"));
        }
        return odds;
    }
}
