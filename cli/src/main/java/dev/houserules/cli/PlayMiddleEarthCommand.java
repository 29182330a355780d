package dev.houserules.cli;

import dev.houserules.cli.console.ConsoleScenario;
import dev.houserules.cli.console.Dialogue;
import dev.houserules.cli.io.SaveFile;
import dev.houserules.cli.io.Streams;
import dev.houserules.scenarios.MiddleEarthSession;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "middle-earth",
        description = "The Console Scenario: make characters, arm them, and duel to the last.",
        footer = {
            "",
            "Examples:",
            "  scenario play middle-earth --save story.yaml",
            "  scenario play middle-earth story.yaml --save more.yaml"
        })
final class PlayMiddleEarthCommand extends GameCommand {
    @Parameters(
            arity = "0..1",
            paramLabel = "FILE",
            description = "A scenario or a save to start from: its seed, rules, catalogue, characters and steps.")
    private @Nullable File file;

    PlayMiddleEarthCommand(Streams streams) {
        super(streams);
    }

    @Override
    List<Path> inputs() {
        return inputsOf(file);
    }

    @Override
    void play(long seed, SaveFile saveFile) {
        MiddleEarthSession start =
                file == null ? MiddleEarthSession.start(seed) : resume(file, MiddleEarthSession::from);
        Dialogue.hold(streams, dialogue -> new ConsoleScenario(dialogue, start, saveFile).play());
    }
}
