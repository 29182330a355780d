package dev.houserules.scenarios.internal.games.bowling.odds;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import dev.houserules.bowling.BowlerModel;
import dev.houserules.scenarios.internal.facts.ByName;
import dev.houserules.scenarios.internal.facts.Distribution;
import dev.houserules.scenarios.internal.facts.Fact;
import dev.houserules.scenarios.internal.facts.FactType;
import dev.houserules.scenarios.internal.facts.FactTypes;
import dev.houserules.scenarios.internal.facts.Facts;
import dev.houserules.scenarios.internal.games.bowling.result.BowlingResult;
import dev.houserules.scenarios.internal.report.Block;
import dev.houserules.scenarios.internal.report.CsvTable;
import dev.houserules.scenarios.internal.report.Page;
import dev.houserules.scenarios.internal.run.plan.OddsMethod;
import dev.houserules.scenarios.internal.run.play.Playthrough;
import dev.houserules.scenarios.internal.source.Fault;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How one game may end. A matchup is worked out only when it is read, since a league has very many. */
record BowlingOdds(Map<String, Contender> players, Map<String, Double> wins, boolean isInProgress, List<Fault> warnings)
        implements Playthrough {
    /** With more players than this, JSON and CSV list no matchups. Any of them can still be expected. */
    private static final int MOST_PAIRED = 100;

    private static final FactType<ByName<Number>> CHANCES = FactTypes.byName(BowlingResult.PLAYER, FactTypes.CHANCE);
    private static final Facts<Distribution> SCORE = Distribution.facts("scores");

    static final Facts<BowlingOdds> FACTS = Facts.<BowlingOdds>of("the odds")
            .with("wins", CHANCES, odds -> ByName.<Number>of(odds.wins))
            .with(
                    "scores",
                    FactTypes.byName(BowlingResult.PLAYER, SCORE),
                    odds -> ByName.of(Maps.asMap(odds.players.keySet(), odds::score)))
            .with("matchups", FactTypes.byName(BowlingResult.PLAYER, CHANCES), BowlingOdds::matchups)
            .with("method", OddsMethod.FACT, odds -> OddsMethod.fact(true))
            .describingMethod("method")
            .withMain(odds -> odds.players.size() == 1 ? List.of("scores") : List.of("wins", "scores"));

    static BowlingOdds of(List<Contender> players, boolean isInProgress, List<Fault> warnings) {
        List<Double> chances = chancesOfWinning(players);
        Map<String, Double> wins = new LinkedHashMap<>();
        for (int i = 0; i < players.size(); i++) {
            wins.put(players.get(i).name(), chances.get(i));
        }
        return new BowlingOdds(Maps.uniqueIndex(players, Contender::name), wins, isInProgress, warnings);
    }

    private static List<Double> chancesOfWinning(List<Contender> players) {
        return BowlerModel.chancesOfWinning(
                players.stream().map(Contender::score).toList(),
                players.stream().map(Contender::handicap).toList());
    }

    Contender player(String name) {
        return requireNonNull(players.get(name));
    }

    double win(String name) {
        return requireNonNull(wins.get(name));
    }

    Distribution score(String name) {
        return Distribution.of(player(name).score());
    }

    double matchup(String name, String other) {
        return chancesOfWinning(List.of(player(name), player(other))).get(0);
    }

    private ByName<ByName<Number>> matchups() {
        Set<String> names = players.keySet();
        return new ByName<>(
                names.size() > MOST_PAIRED ? List.of() : names,
                name -> Optional.of(ByName.<Number>of(
                        Maps.asMap(Sets.difference(names, Set.of(name)), other -> matchup(name, other)))),
                names);
    }

    @Override
    public Fact<?> facts() {
        return FACTS.asOddsAlone(this);
    }

    @Override
    public void describe(Page page) {
        BowlingOddsReport.describe(this, page);
        page.add(new Block.DataRows(CsvTable.ODDS, () -> CsvTable.oddsRows(csvFacts())));
    }

    /** A score's figure joins its fact, as in {@code scores.exactly}, which leaves a column for the number of pins. */
    private Map<String, @Nullable Object> csvFacts() {
        Map<String, Map<String, @Nullable Object>> figures = new LinkedHashMap<>();
        for (String name : players.keySet()) {
            SCORE.plain(score(name))
                    .forEach(
                            (figure, value) -> figures.computeIfAbsent("scores." + figure, key -> new LinkedHashMap<>())
                                    .put(name, value));
        }
        Map<String, @Nullable Object> facts = FACTS.plain(this);
        facts.remove("scores");
        facts.putAll(figures);
        return facts;
    }
}
