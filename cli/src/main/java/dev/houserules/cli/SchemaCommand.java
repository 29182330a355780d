package dev.houserules.cli;

import dev.houserules.cli.io.Streams;
import dev.houserules.scenarios.Scenario;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "schema",
        description = "Prints the JSON Schema of scenario files, for editors.",
        footer = {
            "",
            "Example:",
            "  scenario schema > scenario.schema.json",
            "Then start a file with:",
            "  # yaml-language-server: $$schema=scenario.schema.json"
        })
final class SchemaCommand implements Runnable {
    @Mixin
    private final LoadOption loading = new LoadOption();

    private final Streams streams;

    SchemaCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public void run() {
        streams.out().println(Scenario.schema(loading.games()));
    }
}
