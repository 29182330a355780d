package dev.houserules.cli;

import dev.houserules.cli.io.Streams;
import java.util.List;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "completion",
        aliases = "generate-completion",
        description = "Prints a completion script for bash or zsh.",
        footer = {"", "Example:", "  source <(scenario completion)"})
final class CompletionCommand implements Runnable {
    @Parameters(arity = "0..1", paramLabel = "SHELL", description = "bash or zsh. One script serves both.")
    private String shell = "bash";

    private final Streams streams;

    CompletionCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public void run() {
        Arguments.choice("SHELL", shell, List.of("bash", "zsh"), name -> name);
        streams.out().print(AutoComplete.bash("scenario", Main.commandLine(streams, "")));
    }
}
