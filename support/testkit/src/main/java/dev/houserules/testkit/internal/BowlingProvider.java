package dev.houserules.testkit.internal;

import dev.houserules.bowling.BowlingGame;
import dev.houserules.bowling.RuleSet;
import dev.houserules.chance.Dice;
import dev.houserules.dodger.Difficulty;
import dev.houserules.middleearth.Fighter;
import dev.houserules.middleearth.Item;
import dev.houserules.middleearth.Species;
import dev.houserules.testkit.BowlingArbitraries;
import dev.houserules.testkit.DodgerArbitraries;
import dev.houserules.testkit.MiddleEarthArbitraries;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.providers.ArbitraryProvider;
import net.jqwik.api.providers.TypeUsage;

/** Gives jqwik a generator for a bare {@code @ForAll} of the engines' main types, and not only bowling's. */
public final class BowlingProvider implements ArbitraryProvider {
    private static final Map<Class<?>, Supplier<Arbitrary<?>>> BY_TYPE = Map.of(
            BowlingGame.class, () -> BowlingArbitraries.recordedGames(RuleSet.TEN_PIN),
            RuleSet.class, () -> Arbitraries.oneOf(BowlingArbitraries.ruleSets(), BowlingArbitraries.houseRuleSets()),
            Fighter.class, BowlingProvider::fighters,
            Item.class, MiddleEarthArbitraries::items,
            Species.class, MiddleEarthArbitraries::species,
            Dice.class, MiddleEarthArbitraries::dice,
            Difficulty.class, DodgerArbitraries::difficulties);

    @Override
    public boolean canProvideFor(TypeUsage type) {
        return BY_TYPE.keySet().stream().anyMatch(type::isOfType);
    }

    @Override
    public Set<Arbitrary<?>> provideFor(TypeUsage type, SubtypeProvider subtypes) {
        return BY_TYPE.entrySet().stream()
                .filter(entry -> type.isOfType(entry.getKey()))
                .map(entry -> entry.getValue().get())
                .collect(Collectors.toSet());
    }

    /** Below the default, so that a project's own provider for these types is used alone. */
    @Override
    public int priority() {
        return -1;
    }

    /** Two fighters of one name cannot meet, so each name is random and does not shrink. */
    private static Arbitrary<Fighter> fighters() {
        Arbitrary<String> names =
                Arbitraries.randomValue(random -> "Fighter-" + Long.toUnsignedString(random.nextLong(), 36));
        return Combinators.combine(names, MiddleEarthArbitraries.fighters("unnamed"))
                .as((name, fighter) -> Fighter.of(name, fighter.species()).with(fighter.items()));
    }
}
