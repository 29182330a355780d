package dev.houserules.cli;

import dev.houserules.cli.io.Streams;
import dev.houserules.cli.io.UserError;
import dev.houserules.scenarios.UserText;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** Some options take the place of a scenario's own value, so that changing that value as well has no effect. */
final class OverruledPaths {
    private record Overruling(String option, String path) {}

    private static final List<Overruling> ALL = List.of(
            new Overruling("--seed", "seed"),
            new Overruling("--seeds", "seed"),
            new Overruling("--find", "seed"),
            new Overruling("--trials", "odds.trials"));

    private OverruledPaths() {}

    /** Refuses such a {@code --vary}, whose rows would all be the same, and warns of such a {@code --set}. */
    static void check(CommandSpec command, Streams streams) {
        ParseResult given = command.commandLine().getParseResult();
        for (Overruling each : ALL) {
            if (given.hasMatchedOption(each.option)) {
                String cause = each.option + " takes the place of `" + each.path + "`, so ";
                if (changes(given, "--vary", each.path)) {
                    throw new UserError(
                            cause + "every row of --vary " + each.path + " would be the same; leave one of them out");
                }
                if (changes(given, "--set", each.path)) {
                    streams.tell("scenario: warning: " + cause + "--set " + each.path + " has no effect on this run");
                }
            }
        }
    }

    private static boolean changes(ParseResult given, String option, String path) {
        return given.matchedOptionValue(option, List.<String>of()).stream()
                .map(assignment -> assignment.split("=", 2)[0].strip())
                .anyMatch(changed -> UserText.folded(changed).equals(UserText.folded(path)));
    }
}
