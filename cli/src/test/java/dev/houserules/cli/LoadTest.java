package dev.houserules.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LoadTest {
    private static final Path PIG = Path.of("../scenarios/custom/Pig.java");
    private static final Path FAIR = Path.of("../scenarios/custom/fair-pig.yaml");

    @TempDir
    Path folder;

    private static void tool(String name, Object... arguments) {
        String[] words = Stream.of(arguments).map(String::valueOf).toArray(String[]::new);
        assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, words))
                .isZero();
    }

    private Path changedPig(String from, String to) throws IOException {
        return Files.writeString(
                folder.resolve("Pig.java"), Files.readString(PIG).replace(from, to));
    }

    @Test
    void pigHasItsPublishedFigures() {
        assertThat(Cli.run("run", "../scenarios/custom/pig.yaml", "--load", PIG)
                        .exits(0)
                        .out())
                .contains("2 expectations checked");
    }

    @Test
    void tuneFindsTheFairHeadStart() throws IOException {
        Path file = Files.copy(FAIR, folder.resolve("fair.yaml"));
        Cli.run("tune", file, "--write", "--load", PIG).exits(0);
        assertThat(file).hasContent(Files.readString(FAIR).replace("head-start: 0", "head-start: 6"));
    }

    @Test
    void aFolderAndAJarLoadWithOrWithoutAServicesFile() throws IOException {
        Path classes = folder.resolve("classes");
        tool("javac", "-proc:none", "-cp", System.getProperty("java.class.path"), "-d", classes, PIG);
        assertThat(Cli.run("schema", "--load", classes).exits(0).out()).contains("hold-at");
        Path services = Files.createDirectories(classes.resolve("META-INF/services"));
        Files.writeString(services.resolve("dev.houserules.scenarios.CustomGame"), "# Ours.\nPig\n");
        tool("jar", "cf", folder.resolve("pig.jar"), "-C", classes, ".");
        assertThat(Cli.run("odds", FAIR, "--trials", 9999, "--load", folder.resolve("pig.jar"))
                        .exits(1)
                        .out())
                .contains("first-wins");
    }

    /** A folder with one class, compiled from these members, in place of one that the command has. */
    private Path rival(String inPackage, String name, String members) throws IOException {
        Path source = Files.writeString(
                folder.resolve(name + ".java"),
                "package %s; public class %s { %s }".formatted(inPackage, name, members));
        tool("javac", "-proc:none", "-d", folder.resolve("library"), source);
        return folder.resolve("library");
    }

    /** Pig, which throws as it is made and at each roll unless the condition holds. */
    private Path pigThatNeeds(String condition) throws IOException {
        return Files.writeString(
                folder.resolve("Pig.java"),
                Files.readString(PIG)
                        .replace("between(1, 6)", "between(1, sides())")
                        .replace("public record Result", """
                                static { sides(); }
                                static int sides() {
                                    ClassLoader context = Thread.currentThread().getContextClassLoader();
                                    if (%s) return 6;
                                    throw new IllegalStateException("the condition does not hold");
                                }
                                public record Result""".formatted(condition)));
    }

    @Test
    void aGivenLibraryWinsOverTheCommandsCopy() throws IOException {
        Path library = rival("com.google.common.base", "Strings", "public static boolean isTheirs() { return true; }");
        Path pig = pigThatNeeds("""
                com.google.common.base.Strings.isTheirs()
                        && context.getResource("com/google/common/base/Strings.class").getProtocol().equals("file")""");
        Cli.run("run", "../scenarios/custom/pig.yaml", "--load", pig, "--load", library)
                .exits(0);
    }

    @Test
    void aGivenCopyOfOurApiIsIgnored() throws IOException {
        Path library = rival("dev.houserules.chance", "Chance", "");
        Cli.run("run", "../scenarios/custom/pig.yaml", "--load", PIG, "--load", library)
                .exits(0);
    }

    @Test
    void aGameIsOnTheContextClassLoaderOfEveryThreadUntilTheCommandEnds() throws IOException {
        ClassLoader before = Thread.currentThread().getContextClassLoader();
        Path file = Files.writeString(folder.resolve("sampled.yaml"), """
                game: pig
                goal: 100
                hold-at: 20
                head-start: 0
                odds: {method: sampled, trials: 2000}
                """);
        Cli.run("odds", file, "--load", pigThatNeeds("context == Pig.class.getClassLoader()"))
                .exits(0);
        assertThat(Thread.currentThread().getContextClassLoader()).isSameAs(before);
    }

    @Test
    void aDeclaredGameNeedsNoPublicConstructor() throws IOException {
        Path classes = folder.resolve("classes");
        Path pig = changedPig("public record Result", "private Pig() {} public record Result");
        tool("javac", "-proc:none", "-cp", System.getProperty("java.class.path"), "-d", classes, pig);
        Path services = Files.createDirectories(classes.resolve("META-INF/services"));
        Files.writeString(services.resolve("dev.houserules.scenarios.CustomGame"), "Pig");
        assertThat(Cli.run("schema", "--load", classes).exits(0).out()).contains("hold-at");
    }

    @Test
    void aScenarioLoadsNoCodeEvenFromBesideIt() {
        assertThat(Cli.run("run", FAIR).exits(2).err()).contains("`game` cannot be `pig`", "--load");
    }

    @Test
    void aCrashShowsTheGamesOwnFramesAlone() throws IOException {
        Cli cli = Cli.run("run", FAIR, "--load", changedPig("between(1, 6)", "between(6, 1)"));
        assertThat(cli.exits(2).err())
                .containsPattern("cannot draw from 6 to 1, at Pig.step\\(Pig.java:\\d+\\)")
                .contains("--seed 1")
                .doesNotContain("dev.houserules");
    }

    @Test
    void whatCannotBeLoadedSaysWhy() throws IOException {
        assertThat(refusal(changedPig("return keepsDie", "return keepsDi")))
                .contains("Pig.java:", "cannot find symbol", "^");
        assertThat(refusal(changedPig("\"pig\"", "\"bowling\""))).contains("the built-in game `bowling`");
        assertThat(refusal(changedPig("int loserScore)", "float loserScore)")))
                .contains("Result.loserScore uses the type float");
        assertThat(refusal(changedPig("public record Result", "Pig(int sides) {} public record Result")))
                .contains("a constructor with no arguments");
        assertThat(refusal(Files.writeString(folder.resolve("A.java"), "class A {}")))
                .contains("implements CustomGame");
        assertThat(refusal(FAIR)).contains("not a .java file, a jar or a folder");
        assertThat(refusal(folder.resolve("gone.jar"))).contains("cannot load", "gone.jar");
    }

    @Test
    void theWrongFolderIsRefusedWithAdvice() throws IOException {
        Path source = changedPig("import dev.houserules.chance", "package farm; import dev.houserules.chance");
        assertThat(refusal(folder)).contains("name each .java file");
        tool("javac", "-proc:none", "-cp", System.getProperty("java.class.path"), "-d", folder, source);
        assertThat(refusal(folder.resolve("farm"))).contains("the folder where the packages begin");
    }

    private static String refusal(Path code) {
        return Cli.run("run", FAIR, "--load", code).exits(2).err();
    }
}
