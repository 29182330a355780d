package dev.houserules.scenarios;

import static dev.houserules.scenarios.Runs.valid;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;

class BattleStoryTest {
    private static final String EFFECTS = """
            game: middle-earth
            conditions:
              poisoned: {damage: 2, turns: 1}
              stunned: {skips: true, turns: 1}
            characters:
              - name: Bat
                health: 20
                regenerate: 1
                attacks: [{name: fangs, attack: 6, drain: 50%, inflicts: {poisoned: 100%}}]
              - {name: Ana, health: 14, attack: 7}
              - {name: Bo, health: 9, attack: 1, healing: 5, heals: {below: 50%, times: 1}}
            """;

    private static ScenarioReport report(String yaml) {
        return ScenarioReport.of(List.of(valid(yaml))).withDetail(ScenarioReport.Detail.RESULTS);
    }

    private static String text(ScenarioReport report) throws IOException {
        StringWriter text = new StringWriter();
        report.writeText(text);
        return text.toString();
    }

    @Test
    void aBattleIsToldRoundByRoundWithEachEffect() throws IOException {
        assertThat(text(report(EFFECTS + "steps: [{battle: {sides: {cave: [Bat], party: [Ana, Bo]}, rounds: 2}}]")))
                .containsSubsequence(
                        "cave (Bat) v party (Ana, Bo)",
                        "Round 1",
                        "Bat hits Ana with fangs for 6",
                        "Ana is poisoned",
                        "Ana loses 2 (poisoned)",
                        "Bo heals Ana for 5",
                        "Round 2",
                        "Bat gains 1 (regeneration)",
                        "Bat gains 3 (drain)",
                        "Undecided after 2 rounds.");
    }

    @Test
    void aDuelWithEffectsTellsThemInAStepAndInATournament() throws IOException {
        for (String duel : List.of("steps: [{fight: [Bat, Ana]}]", "tournament: {entrants: [Bat, Ana]}")) {
            assertThat(text(report(EFFECTS + duel)))
                    .containsSubsequence("Ana is poisoned", "Bat gains 3 (drain)", "Bat defeats Ana");
        }
    }

    @Test
    void aStalemateOfRegenerationSaysThatTheRoundsRanOut() throws IOException {
        assertThat(text(report("""
                game: middle-earth
                characters: [{name: Troll, health: 20, attack: 3, regenerate: 5, count: 2}]
                steps: [{fight: [Troll 1, Troll 2]}]
                """)))
                .containsSubsequence(
                        "Round 1", "more events, up to round", "Round 1,000", "Both still stand after 1,000 rounds")
                .doesNotContain("Neither can hurt");
    }

    @Test
    void aHugeBattleIsToldInAFewLines() throws IOException {
        String told = text(report("""
                game: middle-earth
                characters: [{name: Elf, health: 9, attack: 3, count: 900}, {name: Orc, health: 9, attack: 1, count: 900}]
                steps: [{battle: {sides: {elves: [Elf], orcs: [Orc]}}}]
                """));
        assertThat(told).contains("and 894 more", "more events", "Orc 900 falls", "Victory for elves");
        assertThat(told.lines()).hasSizeLessThan(100);
    }

    @Test
    void htmlChartsEachSideAndKeepsItsNameAsText() throws IOException {
        StringWriter html = new StringWriter();
        report(EFFECTS + "steps: [{battle: {sides: {<cave>: [Bat], party: [Ana, Bo]}}}]")
                .writeHtml(html);
        assertThat(html.toString()).contains("&lt;cave&gt;").doesNotContain("<cave>");
        assertThat(html.toString()).containsSubsequence("<figcaption>", "</svg>&lt;cave&gt;", "</svg>party");
    }
}
