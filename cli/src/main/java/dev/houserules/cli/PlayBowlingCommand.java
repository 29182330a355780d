package dev.houserules.cli;

import dev.houserules.cli.console.BowlingAlley;
import dev.houserules.cli.console.Dialogue;
import dev.houserules.cli.io.SaveFile;
import dev.houserules.cli.io.Streams;
import dev.houserules.cli.io.UserError;
import dev.houserules.scenarios.BowlingSession;
import java.io.File;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "bowling",
        description = "A bowling alley, for typed balls and simulated bowlers.",
        footer = {
            "",
            "Examples:",
            "  scenario play bowling --save tonight.yaml",
            "  scenario play bowling --odds",
            "  scenario play bowling tonight.yaml --save later.yaml"
        })
final class PlayBowlingCommand extends GameCommand {
    @Parameters(arity = "0..1", paramLabel = "FILE", description = "A save or a scenario whose games to go on with.")
    private @Nullable File file;

    @Option(names = "--odds", description = "Ask for the players' averages, and show each one's chance of winning.")
    private boolean asksAverages;

    PlayBowlingCommand(Streams streams) {
        super(streams);
    }

    @Override
    List<Path> inputs() {
        return inputsOf(file);
    }

    @Override
    void play(long seed, SaveFile saveFile) {
        BowlingSession start = file == null ? BowlingSession.start() : resume(file, BowlingSession::from);
        Set<String> seen = new HashSet<>();
        for (String player : start.players()) {
            if (!seen.add(player)) {
                throw new UserError(
                        file + " has several games of " + player + ", and the alley plays one for each player");
            }
        }
        Dialogue.hold(streams, dialogue -> new BowlingAlley(dialogue, seed, saveFile, asksAverages).play(start));
    }
}
