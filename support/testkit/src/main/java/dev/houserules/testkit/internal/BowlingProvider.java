package dev.houserules.testkit.internal;

import dev.houserules.bowling.BowlingGame;
import dev.houserules.bowling.RuleSet;
import dev.houserules.testkit.BowlingArbitraries;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.providers.ArbitraryProvider;
import net.jqwik.api.providers.TypeUsage;

/** Gives jqwik a generator for a bare {@code @ForAll} game or rule set. */
public final class BowlingProvider implements ArbitraryProvider {
    @Override
    public boolean canProvideFor(TypeUsage type) {
        return type.isOfType(BowlingGame.class) || type.isOfType(RuleSet.class);
    }

    @Override
    public Set<Arbitrary<?>> provideFor(TypeUsage type, SubtypeProvider subtypes) {
        return type.isOfType(RuleSet.class)
                ? Set.of(Arbitraries.oneOf(BowlingArbitraries.ruleSets(), BowlingArbitraries.houseRuleSets()))
                : Set.of(BowlingArbitraries.recordedGames(RuleSet.TEN_PIN));
    }

    /** Below the default, so that a project's own provider for these types is used alone. */
    @Override
    public int priority() {
        return -1;
    }
}
