package dev.houserules.scenarios;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RosterQuestionsTest {
    private static final String NINE = IntStream.rangeClosed(1, 9)
            .mapToObj(i -> "u" + i + ": {health: " + (10 + i) + ", attack: 1d6, hit-chance: 60%}")
            .collect(joining(", ", "game: middle-earth\ncharacters: one-of-each\nspecies: {", "}\n"));

    private static Scenario scenario(String yaml) {
        return Scenario.parse(yaml).get(0);
    }

    private static String text(ScenarioResult result, ScenarioReport.Detail detail) throws IOException {
        StringWriter out = new StringWriter();
        ScenarioReport.of(List.of(result)).withDetail(detail).writeText(out);
        return out.toString();
    }

    private static String text(ScenarioResult result) throws IOException {
        return text(result, ScenarioReport.Detail.RESULTS);
    }

    @Test
    void aRosterIsRankedUnasked() throws IOException {
        assertThat(text(scenario(NINE).odds())).contains("u9 is the strongest");
    }

    @Test
    void aLargeCastWithNothingToFightIsToldHowToBeRanked() throws IOException {
        String crowd = "game: middle-earth\ncharacters: [{name: Rat, health: 3, attack: 1, count: 9}]";
        assertThat(text(scenario(crowd).odds())).contains("Nobody fights here", "matchups: true");
    }

    @Test
    void aSweepShowsWinRatesUnlessSomeoneFights() throws IOException {
        Sweep sweep = Sweep.of("species.u1.health", "10,20");
        assertThat(text(sweep.play(scenario(NINE), Scenario::odds))).contains("How win-rate changes");
        assertThat(text(sweep.play(scenario(NINE + "steps: [{fight: [u1, u2]}]"), Scenario::odds)))
                .contains("How survives changes");
    }

    @Test
    void theLengthsOfDuelsAmongMoreThanEightAreLeftToVerbose() throws IOException {
        ScenarioResult nine = scenario(NINE).odds();
        assertThat(text(nine)).contains("--verbose also shows how long").doesNotContain("u1 v u2");
        assertThat(text(nine, ScenarioReport.Detail.EVERYTHING)).contains("u8 v u9");
        assertThat(text(scenario(NINE.replaceFirst(", u9: \\{.*?}", "")).odds()))
                .contains("u1 v u2");
    }

    @Test
    void withManyTargetsEachNumberNamesTheOneThatItMovesMost() throws IOException {
        ScenarioResult tuned = scenario(NINE + """
            odds: {matchups: true, expect: {win-rate: {"*": {min: 42%, max: 58%}}}}
            tune: {species.*.health: {within: 40%}}
            """).tune().result();
        assertThat(text(tuned))
                .containsPattern("species.u9.health +\\+1 +win-rate.u9 +\\+\\d\\.\\d\\d +-0\\.\\d\\d to -0\\.\\d\\d\n");
        assertThat(text(tuned, ScenarioReport.Detail.EVERYTHING)).containsPattern("Step +win-rate.u1 .* win-rate.u9\n");
    }

    @Test
    void aBattlesFirstNumbersAreDrawnOnATerminal() throws IOException {
        String battle = NINE + "steps: [{battle: {sides: {red: [u1], blue: [u2]}}}]";
        assertThat(text(scenario(battle).odds())).contains("Rounds in battle 1", "3 more distributions");
    }
}
