package example;

import dev.houserules.bowling.BowlingGame;
import dev.houserules.bowling.RuleSet;
import dev.houserules.brackets.TournamentFormat;
import dev.houserules.chance.Chance;
import dev.houserules.dodger.Difficulty;
import dev.houserules.middleearth.Catalogue;
import dev.houserules.middleearth.Championship;
import dev.houserules.middleearth.Fighter;
import dev.houserules.scenarios.MiddleEarthSession;
import dev.houserules.scenarios.Scenario;
import dev.houserules.scenarios.ScenarioReport;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Reaches each jar, and each library that a jar needs at run time. The arguments are scenarios to report on. */
public final class App {
    private App() {}

    public static void main(String[] arguments) throws IOException {
        System.out.println(BowlingGame.start(RuleSet.TEN_PIN).roll(7).roll(3));
        System.out.println(Difficulty.formula().at(3));

        List<Fighter> peoples = Catalogue.builtIn().species().values().stream()
                .map(species -> Fighter.of(species.name(), species))
                .toList();
        System.out.println(Championship.of(TournamentFormat.singleElimination())
                .play(peoples, Chance.seeded(1))
                .champion());

        Path table = Files.writeString(Path.of("games.csv"), "player,rolls,score\nAna,12x10,300\n");
        System.out.println(Scenario.read(table).get(0).run().requirePassed());
        System.out.println(Scenario.parse("""
                        game: middle-earth
                        characters: [{name: A, species: elf}, {name: B, species: troll}]
                        tournament:
                        odds: {method: sampled, trials: 1000, expect: {margin: {max: 5%}}}
                        """).get(0).run().requirePassed());
        System.out.println(Scenario.parse("""
                        game: coins
                        tosses: 1
                        odds: {trials: 10000, expect: {all-heads: {min: 10%, max: 15%}}}
                        tune: {tosses: {min: 1, max: 9}}
                        """).get(0).tune().result().requirePassed());

        for (String file : arguments) {
            writeEveryFormat(Scenario.read(Path.of(file)));
        }
        System.out.println(MiddleEarthSession.start(1)
                .withCharacter(new TreeMap<>(Map.of("name", "Gimli", "species", "dwarf")))
                .toYaml());
        System.out.println(Scenario.schema());
    }

    private static void writeEveryFormat(List<Scenario> scenarios) throws IOException {
        ScenarioReport report = ScenarioReport.of(scenarios.stream()
                .map(scenario -> scenario.run().requirePassed())
                .toList());
        StringWriter out = new StringWriter();
        report.writeText(out);
        report.writeJson(out);
        report.writeCsv(out);
        report.writeHtml(out);
        System.out.println(out);
    }
}
