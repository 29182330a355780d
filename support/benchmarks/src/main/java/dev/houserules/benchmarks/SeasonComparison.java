package dev.houserules.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;

/** The whole {@code scenario} process on a league's season, with ten times as many teams. */
final class SeasonComparison {
    private static final int WEEKS = 36;
    private static final int BOWLERS = 5;

    private SeasonComparison() {}

    static void run() throws IOException, InterruptedException {
        List<Launched> launches = Launched.inTurns(5, List.of(command(100), command(10)));
        Launched large = launches.get(0);
        Launched small = launches.get(1);
        Row.print("A season of 36 weeks, time of 100 teams to 10", large.seconds(), small.seconds(), "s", "at most 10");
        Row.print(
                "A season of 36 weeks, memory of 100 teams to 10",
                large.mebibytes(),
                small.mebibytes(),
                "MiB",
                "at most 10");
    }

    private static List<String> command(int teams) throws IOException {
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
        String name = "season-" + teams;
        Files.writeString(Path.of("target", name + ".csv"), table);
        Path yaml = Files.writeString(
                Path.of("target", name + ".yaml"),
                "game: bowling\nhandicap: {base: 220, percent: 90}\nleague: {}\ngames-from: " + name + ".csv\n");
        return List.of("../../bin/scenario", "run", yaml.toString());
    }
}
