package dev.houserules.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConsoleTest {
    @TempDir
    Path folder;

    /** Plays with these answers, parted by semicolons, and returns the transcript, then the replay of the save. */
    private List<String> play(String game, String answers) {
        Path save = folder.resolve("save.yaml");
        String transcript = Cli.typing(answers.replace(';', '\n') + "\n", "play", game, "--seed", 3, "--save", save)
                .exits(0)
                .out();
        return List.of(transcript, Cli.run("run", save).exits(0).out());
    }

    @Test
    void aConsoleScenarioEndsByItselfAndItsSaveEndsTheSame() {
        List<String> told = play(
                "middle-earth",
                "create;No;wizard;1;007;4;cre;x-[a]: #b;custom;0;30;2d;2d6;1;equip;No;random;equip;007;power-glove;ruby;emerald;;give;007;No;club;;combine;007;1;1;war gear;study;No;fight;No;3;fight;1;2;never read");
        String victor = told.get(0)
                .lines()
                .filter(line -> line.contains("victor"))
                .findFirst()
                .orElseThrow();
        assertThat(told.get(0))
                .endsWith(victor + System.lineSeparator())
                .contains("must be at least 1", "neither a whole number nor dice", "007 makes war gear")
                .doesNotContain("never read");
        assertThat(told.get(1))
                .contains(
                        victor,
                        told.get(0)
                                .lines()
                                .filter(line -> line.contains(" defeats "))
                                .toList()
                                .get(1));
    }

    @Test
    void aBattleAtTheConsoleIsSavedAndReplaysTheSame() {
        List<String> told = play(
                "middle-earth",
                "battle;create;Ann;elf;create;Bo;dwarf;create;Cy;troll;create;Di;troll;battle;us;Ann;;;"
                        + "11;x-men;us;Ann;Ann;Bo;;US;them;all;alt;random");
        String ending = told.get(0)
                .lines()
                .filter(line -> line.contains("Victory for"))
                .findFirst()
                .orElseThrow();
        assertThat(told.get(0))
                .contains("8) fight", "10) quit", "11) battle")
                .containsSubsequence(
                        "two living characters", "cannot begin with x-", "Ann is already on a side", "is taken");
        assertThat(told.get(1)).contains(ending);
        assertThat(folder.resolve("save.yaml")).content().contains("order: alternating", "target: random");
    }

    @Test
    void aBattleThatLeavesNobodyEndsTheGame() {
        List<String> told =
                play("middle-earth", "create;A;custom;1;1;0;create;B;custom;1;1;0;battle;red;A;blue;B;sim;;never read");
        assertThat(told.get(0))
                .contains("Nobody is left after 1 round.", "no victor")
                .doesNotContain("never read");
    }

    @Test
    void thePlayerIsToldBeforeASaveReplacesAFile() throws IOException {
        Path save = Files.writeString(folder.resolve("old.yaml"), "mine");
        assertThat(Cli.typing("", "play", "middle-earth", "--save", save)
                        .exits(0)
                        .err())
                .contains("will replace it");
        assertThat(save).hasContent("mine");
    }

    @Test
    void nothingCrashesOrTrapsThePlayer() {
        List<String> told = play(
                "middle-earth",
                "fight;undo;99;stdy;create;Ann;elf;create;ann;\u001B[2J;Bo;dwarf;give;Bo;Ann;fight;Bo;Bo;study;Bo;socket;heal;;equip;Bo;axe;undo;create;Cy");
        assertThat(told.get(0))
                .containsSubsequence(
                        "create another first",
                        "nothing to undo",
                        "from 1 to 11",
                        "did you mean study",
                        "is taken",
                        "cannot be a name",
                        "Bo has no item",
                        "cannot fight themself",
                        "gains nothing by study",
                        "no glove",
                        "Goodbye")
                .doesNotContain("\u001B");
        assertThat(told.get(1)).contains("Ann", "Bo").doesNotContain("axe", "Cy");
    }

    @Test
    void aGameAtTheAlleyHasAWinnerAndReplays() {
        List<String> told = play(
                "bowling",
                ";Ana, ana;Ana;Bot;;nine;;typed;beginner;undo;11;3 4;7-10;undo;" + "X;".repeat(11) + "9;undo;X;");
        assertThat(told.get(0))
                .containsSubsequence(
                        "is taken",
                        "Type a number",
                        "no typed ball",
                        "11 is more than the 10 standing",
                        "One ball at a time",
                        "(8)",
                        "Ana wins with 299!",
                        "Ana wins with 300!");
        assertThat(told.get(1)).contains("Ana, game 1: 300", "Bot, game 1: ", "2 expectations checked");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ten-pin", "world", "no-tap", "candlepin", "duckpin", "five-pin"})
    void simulatedBowlersFinishUnderEveryRuleSet(String rules) {
        assertThat(play("bowling", "A,B;;" + rules + ";pro;casual").get(0)).containsPattern("(wins|tie) with \\d+");
    }

    @Test
    void theEndOfInputKeepsAnUnfinishedGame() {
        assertThat(play("bowling", "Ana;;;;F;/;4").get(1)).contains("18 so far");
    }

    @Test
    void anUnwritableSaveIsRefusedBeforePlay() {
        assertThat(Cli.typing("Ana\n", "play", "bowling", "--save", folder.resolve("absent/a.yaml"))
                        .exits(2)
                        .out())
                .isEmpty();
    }
}
