package dev.houserules.scenarios;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RosterReportTest {
    /** Swarm cannot hurt Wall, Wall is too slow for Giant, and Giant is too slow for Swarm. */
    private static final String CIRCLE = """
        game: middle-earth
        rules: {min-damage: 0}
        characters:
          - {name: Runt, health: 1, attack: 0}
          - {name: Swarm, health: 30, attack: 5, blows: 8}
          - {name: Wall, health: 10, attack: 2, defense: 5}
          - {name: <Giant>, health: 30, attack: 10}
        odds: {matchups: true}
        """;

    private static final String TWENTY = IntStream.rangeClosed(1, 20)
            .mapToObj(
                    i -> "{name: Heavy crossbowman " + i + ", health: " + (20 + i) + ", attack: 2d6, hit-chance: 60%}")
            .collect(joining(", ", "game: middle-earth\nodds: {matchups: true}\ncharacters: [", "]"));

    private static ScenarioReport report(String yaml) {
        return ScenarioReport.of(List.of(Runs.valid(yaml))).withWidth(80);
    }

    private static String text(String yaml) throws IOException {
        StringWriter out = new StringWriter();
        report(yaml).writeText(out);
        return out.toString();
    }

    @Test
    void theVerdictComesBeforeTheNumbers() throws IOException {
        assertThat(text(CIRCLE))
                .containsIgnoringWhitespaces("""
                    Verdict
                    Swarm, Wall and <Giant> are the strongest, with a win rate of 66.7%.
                    Runt is never worth picking.
                    There is a circle: Swarm beats <Giant> (100%), <Giant> beats Wall (100%), and Wall beats Swarm (100%).
                    """)
                .containsSubsequence("Verdict", "picked 33.3%", "never picked", "Health", "Head to head");
    }

    @Test
    void aSampledVerdictClaimsNoMoreThanTheTrialsShow() throws IOException {
        assertThat(text(CIRCLE.replace("matchups: true", "matchups: true, method: sampled, trials: 2")))
                .contains("too close to tell apart", "known only from exact matchups")
                .doesNotContain("There is a circle");
    }

    @Test
    void twentyCharactersFitATerminalWithTheStrongestFirst() throws IOException {
        String text = text(TWENTY);
        assertThat(text).contains("Heavy crossbowman 20 is the strongest", "The other 19 are never");
        assertThat(text.lines().filter(line -> line.matches("[ \\d]\\d Heavy.{10,12}( +(\\d+|–)){20}")))
                .hasSize(20)
                .allMatch(line -> line.length() <= 80)
                .first()
                .asString()
                .containsPattern("… +– 5\\d ");
    }

    @Test
    void theHeatMapIsShadedAndKeepsNamesAsText() throws IOException {
        StringWriter out = new StringWriter();
        report(CIRCLE).writeHtml(out);
        assertThat(out.toString())
                .contains("<span>&lt;Giant&gt;</span>", "var(--c1) 48%,var(--tint))\">100%</td>")
                .doesNotContain("<Giant>");
    }
}
