package dev.houserules.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResumeTest {
    @TempDir
    Path folder;

    private Cli play(String answers, Object... arguments) {
        return Cli.typing(
                answers.replace(';', '\n'),
                Stream.concat(Stream.of("play", "middle-earth"), Stream.of(arguments))
                        .toArray());
    }

    @Test
    void aResumedSaveEndsAsOneSittingWould() throws IOException {
        String opening = "create;Ann;elf;create;Bo;dwarf;equip;Ann;random;";
        String ending = "equip;Bo;random;fight;Ann;Bo";
        play(opening + ending, "--seed", 9, "--save", folder.resolve("whole.yaml"))
                .exits(0);
        play(opening, "--seed", 9, "--save", folder.resolve("half.yaml")).exits(0);
        play(ending, folder.resolve("half.yaml"), "--save", folder.resolve("rest.yaml"))
                .exits(0);
        assertThat(folder.resolve("rest.yaml")).hasSameTextualContentAs(folder.resolve("whole.yaml"));
    }

    @Test
    void aDesignersRulesAndCatalogueFileReachASaveInAnotherFolder() throws IOException {
        Files.writeString(folder.resolve("beasts.yaml"), "species: {ogre: {health: 30, attack: 1, defense: 5}}");
        Path rules = Files.writeString(folder.resolve("rules.yaml"), """
        game: middle-earth
        catalogue: beasts.yaml
        rules: {min-damage: 10}
        """);
        Path save = Files.createDirectory(folder.resolve("saves")).resolve("game.yaml");
        assertThat(play("create;A;ogre;create;B;ogre;fight;A;B", rules, "--save", save)
                        .exits(0)
                        .out())
                .contains("A defeats B in 5 blows");
        assertThat(Cli.run("run", save).exits(0).out()).contains("A defeats B in 5 blows");
    }

    @Test
    void theFilesOwnStepsCanBeTakenBack() {
        Path save = folder.resolve("save.yaml");
        assertThat(play("undo;undo", Cli.EXAMPLES + "story.yaml", "--save", save)
                        .exits(0)
                        .out())
                .contains("Elrond heals Gandalf");
        assertThat(Cli.run("run", save).exits(0).out())
                .contains("is innate", "Gandalf studies")
                .doesNotContain("defeats");
    }

    @Test
    void aFaultIsShownWithItsLine() throws IOException {
        Path file = Files.writeString(folder.resolve("a.yaml"), "game: middle-earth\nspecies: {ogre: {helth: 3}}");
        assertThat(play("", file).exits(2).err()).contains("a.yaml:2:18", "did you mean `health`");
        assertThat(play("", Cli.EXAMPLES + "league.yaml").exits(2).err()).contains("not a Middle-earth scenario");
    }
}
