package dev.houserules.scenarios.internal.games.middleearth;

import dev.houserules.middleearth.Championship;
import dev.houserules.middleearth.Critical;
import dev.houserules.scenarios.internal.check.ExpectKey;
import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Form;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.games.middleearth.CatalogueKeys.ItemName;
import dev.houserules.scenarios.internal.games.tournament.TournamentKeys;
import dev.houserules.scenarios.internal.run.plan.CommonKeys;
import dev.houserules.scenarios.internal.source.Node;
import java.util.List;

/** The keys of a Middle-earth scenario, but for those of its catalogue and its steps. */
final class MiddleEarthKeys {
    enum Method {
        AUTO,
        EXACT,
        SAMPLED
    }

    static final Key<Node.Scalar> NAME = Key.of("name", ValueReaders.NAME, "The character's name.");
    static final Key<Node.Scalar> SPECIES =
            Key.of("species", ValueReaders.NAME, "wizard, elf, dwarf, troll, or one of your own.");
    static final Key<List<ItemName>> ITEMS =
            Key.of("items", CatalogueKeys.ITEM_LIST, "Items by name; a glove with gems is {power-glove: [ruby]}.");
    static final Key<Integer> RANDOM_ITEMS =
            Key.of("random-items", ValueReaders.whole(0, 100_000), "How many different items to draw from the pool.");

    static final Key<Integer> MIN_DAMAGE = Key.of(
            "min-damage",
            ValueReaders.whole(0, 100_000),
            "The least that a hit takes. The default is 1; 0 allows stalemates.");

    static final Key<Critical> CRITICAL = Key.of(
            "critical",
            ValueReaders.keyword(Critical.class),
            "A critical hit counts the attack roll twice (double, the default) or throws its dice twice (double-dice).");

    static final Key<Championship.Recovery> RECOVERY = Key.of(
            "recovery",
            ValueReaders.keyword(Championship.Recovery.class),
            "When wounds heal. The default, fair, is when two have fought a different number of duels.");
    static final Key<Championship.FirstStrike> FIRST_STRIKE = Key.of(
            "first-strike",
            ValueReaders.keyword(Championship.FirstStrike.class),
            "Who opens a match. The default is listed, or coin in a round robin.");

    static final Key<Method> METHOD = Key.of(
            "method",
            ValueReaders.keyword(Method.class),
            "The default, auto, is exact where it can be and samples elsewhere.");
    static final Key<Boolean> MATCHUPS =
            Key.of("matchups", ValueReaders.YES_OR_NO, "Whether to work out every pair, head to head.");
    static final Key<Node> ODDS_EXPECT = ExpectKey.of(OddsResult.FACTS);
    static final Form ODDS_FORM =
            Form.of("odds", CommonKeys.TRIALS, METHOD, MATCHUPS, ODDS_EXPECT).orBare();

    static final Key<Fields> RULES = Key.of("rules", Form.of("rules", MIN_DAMAGE, CRITICAL), "House rules for duels.");
    static final Key<List<ItemName>> ITEM_POOL = Key.of(
            "item-pool",
            CatalogueKeys.ITEM_LIST,
            "What random-items draws from. The default is all items but the innate.");
    static final Key<List<Fields>> CHARACTERS = Key.of(
            "characters",
            ValueReaders.list(CatalogueKeys.TRAITS
                    .plus("a character", NAME, SPECIES, ITEMS, RANDOM_ITEMS)
                    .requiring(NAME)),
            "Who takes part. Any key of a species replaces that species' value.");
    static final Key<List<Fields>> STEPS =
            Key.of("steps", ValueReaders.list(StepReader.FORM), "The encounters, in order.");
    static final Key<Fields> TOURNAMENT = Key.of(
            "tournament",
            TournamentKeys.FORM.plus("a tournament", RECOVERY, FIRST_STRIKE),
            "Duels among the living, after the steps.");
    static final Key<Fields> ODDS = Key.of("odds", ODDS_FORM, "How likely each outcome is, over all seeds.");
    static final Key<Node> EXPECT = ExpectKey.of(MiddleEarthResult.FACTS);
    static final Form SCENARIO = CommonKeys.FORM
            .plus(
                    "a Middle-earth scenario",
                    CHARACTERS,
                    RULES,
                    CatalogueKeys.CATALOGUE,
                    CatalogueKeys.SPECIES,
                    CatalogueKeys.ITEMS,
                    CatalogueKeys.GEMS,
                    ITEM_POOL,
                    STEPS,
                    TOURNAMENT,
                    ODDS,
                    EXPECT)
            .requiring(CHARACTERS);

    private MiddleEarthKeys() {}
}
