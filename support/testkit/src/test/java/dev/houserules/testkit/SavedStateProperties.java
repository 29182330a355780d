package dev.houserules.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.houserules.bowling.BowlingGame;
import dev.houserules.bowling.Handicap;
import dev.houserules.bowling.LineUpEntry;
import dev.houserules.bowling.SavedBowlingGame;
import dev.houserules.bowling.SavedSeason;
import dev.houserules.bowling.Season;
import dev.houserules.bowling.SeasonBuilder;
import dev.houserules.bowling.SeasonPoints;
import dev.houserules.bowling.SeasonRules;
import dev.houserules.brackets.Competition;
import dev.houserules.brackets.FixtureList;
import dev.houserules.brackets.Match;
import dev.houserules.brackets.Meeting;
import dev.houserules.brackets.Outcome;
import dev.houserules.brackets.SavedCompetition;
import dev.houserules.brackets.Swiss;
import dev.houserules.brackets.TableRules;
import dev.houserules.brackets.Tournament;
import dev.houserules.brackets.TournamentFormat;
import dev.houserules.chance.Chance;
import dev.houserules.chance.Dice;
import dev.houserules.middleearth.Effect;
import dev.houserules.middleearth.Fighter;
import dev.houserules.middleearth.Item;
import dev.houserules.middleearth.Modifiers;
import dev.houserules.middleearth.SavedFighter;
import dev.houserules.middleearth.SavedItem;
import dev.houserules.middleearth.Species;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import tools.jackson.databind.json.JsonMapper;

/** Each saved form goes through a plain Jackson mapper, and comes back as what was saved. */
class SavedStateProperties {
    private static final JsonMapper JSON = new JsonMapper();

    record Thorns(int damage) implements Effect {}

    static <T> T stored(T saved, Class<T> type) {
        return JSON.readValue(JSON.writeValueAsString(saved), type);
    }

    @Provide
    Arbitrary<BowlingGame> games() {
        return Arbitraries.oneOf(BowlingArbitraries.ruleSets(), BowlingArbitraries.houseRuleSets())
                .flatMap(BowlingArbitraries::recordedGames);
    }

    @Provide
    Arbitrary<Item> items() {
        return Arbitraries.oneOf(MiddleEarthArbitraries.items(), MiddleEarthArbitraries.houseRuleItems());
    }

    @Provide
    Arbitrary<Fighter> fighters() {
        return Arbitraries.oneOf(
                MiddleEarthArbitraries.fighters("Ana"),
                MiddleEarthArbitraries.houseRuleFighters("Ana"),
                BattleArbitraries.species().map(species -> Fighter.of("Ana", species)));
    }

    @Property(seed = "1", tries = 100)
    void aGameComesBackEqual(@ForAll("games") BowlingGame game) {
        assertThat(stored(SavedBowlingGame.of(game), SavedBowlingGame.class).restore())
                .isEqualTo(game);
    }

    @Property(seed = "2", tries = 100)
    void anItemComesBackEqual(@ForAll("items") Item item) {
        assertThat(stored(SavedItem.of(item), SavedItem.class).restore()).isEqualTo(item);
    }

    @Property(seed = "3", tries = 200)
    void aFighterComesBackWithItsWoundsAndStudies(@ForAll("fighters") Fighter fresh, @ForAll int wounds) {
        Fighter studied = fresh.isAlive() && fresh.species().study().isPresent() ? fresh.study() : fresh;
        Fighter fighter = studied.withHealth(Math.floorMod(wounds, studied.fullHealth() + 1));
        Fighter again = stored(SavedFighter.of(fighter), SavedFighter.class).restore();
        assertThat(again).isEqualTo(fighter);
        assertThat(again.attacks()).isEqualTo(fighter.attacks());
        assertThat(again.fullHealth()).isEqualTo(fighter.fullHealth());
    }

    @Example
    void anEffectIsSavedByItsNameOrRefused() {
        Map<String, Effect> effects = Map.of("thorns", new Thorns(2));
        Item mail = Item.of(
                "mail", Item.Kind.CLOTHING, Dice.fixed(0), 1, Modifiers.NONE.withEffects(List.of(new Thorns(2))));
        Fighter bush = Fighter.of(
                        "Bush",
                        Species.builder("briar", 9)
                                .effects(List.of(new Thorns(2)))
                                .build())
                .with(mail);
        SavedFighter saved = stored(SavedFighter.of(bush, effects), SavedFighter.class);
        assertThat(saved.restore(effects)).isEqualTo(bush);
        assertThatIllegalArgumentException()
                .isThrownBy(saved::restore)
                .withMessageContaining("no effect is named `thorns`");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SavedItem.of(mail))
                .withMessageContaining("Thorns[damage=2] is code");
    }

    @Property(seed = "4", tries = 60)
    void aSeasonComesBackEqualAndCanGoOn(@ForAll long seed) {
        Chance chance = Chance.seeded(seed);
        Handicap handicap = chance.between(0, 1) == 0
                ? Handicap.NONE
                : Handicap.of(200, 90).withMax(40).withNegatives(true).withRoundingToNearest(true);
        SeasonBuilder sheets = Season.builder(SeasonRules.of(handicap)
                        .withPoints(new SeasonPoints(2, 1, 0.5, 1.5))
                        .withEnteringFor(chance.between(0, 4))
                        .withLegalLineUp(chance.between(0, 1))
                        .withParts(List.of(1, 4)))
                .addToTeam("Reds", "Ana")
                .addToTeam("Blues", "Bo")
                .setEnteringAverage("Ana", 150)
                .addBowler("Idle")
                .addMatch(1, "Reds", "Blues")
                .addBye(2, "Reds")
                .addLane(3, "Reds", 5)
                .addForfeit(1, 2, "Blues")
                .addPostponement(2, "Blues")
                .addAdjustment(new Season.Adjustment("Reds", 1, -0.5, 7, "late"));
        for (int i = 0; i < 12; i++) {
            int score = chance.between(0, 300);
            List<LineUpEntry> entries = List.of(
                    LineUpEntry.bowled("Ana", score),
                    LineUpEntry.bowled("Bo", score),
                    LineUpEntry.bowled("Cy", score).withTeam("Reds"),
                    LineUpEntry.teamGame("Blues", score),
                    LineUpEntry.blind("Bo"),
                    LineUpEntry.blind("Ana").withScore(score),
                    LineUpEntry.vacancy("Reds"));
            sheets.add(chance.between(1, 3), chance.between(1, 2), entries.get(chance.between(0, entries.size() - 1)));
        }
        Season season = sheets.build();
        Season later = sheets.addLane(3, "Blues", 6).build();
        SavedSeason saved = stored(SavedSeason.of(season), SavedSeason.class);
        assertThat(saved.restore()).isEqualTo(season);
        assertThat(saved.toBuilder().addLane(3, "Blues", 6).build()).isEqualTo(later);
    }

    @Property(seed = "5", tries = 200)
    void aCompetitionComesBackWithItsMatchesAndStandings(@ForAll long seed) {
        Chance chance = Chance.seeded(seed);
        List<Integer> ids = IntStream.range(0, chance.between(4, 7)).boxed().toList();
        List<Competition<Integer>> kinds = List.of(
                Tournament.start(TournamentFormat.doubleElimination().withBestOf(3), ids),
                Tournament.start(
                        TournamentFormat.singleElimination().withLegs(2).withAwayGoals(true), ids),
                Tournament.start(TournamentFormat.roundRobin().withPoints(3, 1, 0), ids),
                FixtureList.start(TableRules.USUAL, ids),
                FixtureList.start(TableRules.USUAL.withPoints(3, 1, 0), ids, 2),
                Swiss.start(TableRules.SWISS, ids, 3));
        Competition<Integer> event = kinds.get(chance.between(0, kinds.size() - 1));
        for (int left = chance.between(0, 15); left > 0 && !event.ready().isEmpty(); left--) {
            Match<Integer> next = event.ready().get(0);
            switch (chance.between(0, 9)) {
                case 0 -> event.withdraw(next.first());
                case 1 -> event.forfeit(Meeting.of(next.first(), next.second()), List.of(next.second()));
                default ->
                    event.record(
                            next.first(), next.second(), Outcome.ofScores(chance.between(0, 3), chance.between(0, 3)));
            }
        }
        Competition<Integer> again = stored(SavedCompetition.of(event, String::valueOf), SavedCompetition.class)
                .restore(Integer::valueOf);
        assertThat(again).hasSameClassAs(event);
        assertThat(again.table()).isEqualTo(event.table());
        assertThat(described(again)).isEqualTo(described(event));
    }

    private static List<String> described(Competition<Integer> event) {
        return Stream.concat(event.results().stream(), event.ready().stream())
                .map(match -> match + " " + match.games() + match.winner() + match.isWalkover())
                .toList();
    }
}
