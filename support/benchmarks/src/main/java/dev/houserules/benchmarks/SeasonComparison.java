package dev.houserules.benchmarks;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** The whole {@code scenario} process on a league's season, with ten times as many teams, and from a workbook. */
final class SeasonComparison {
    private static final int WEEKS = 36;
    private static final int BOWLERS = 5;

    private SeasonComparison() {}

    static void run() throws IOException, InterruptedException {
        List<Launched> launches = Launched.inTurns(5, List.of(fromCsv(100), fromCsv(10), fromWorkbook(100)));
        Launched large = launches.get(0);
        Launched small = launches.get(1);
        Row.print("A season of 36 weeks, time of 100 teams to 10", large.seconds(), small.seconds(), "s", "at most 10");
        Row.print(
                "A season of 36 weeks, memory of 100 teams to 10",
                large.mebibytes(),
                small.mebibytes(),
                "MiB",
                "at most 10");
        Row.print(
                "A season of 100 teams, time from a workbook to CSV",
                launches.get(2).seconds(),
                large.seconds(),
                "s",
                "at most 1.5");
    }

    private static List<String> fromCsv(int teams) throws IOException {
        return command(yaml(teams));
    }

    /** A scenario whose season is in a CSV table. */
    static Path yaml(int teams) throws IOException {
        return yaml(Files.writeString(Path.of("target", "season-" + teams + ".csv"), table(teams)));
    }

    private static List<String> fromWorkbook(int teams) throws IOException {
        Path file = Path.of("target", "season-" + teams + ".xlsx");
        try (OutputStream out = Files.newOutputStream(file);
                Workbook book = new Workbook(out, "House Rules", null)) {
            Worksheet sheet = book.newWorksheet("Season");
            List<String> rows = table(teams).lines().toList();
            for (int row = 0; row < rows.size(); row++) {
                String[] cells = rows.get(row).split(",", -1);
                for (int column = 0; column < cells.length; column++) {
                    if (Character.isDigit(cells[column].charAt(0))) {
                        sheet.value(row, column, Integer.valueOf(cells[column]));
                    } else {
                        sheet.value(row, column, cells[column]);
                    }
                }
            }
        }
        return command(yaml(file));
    }

    private static String table(int teams) {
        Random random = new Random(1);
        StringBuilder table = new StringBuilder("Week,Lane,Team,Bowler,Game 1,Game 2,Game 3\n");
        for (int week = 1; week <= WEEKS; week++) {
            for (int team = 0; team < teams; team++) {
                int lane = team == 0 ? 1 : 2 + (team + week) % (teams - 1);
                for (int bowler = 0; bowler < BOWLERS; bowler++) {
                    table.append(week + "," + lane + ",Team " + team + ",Bowler " + (team * BOWLERS + bowler));
                    boolean absent = random.nextInt(20) == 0;
                    for (int game = 0; game < 3; game++) {
                        table.append(absent ? ",blind" : "," + (100 + random.nextInt(130)));
                    }
                    table.append('\n');
                }
            }
        }
        return table.toString();
    }

    private static Path yaml(Path table) throws IOException {
        return Files.writeString(
                Path.of(table + ".yaml"),
                "game: bowling\nhandicap: {base: 220, percent: 90}\nleague: {}\ngames-from: " + table.getFileName()
                        + "\n");
    }

    private static List<String> command(Path yaml) {
        return Launched.scenario("run", yaml.toString());
    }
}
