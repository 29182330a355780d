package dev.houserules.scenarios.internal.games.tournament;

import dev.houserules.scenarios.internal.report.CsvTable;

/** The CSV tables of standings. Every game's starts with the same columns, so that one file can hold them all. */
public final class StandingsCsv {
    public static final CsvTable STANDINGS = new CsvTable(
            1,
            "scenario,table,place,name,team,games,series,average,high-game,handicap,series-with-handicap,wins,draws,losses");
    public static final CsvTable SEASON =
            new CsvTable(2, STANDINGS.header() + ",points-won,points-lost,high-series,week,opponent,scores");
    public static final CsvTable RESULTS = new CsvTable(3, STANDINGS.header() + ",played,points,scored,conceded");

    private StandingsCsv() {}
}
