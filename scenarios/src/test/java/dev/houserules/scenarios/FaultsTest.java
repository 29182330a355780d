package dev.houserules.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.scenarios.ScenarioResult.Status;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class FaultsTest {
    private static final Map<String, String> OPENINGS = Map.of(
            "any",
            "",
            "bowling",
            "game: bowling¶",
            "dodger",
            "game: dodger¶",
            "cast",
            "game: middle-earth¶",
            "pair",
            "game: middle-earth¶characters: [{name: A, health: 1, attack: 1, hit-chance: 50%}, {name: B, health: 1, attack: 1, hit-chance: 50%}]¶");

    @ParameterizedTest
    @CsvFileSource(resources = "/faults.txt", delimiterString = " ‖ ", quoteCharacter = '§')
    void aFaultIsNamedWhereItStands(Status status, String place, String words, String opening, String yaml) {
        Runs.assertProblem(Runs.run(OPENINGS.get(opening) + yaml), status, place, words);
    }

    @Test
    void aMessageShowsTheLineAndACaret() {
        assertThat(Runs.run("game: bowling¶games:¶  - rolls: 3 4 5 6").problems())
                .singleElement()
                .hasToString("""
                <text>:3:18: game 1: frame 2, ball 2: 6 is more than the 5 standing (too-many-pins)
                      - rolls: 3 4 5 6
                                     ^""");
    }

    @Test
    void allFaultsAreReportedUpToTwenty() {
        assertThat(Runs.run(
                                "game: middle-earth¶sede: 1¶characters: [{name: A, species: elff}]¶steps: [{study: B}]¶expect: {alive: [C]}")
                        .problems())
                .map(Problem::line)
                .containsExactly(2, 3, 4, 5);
        assertThat(Runs.run("game: bowling¶games:" + "¶- {roll: 1}".repeat(500)).problems())
                .hasSize(20);
    }

    @Test
    void aBadDocumentDoesNotStopTheOthers() {
        String good = "game: bowling\ngames: [{total: 1}]\n---\n";
        assertThat(Scenario.parse(good + "game: chess\n---\n" + good + "---\n" + "a: ["))
                .map(scenario -> scenario.run().status())
                .containsExactly(Status.PASSED, Status.INVALID, Status.PASSED, Status.INVALID);
    }

    @Test
    void aListOfBadEntriesBringsNoFurtherFaults() {
        assertThat(Runs.run("game: bowling¶players: [Ana]¶games: [{player: Ana, total: 1}]")
                        .problems())
                .map(Problem::line)
                .containsExactly(2);
    }

    @Test
    void textCannotSendCodesToATerminal() {
        assertThat(Runs.run("game: \"\\e[31m\\x9b\\u202e\"").toString())
                .doesNotContain("\u001B", "\u009B", "\u202E")
                .contains("[31m");
    }

    @Test
    void aCaretFarAlongALineCountsAnEmojiAsOneColumn() {
        String before = "games: [" + "{name: 🎳, total: 1}, ".repeat(50) + "{total: ";
        Problem problem =
                Runs.run("game: bowling\n" + before + "oops}]").problems().get(0);
        assertThat(problem.column()).isEqualTo(before.codePointCount(0, before.length()) + 1);
        List<String> lines = problem.toString().lines().toList();
        assertThat(lines.get(1)
                        .substring(
                                lines.get(1).offsetByCodePoints(0, lines.get(2).indexOf('^'))))
                .isEqualTo("oops}]");
    }
}
