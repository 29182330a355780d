package dev.houserules.cli;

import dev.houserules.cli.io.Streams;
import dev.houserules.cli.io.UserError;
import dev.houserules.scenarios.UserText;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code scenario} command. */
@Command(
        name = "scenario",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        scope = CommandLine.ScopeType.INHERIT,
        sortOptions = false,
        description = "Replays game scenarios written in YAML, checks what they expect, and works out their odds.",
        footer = {
            "",
            "Examples:",
            "  scenario init middle-earth story.yaml",
            "  scenario run story.yaml",
            "  scenario odds story.yaml",
            "  scenario bowl \"X 7/ 9-\"",
            "",
            "Exit status: 0 all passed; 1 an expectation failed; 2 bad usage, an invalid",
            "file, or a move that the rules refuse and no `expect` foresaw."
        })
public final class Main {
    static final int INVALID = 2;

    private Main() {}

    /** Runs the command and exits with its status. */
    public static void main(String[] arguments) {
        Stdout stdout = new Stdout();
        Streams streams = Streams.ofProcess(stdout);
        int status = GameGuard.around(streams, () -> run(streams, arguments));
        Optional<String> failure = stdout.failure();
        failure.ifPresent(why -> streams.tell("scenario: cannot write the output: " + why));
        System.exit(failure.isPresent() ? INVALID : status);
    }

    static int run(Streams streams, String... arguments) {
        // --load replaces it for the length of the command.
        ClassLoader context = Thread.currentThread().getContextClassLoader();
        try {
            return commandLine(streams, arguments.length == 0 ? "" : arguments[0])
                            .execute(arguments.length == 0 ? new String[] {"--help"} : arguments)
                    + (arguments.length == 0 ? INVALID : 0);
        } catch (OutOfMemoryError e) {
            return refuse(
                    streams,
                    "this is past the limit of the memory that Java was given; raise it with JAVA_OPTS=-Xmx2g");
        } finally {
            Thread.currentThread().setContextClassLoader(context);
            streams.out().flush();
            streams.err().flush();
        }
    }

    /** Reading a command's annotations takes time, so when the first word names one, the others are left out. */
    static CommandLine commandLine(Streams streams, String firstWord) {
        Map<String, Supplier<Object>> commands = new LinkedHashMap<>();
        commands.put("run", () -> new RunCommand(streams));
        commands.put("odds", () -> new OddsCommand(streams));
        commands.put("tune", () -> new TuneCommand(streams));
        commands.put("bowl", () -> new BowlCommand(streams));
        commands.put("grade", () -> new GradeCommand(streams));
        commands.put("play", () -> PlayCommand.withGames(streams));
        commands.put("init", () -> new InitCommand(streams));
        commands.put("schema", () -> new SchemaCommand(streams));
        commands.put("completion", () -> new CompletionCommand(streams));
        CommandLine main = new CommandLine(new Main());
        commands.forEach((name, command) -> {
            if (name.equals(firstWord) || !commands.containsKey(firstWord)) {
                main.addSubcommand(name, command.get());
            }
        });
        if (!commands.containsKey(firstWord)) {
            main.addSubcommand(new CommandLine.HelpCommand());
        }
        // In `bowl`, -8 and -- are frames with misses, not options. Nor is @name a file of options in any command.
        Optional.ofNullable(main.getSubcommands().get("bowl"))
                .ifPresent(bowl ->
                        bowl.setUnmatchedOptionsArePositionalParams(true).setEndOfOptionsDelimiter("\0"));
        // Options after the program's name are the program's own, with or without a -- before it.
        Optional.ofNullable(main.getSubcommands().get("grade")).ifPresent(grade -> grade.setStopAtPositional(true));
        return main.setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setOut(streams.out())
                .setErr(streams.err())
                .setColorScheme(
                        CommandLine.Help.defaultColorScheme(streams.outStyle().enabled() ? Ansi.ON : Ansi.OFF))
                .setParameterExceptionHandler((error, given) -> misused(streams, error))
                .setExecutionExceptionHandler((error, command, parsed) -> stopped(streams, error));
    }

    private static int stopped(Streams streams, Exception error) {
        if (error instanceof UserError mistake) {
            mistake.tell(streams);
            return INVALID;
        }
        return refuse(
                streams,
                "a fault in House Rules itself stopped this; please report it with the input (" + error.getMessage()
                        + ")");
    }

    private static int misused(Streams streams, ParameterException error) {
        refuse(streams, explain(error));
        UnmatchedArgumentException.printSuggestions(error, streams.err());
        streams.tell("See `" + error.getCommandLine().getCommandSpec().qualifiedName() + " --help`.");
        return INVALID;
    }

    private static String explain(ParameterException error) {
        if (error instanceof UnmatchedArgumentException stray && !stray.isUnknownOption()) {
            boolean takesCommand = !error.getCommandLine().getSubcommands().isEmpty();
            return (takesCommand ? "there is no such command: " : "one argument too many: ")
                    + UserText.quoted(stray.getUnmatched().get(0));
        }
        return String.valueOf(error.getMessage());
    }

    static int refuse(Streams streams, String why) {
        new UserError(why).tell(streams);
        return INVALID;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {
                "scenario " + Objects.toString(Main.class.getPackage().getImplementationVersion(), "(unpackaged)")
                        + ", file format 1"
            };
        }
    }
}
