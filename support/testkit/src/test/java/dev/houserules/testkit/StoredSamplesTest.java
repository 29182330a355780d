package dev.houserules.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.houserules.bowling.BowlingGame;
import dev.houserules.bowling.Handicap;
import dev.houserules.bowling.LineUpEntry;
import dev.houserules.bowling.Pins;
import dev.houserules.bowling.RuleSet;
import dev.houserules.bowling.SavedBowlingGame;
import dev.houserules.bowling.SavedSeason;
import dev.houserules.bowling.Season;
import dev.houserules.bowling.SeasonRules;
import dev.houserules.brackets.Competition;
import dev.houserules.brackets.Outcome;
import dev.houserules.brackets.SavedCompetition;
import dev.houserules.chance.Dice;
import dev.houserules.middleearth.Battle;
import dev.houserules.middleearth.Composite;
import dev.houserules.middleearth.Condition;
import dev.houserules.middleearth.Fighter;
import dev.houserules.middleearth.Gem;
import dev.houserules.middleearth.Glove;
import dev.houserules.middleearth.Item;
import dev.houserules.middleearth.Modifiers;
import dev.houserules.middleearth.SavedFighter;
import dev.houserules.middleearth.SavedItem;
import dev.houserules.middleearth.Species;
import dev.houserules.middleearth.SpeciesAttack;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Example;
import tools.jackson.databind.json.JsonMapper;

/** Version 1 of each saved form, as people have stored it. These samples are never edited: they must stay readable. */
class StoredSamplesTest {
    private static final JsonMapper JSON = new JsonMapper();

    private static final String GAME = """
        {"version": 1, "text": "no-tap: X F9 (8){7-10}"}
        """;

    private static final String SEASON = """
        {"version": 1, "rows": [
          {"kind": "rules", "base": "200", "percent": "90", "max": "40", "negatives": "false", "nearest": "true",
           "entering-for": "3", "blind-less": "10", "vacancy": "120", "game-points": "2.0", "series-points": "1.0",
           "bowler-game-points": "0.0", "bowler-series-points": "0.0", "legal-line-up": "0", "parts": "2 4"},
          {"kind": "team", "team": "Reds"},
          {"kind": "bowler", "bowler": "Ana", "team": "Reds", "entering": "180"},
          {"kind": "match", "week": "1", "team": "Reds", "opponent": "Blues"},
          {"kind": "bye", "week": "2", "team": "Reds"},
          {"kind": "lane", "week": "3", "team": "Reds", "lane": "5"},
          {"kind": "bowled", "week": "1", "game": "1", "bowler": "Ana", "score": "190"},
          {"kind": "vacancy", "week": "1", "game": "1", "team": "Blues"},
          {"kind": "blind", "week": "2", "game": "1", "bowler": "Ana"},
          {"kind": "forfeit", "week": "3", "game": "1", "team": "Blues"},
          {"kind": "postponement", "week": "4", "team": "Blues"},
          {"kind": "adjustment", "week": "1", "team": "Reds", "points": "-0.5", "pins": "0", "note": "late"}]}
        """;

    private static final String ITEM = """
        {"version": 1, "values": {"form": "composite", "name": "kit", "parts": "2",
          "parts.0.form": "plain", "parts.0.kind": "weapon", "parts.0.name": "axe", "parts.0.attack": "1d6+1",
          "parts.0.hit-chance": "-0.1",
          "parts.1.form": "glove", "parts.1.gems": "1", "parts.1.gems.0.name": "opal", "parts.1.gems.0.defense": "2"}}
        """;

    private static final String FIGHTER = """
        {"version": 1, "values": {"name": "Webb", "health": "7", "studies": "1",
          "species.name": "spider", "species.health": "20", "species.attack": "1d4", "species.hit-chance": "0.9",
          "species.blows": "1", "species.type": "venom", "species.target": "weakest", "species.drain": "0.5",
          "species.study.attack": "1", "species.study.defense": "0", "species.heals.below": "0.5", "species.heals.times": "2",
          "species.attacks": "1", "species.attacks.0.name": "bite", "species.attacks.0.inflicts": "0",
          "species.inflicts": "1", "species.inflicts.0.name": "poisoned", "species.inflicts.0.chance": "0.25",
          "species.inflicts.0.turns": "3", "species.inflicts.0.damage": "2", "species.inflicts.0.deals": "1.0",
          "species.inflicts.0.skips": "false",
          "species.takes": "1", "species.takes.0.type": "fire", "species.takes.0.share": "2.0",
          "items": "1", "items.0.form": "glove"}}
        """;

    private static final String COMPETITION = """
        {"version": 1, "kind": "tournament", "format": "single elimination", "length": 0, "entrants": ["Ana", "Bo"],
         "history": [{"kind": "game", "entrants": [0, 1], "round": 0, "points": 0.0, "text": null,
                      "outcome": {"verdict": "SECOND", "firstScore": 7, "secondScore": 11}}]}
        """;

    @Example
    void aGameIsRead() {
        assertThat(JSON.readValue(GAME, SavedBowlingGame.class).restore())
                .isEqualTo(BowlingGame.parse(RuleSet.NO_TAP, "X F9").leave(Pins.of(7, 10)));
    }

    @Example
    void aSeasonIsRead() {
        SeasonRules rules = SeasonRules.of(Handicap.of(200, 90).withMax(40).withRoundingToNearest(true))
                .withEnteringFor(3)
                .withPoints(2, 1)
                .withParts(List.of(2, 4));
        assertThat(JSON.readValue(SEASON, SavedSeason.class).restore())
                .isEqualTo(Season.builder(rules)
                        .addToTeam("Reds", "Ana")
                        .setEnteringAverage("Ana", 180)
                        .addMatch(1, "Reds", "Blues")
                        .addBye(2, "Reds")
                        .addLane(3, "Reds", 5)
                        .add(1, 1, LineUpEntry.bowled("Ana", 190))
                        .add(1, 1, LineUpEntry.vacancy("Blues"))
                        .add(2, 1, LineUpEntry.blind("Ana"))
                        .addForfeit(3, 1, "Blues")
                        .addPostponement(4, "Blues")
                        .addAdjustment(new Season.Adjustment("Reds", 1, -0.5, 0, "late"))
                        .build());
    }

    @Example
    void anItemIsRead() {
        assertThat(JSON.readValue(ITEM, SavedItem.class).restore())
                .isEqualTo(Composite.of(
                        "kit",
                        List.of(
                                Item.of(
                                        "axe",
                                        Item.Kind.WEAPON,
                                        Dice.parse("1d6+1"),
                                        0,
                                        Modifiers.NONE.withHitChance(-0.1)),
                                Glove.empty().with(Gem.of("opal", Dice.fixed(0), 2)))));
    }

    @Example
    void aFighterIsRead() {
        Species spider = Species.builder("spider", 20)
                .attack(Dice.of(1, 4))
                .hitChance(0.9)
                .type("venom")
                .target(Battle.Target.WEAKEST)
                .drain(0.5)
                .study(1, 0)
                .heals(0.5, 2)
                .attacks(List.of(SpeciesAttack.named("bite").withInflicts(Map.of())))
                .inflicts(Map.of(Condition.named("poisoned").withTurns(3).withDamage(Dice.fixed(2)), 0.25))
                .takes(Map.of("fire", 2.0))
                .build();
        Fighter webb = Fighter.of("Webb", spider).with(Glove.empty()).study().withHealth(7);
        assertThat(JSON.readValue(FIGHTER, SavedFighter.class).restore()).isEqualTo(webb);
        assertThat(SavedFighter.of(webb)).isEqualTo(JSON.readValue(FIGHTER, SavedFighter.class));
    }

    @Example
    void aCompetitionIsRead() {
        Competition<String> cup =
                JSON.readValue(COMPETITION, SavedCompetition.class).restore();
        assertThat(cup.winners()).containsExactly("Bo");
        assertThat(cup.results().get(0).games()).containsExactly(Outcome.ofScores(7, 11));
    }

    @Example
    void anUnknownVersionIsRefused() {
        Map.of(
                        GAME,
                        SavedBowlingGame.class,
                        SEASON,
                        SavedSeason.class,
                        ITEM,
                        SavedItem.class,
                        FIGHTER,
                        SavedFighter.class,
                        COMPETITION,
                        SavedCompetition.class)
                .forEach((sample, type) -> assertThatThrownBy(
                                () -> JSON.readValue(sample.replace("\"version\": 1", "\"version\": 2"), type))
                        .hasMessageContaining("has version 2, and this release reads only version 1"));
    }

    @Example
    void aDamagedValueIsNamed() {
        assertThatThrownBy(JSON.readValue(ITEM.replace("0.attack", "0.atack"), SavedItem.class)::restore)
                .hasMessage("the saved value `parts.0.atack` is unknown");
        assertThatThrownBy(JSON.readValue(FIGHTER.replace("\"7\"", "\"seven\""), SavedFighter.class)::restore)
                .hasMessage("the saved value `health` must be a whole number, not `seven`");
        assertThatThrownBy(JSON.readValue(SEASON.replace("opponent", "foe"), SavedSeason.class)::restore)
                .hasMessage("row 4 of the saved season: `opponent` is missing");
        assertThatThrownBy(() -> JSON.readValue(COMPETITION.replace("Bo", "Ana"), SavedCompetition.class))
                .hasMessageContaining("two entrants are saved as `Ana`");
    }
}
