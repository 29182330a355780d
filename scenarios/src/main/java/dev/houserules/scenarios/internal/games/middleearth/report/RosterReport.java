package dev.houserules.scenarios.internal.games.middleearth.report;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import com.google.common.collect.Ordering;
import dev.houserules.middleearth.Fighter;
import dev.houserules.scenarios.internal.games.middleearth.odds.OddsResult;
import dev.houserules.scenarios.internal.games.middleearth.odds.Rates;
import dev.houserules.scenarios.internal.report.Block;
import dev.houserules.scenarios.internal.report.CrossTable;
import dev.houserules.scenarios.internal.report.Page;
import dev.houserules.scenarios.internal.run.play.ShownFigures;
import dev.houserules.scenarios.internal.text.Chances;
import java.util.List;

/** The characters as the matchups rank them: a verdict, their rates and numbers, and the heat map. */
public final class RosterReport {
    /** With two characters, the one matchup says it all. */
    private static final int FEWEST_JUDGED = 3;

    private static final int MOST_ON_A_TERMINAL = 24;
    private static final int MOST_CROSSED = 20;

    private final Rates rates;
    private final List<String> ranked;

    RosterReport(Rates rates) {
        this.rates = rates;
        this.ranked = OddsReport.bestFirst(rates.wins());
    }

    /** Whether these odds are told with a verdict and the characters' numbers. */
    public static boolean judges(OddsResult odds) {
        return odds.matchups().size() >= FEWEST_JUDGED;
    }

    void verdict(Page page) {
        if (ranked.size() >= FEWEST_JUDGED && page.room(1) > 0) {
            page.heading("Verdict");
            new RosterVerdict(rates, ranked).sentences().forEach(page::paragraph);
        }
    }

    void characters(List<Fighter> fighters, Page page) {
        if (ranked.size() < FEWEST_JUDGED || page.room(1) == 0) {
            return;
        }
        page.heading("Win rate: the mean chance against each of the others");
        page.some(
                ranked,
                MOST_ON_A_TERMINAL,
                "row",
                shown -> page.add(new Block.Bars(shown.stream().map(this::bar).toList())));
        if (!fighters.isEmpty()) {
            page.heading("The characters");
            MiddleEarthReport.cast(
                    Ordering.explicit(ranked).onResultOf(Fighter::name).sortedCopy(fighters), MOST_ON_A_TERMINAL, page);
        }
    }

    private Block.Bar bar(String name) {
        Block.Bar bar = ShownFigures.bar(name, requireNonNull(rates.wins().get(name)));
        Double picked = rates.picks().get(name);
        return picked == null
                ? bar
                : new Block.Bar(
                        name,
                        bar.share(),
                        bar.value(),
                        picked == 0 ? "never picked" : "picked " + ShownFigures.chance(picked));
    }

    void matchups(Page page) {
        page.heading("Head to head: the row beats the column");
        page.paragraph(
                "Both are as they were before the first step, with any random items. A coin breaks a tie in initiative.");
        page.some(ranked, MOST_CROSSED, "character", shown -> {
            CrossTable table = new CrossTable(
                    shown,
                    Lists.transform(shown, name -> Lists.transform(shown, other -> cell(name, other))),
                    rates.areSampled()
                            ? "Sampled chances are in whole percent, without their margins."
                            : "Chances are in whole percent.");
            page.add(table);
            if (page.isUnlimited() && shown.size() > CrossTable.MOST_IN_FULL) {
                page.add(table.inFull());
            }
        });
    }

    /** The heat is the row's edge, so a stalemate is even. */
    private CrossTable.Cell cell(String name, String other) {
        if (name.equals(other)) {
            return new CrossTable.Cell(ShownFigures.NONE, ShownFigures.NONE, 0);
        }
        Number chance = rates.matchup(name, other);
        return new CrossTable.Cell(
                ShownFigures.chance(chance),
                Chances.wholePercent(chance.doubleValue()),
                chance.doubleValue() - rates.matchup(other, name).doubleValue());
    }
}
