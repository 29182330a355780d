package dev.houserules.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PromptsTest {
    private static String play(String game, String answers) {
        return Cli.typing(answers.replace(';', '\n'), "play", game).exits(0).out();
    }

    @Test
    void helpExplainsThePromptAndAsksAgain() {
        assertThat(play("bowling", "help;Ana;;help;;;HELP"))
                .containsSubsequence("as in Ana, Ben", "The choices are ten-pin", "seven pins fell", "Ana, frame 1")
                .doesNotContain("help's balls");
        assertThat(play("middle-earth", "help;create;help;Ann;custom;?"))
                .containsSubsequence("starts a duel", "no other character has", "Type a whole number");
    }

    @Test
    void aLeaveOfOnePinCanBeTyped() {
        assertThat(play("bowling", "Ana;;;;leave 7")).contains("● · · ·", "Ana, frame 1, 1 standing");
    }

    @Test
    void socketOffersOnlyThoseWithAGlove() {
        assertThat(play("middle-earth", "create;Ann;elf;create;Bo;dwarf;equip;Bo;power-glove;;socket"))
                .containsPattern("  1\\) Bo\\RWhose glove");
    }

    @Test
    void twoDashesBeforeOneFrameAreTwoMisses() {
        assertThat(Cli.run("bowl", "--", "X").exits(0).out()).contains("│ - - │ X   │");
        assertThat(Cli.run("bowl", "--", "-8").exits(0).out()).contains("│ - - │ - 8 │");
        assertThat(Cli.run("bowl", "--", "12x10").exits(0).out()).contains("300");
    }

    @Test
    void completionOffersRuleSetsAndGames() {
        assertThat(Cli.run("completion").exits(0).out())
                .containsPattern("RULES_option_args=.*ten-pin.*duckpin")
                .containsPattern("GAME_pos_param_args=.*bowling.*middle-earth.*dodger");
    }
}
