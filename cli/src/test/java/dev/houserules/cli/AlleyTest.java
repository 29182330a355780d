package dev.houserules.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.bowling.BowlingGame;
import dev.houserules.scenarios.BowlingSession;
import dev.houserules.scenarios.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AlleyTest {
    @TempDir
    Path folder;

    /** The answers are parted by semicolons. */
    private static Cli play(String answers, Object... arguments) {
        return Cli.typing(
                answers.replace(';', '\n') + "\n",
                Stream.concat(Stream.of("play", "bowling", "--seed", 3), Stream.of(arguments))
                        .toArray());
    }

    @Test
    void houseRulesAreAskedForOneAtATime() {
        assertThat(play("Ana;;house;;11;8;few;3;3;1, 2;;8;9;8").exits(0).out())
                .containsSubsequence(
                        "a strike is at 1 to 10",
                        "Type a whole number",
                        "it is the last frame",
                        "strike at 8, 3 frames, free strikes in 1 and 2",
                        "Ana, frame 3",
                        "Ana bowls 90!");
    }

    @Test
    void theChanceOfWinningFollowsEachBallAndIsCertainOnlyOnceTheGameIsDecided() {
        assertThat(play("Ana,Bo;;house;;;2;;;lots;61;30;;30;X;-;-;X;X;X;-;-", "--odds")
                        .exits(0)
                        .out())
                .containsSubsequence(
                        "Type a whole number",
                        "A perfect game is 60.",
                        "Chance of winning: Ana 50%, Bo 50%",
                        "Chance of winning: Ana 100%, Bo 0%",
                        "Ana wins with 60!");
    }

    @Test
    void averagesAreSavedAndAreNotAskedForAgain() {
        Path save = folder.resolve("half.yaml");
        play("Ana;;;;150;7", "--odds", "--save", save).exits(0);
        assertThat(save).content().contains("entering-average: 150");
        assertThat(play("2", save).exits(0).out())
                .contains("Heading for about 14")
                .doesNotContain("average?");
    }

    @Test
    void aSimulatedBowlerNeedsNoAverageAndBowlsAsItWouldWithoutOdds() {
        play("Ana,Bot;;;;pro;X;X", "--save", folder.resolve("plain.yaml")).exits(0);
        assertThat(play("Ana,Bot;;;;60;pro;X;X", "--odds", "--save", folder.resolve("odds.yaml"))
                        .exits(0)
                        .out())
                .contains("Chance of winning: Ana <1%, Bot >99%");
        Cli.run("odds", folder.resolve("odds.yaml")).exits(0);
        assertThat(gamesIn("odds.yaml")).isEqualTo(gamesIn("plain.yaml"));
    }

    private List<BowlingGame> gamesIn(String save) {
        return BowlingSession.from(Scenario.read(folder.resolve(save)).get(0)).games();
    }

    @Test
    void thereAreNoOddsUnlessEveryAverageIsKnown() {
        assertThat(play("Ana,Bo;;;;150;;;X", "--odds").exits(0).out())
                .contains("There are no odds without everyone's average.")
                .doesNotContain("Chance of winning");
        assertThat(play("Ana,Bo;;;;;X").exits(0).out()).doesNotContain("average", "Chance of winning");
    }

    @Test
    void aFixKeepsTheLaterFramesAndCanBeUndone() {
        assertThat(play("Ana;;;;X;7;2;fix 1 6 3;fix 2 leave 7-10 7;undo")
                        .exits(0)
                        .out())
                .containsSubsequence("│ X   │ 7 2 │", "│ 6 3 │ 7 2 │", "│ 6 3 │ (8) 1 │", "│ 6 3 │ 7 2 │");
    }

    @Test
    void aBadFixIsRefusedAndAskedAgain() {
        assertThat(play("Ana,Ana 2,Bot;;;;;pro;X;X;X;fix 1 72;fix bot 1 --;fix Ana 5 X;fix Ana 1 7;fix ana 2 1 81")
                        .exits(0)
                        .out())
                .containsSubsequence(
                        "as in fix Ana 3 7/",
                        "are simulated",
                        "not been bowled",
                        "needs another ball",
                        "Ana 2: 9 so far");
    }

    @Test
    void aResumedSaveEndsAsOneSittingWould() {
        String opening = "Ana,Bot;;house;;;4;2;;casual;F;9;7-10";
        String ending = "1;X;X;X";
        play(opening + ";" + ending, "--save", folder.resolve("whole.yaml")).exits(0);
        play(opening, "--save", folder.resolve("half.yaml")).exits(0);
        play("casual;" + ending, folder.resolve("half.yaml"), "--save", folder.resolve("rest.yaml"))
                .exits(0);
        assertThat(folder.resolve("rest.yaml"))
                .hasSameTextualContentAs(folder.resolve("whole.yaml"))
                .content()
                .contains("F9 X (8){7-10}1 XXX");
    }

    @Test
    void aFinishedGameCanBeResumedToFixIt() throws IOException {
        Path save = Files.writeString(folder.resolve("a.yaml"), "game: bowling\ngames: [{player: Ana, rolls: 12x10}]");
        assertThat(play("fix 10 XX9;", save).exits(0).out()).containsSubsequence("Ana bowls 300!", "Ana bowls 299!");
    }

    @Test
    void aResumedGameSaysSoIfItIsNotBeingSaved() throws IOException {
        Path save = Files.writeString(folder.resolve("a.yaml"), "game: bowling\ngames: [{player: Ana, rolls: X}]");
        assertThat(play("7", save).exits(0).out()).contains("not being saved");
        assertThat(play("7", save, "--save", folder.resolve("b.yaml")).exits(0).out())
                .doesNotContain("not being saved");
    }

    @Test
    void aSeriesIsNotResumed() throws IOException {
        Path series = Files.writeString(folder.resolve("a.csv"), "player,rolls\nA,1\nA,2\n");
        assertThat(play("", series).exits(2).err()).contains("several games of A");
    }

    @Test
    void bowlTakesHouseRules() {
        assertThat(Cli.run("bowl", "--rules", "{strike-at: 8, frames: 1}", 8, 9, 8)
                        .exits(0)
                        .out())
                .startsWith("ten-pin (strike at 8, 1 frame): 30");
        assertThat(Cli.run("bowl", "--rules", "{frames: 0}", 8).exits(2).err()).contains("`frames` must be at least 1");
    }
}
