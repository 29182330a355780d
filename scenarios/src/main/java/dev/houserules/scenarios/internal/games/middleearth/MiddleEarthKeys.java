package dev.houserules.scenarios.internal.games.middleearth;

import dev.houserules.scenarios.internal.check.ExpectKey;
import dev.houserules.scenarios.internal.form.Form;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.games.middleearth.cast.CastKeys;
import dev.houserules.scenarios.internal.games.middleearth.catalogue.CatalogueKeys;
import dev.houserules.scenarios.internal.games.middleearth.odds.OddsRequest;
import dev.houserules.scenarios.internal.games.middleearth.steps.DuelSettings;
import dev.houserules.scenarios.internal.games.middleearth.steps.StepReader;
import dev.houserules.scenarios.internal.games.middleearth.steps.TournamentSpec;
import dev.houserules.scenarios.internal.run.plan.CommonKeys;
import dev.houserules.scenarios.internal.source.Node;

/** The keys of a Middle-earth scenario, gathered from its parts. */
final class MiddleEarthKeys {

    static final Key<Node> EXPECT = ExpectKey.of(MiddleEarthResult.FACTS);
    static final Form SCENARIO = CommonKeys.FORM
            .plus(
                    "a Middle-earth scenario",
                    CastKeys.CHARACTERS,
                    DuelSettings.RULES,
                    CatalogueKeys.CATALOGUE,
                    CatalogueKeys.SPECIES,
                    CatalogueKeys.ITEMS,
                    CatalogueKeys.GEMS,
                    CatalogueKeys.CONDITIONS,
                    CastKeys.ITEM_POOL,
                    StepReader.STEPS,
                    TournamentSpec.TOURNAMENT,
                    OddsRequest.ODDS,
                    EXPECT)
            .requiring(CastKeys.CHARACTERS);

    private MiddleEarthKeys() {}
}
