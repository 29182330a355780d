package dev.houserules.scenarios.internal.run.plan;

import dev.houserules.scenarios.internal.facts.FactType;
import dev.houserules.scenarios.internal.facts.FactTypes;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Phrases;
import dev.houserules.scenarios.internal.text.Words;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How an {@code odds} block asks for its odds to be worked out, and how every game words the outcome. */
public enum OddsMethod {
    AUTO,
    EXACT,
    SAMPLED;

    public static final Key<OddsMethod> KEY = Key.of(
            "method",
            ValueReaders.keyword(OddsMethod.class),
            "The default, auto, is exact where it can be and samples elsewhere.");

    /** The type of the fact {@code method}. */
    public static final FactType<String> FACT = FactTypes.keyword(List.of("exact", "sampled"));

    public static final String SAID_OF_EXACT = "Exact, over all seeds.";

    /** The value of the fact {@code method}. */
    public static String fact(boolean isExact) {
        return Words.code(isExact ? EXACT : SAMPLED);
    }

    /** A report's sentence on sampled odds. {@code figures} names what has an interval, in the singular. */
    public static String saidOfSampled(Optional<String> why, long trials, String figures) {
        return "Sampled" + why.map(reason -> ", because " + reason).orElse("") + ": " + Phrases.count(trials, "trial")
                + ", with a 95% interval beside each " + figures + ".";
    }

    /** The refusal of {@code method: exact} for odds that can only be sampled. */
    public static FaultException outOfReach(Node at, @Nullable String why) {
        return new FaultException(
                at, Fault.LIMIT, "these odds cannot be exact, because " + why + "; use `method: auto` or `sampled`");
    }
}
