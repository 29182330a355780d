package dev.houserules.cli;

import dev.houserules.cli.io.Streams;
import picocli.CommandLine;
import picocli.CommandLine.Command;

@Command(
        name = "play",
        description = "Plays a game interactively.",
        synopsisSubcommandLabel = "GAME",
        commandListHeading = "Games:%n",
        footer = {"", "Example:", "  scenario play middle-earth --save story.yaml"})
final class PlayCommand {
    private PlayCommand() {}

    static CommandLine withGames(Streams streams) {
        return new CommandLine(new PlayCommand())
                .addSubcommand(new PlayBowlingCommand(streams))
                .addSubcommand(new PlayMiddleEarthCommand(streams))
                .addSubcommand(new PlayDodgerCommand(streams));
    }
}
