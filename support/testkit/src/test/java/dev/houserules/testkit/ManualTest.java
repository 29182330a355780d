package dev.houserules.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.scenarios.CustomGame;
import dev.houserules.scenarios.Problem;
import dev.houserules.scenarios.Scenario;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;

/**
 * Runs the manual's YAML, and compiles and runs its Java. A line that ends {@code // → text} must give that text; a
 * block that starts with an annotation is the members of a test class, and its tests are run. A whole program must be
 * one of the files that the guides ship. Every relative link must lead somewhere.
 */
class ManualTest {
    private static final Path ROOT = Path.of("../..");
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```(java|yaml|xml|python)\\n(.*?)^```");
    private static final Pattern RELATIVE_LINK = Pattern.compile("]\\((?!\\w+:)([^)#]*)(?:#([^)]*))?\\)");
    private static final String IMPORTS =
            Stream.of("bowling", "brackets", "chance", "dodger", "middleearth", "scenarios", "testkit")
                            .map(name -> "import dev.houserules." + name + ".*;")
                            .collect(joining())
                    + "import java.nio.file.*; import java.util.*; import java.util.stream.*; import net.jqwik.api.*; import org.junit.jupiter.api.Test; import org.junit.jupiter.api.TestFactory; import org.junit.jupiter.api.DynamicTest; import static org.assertj.core.api.Assertions.*;";

    @TempDir
    static Path classes;

    @TestFactory
    Stream<DynamicTest> everySnippetWorks() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (Path page : pages()) {
            for (Matcher block = BLOCK.matcher(Files.readString(page)); block.find(); ) {
                String language = block.group(1);
                String code = block.group(2);
                String name = "Snippet" + tests.size();
                tests.add(DynamicTest.dynamicTest(
                        page.getFileName() + ": " + code.lines().findFirst().orElseThrow(), () -> {
                            switch (language) {
                                case "java" -> runJava(name, code);
                                case "python" -> assertIsShipped(code);
                                case "yaml" ->
                                    assertThat(Scenario.parse(code, pig()))
                                            .map(Scenario::run)
                                            .allSatisfy(result -> assertThat(result.problems())
                                                    .filteredOn(problem -> !isStillToTune(code, problem))
                                                    .isEmpty());
                                default ->
                                    assertThat(Files.readString(ROOT.resolve(".ci/consumer/everything/pom.xml"))
                                                    .replaceAll("\\s", ""))
                                            .as("CI builds with this dependency")
                                            .contains(code.replaceAll("\\s", ""));
                            }
                        }));
            }
        }
        assertThat(tests).hasSizeGreaterThan(10);
        return tests.stream();
    }

    @TestFactory
    Stream<DynamicTest> everyRelativeLinkLeadsToAFileAndAHeading() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (Path page : pages()) {
            for (Matcher link = RELATIVE_LINK.matcher(prose(page)); link.find(); ) {
                Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
                String anchor = link.group(2);
                tests.add(DynamicTest.dynamicTest(page.getFileName() + ": " + link.group(), () -> {
                    assertThat(target).exists();
                    if (anchor != null) {
                        assertThat(anchors(target)).contains(anchor);
                    }
                }));
            }
        }
        assertThat(tests).hasSizeGreaterThan(10);
        return tests.stream();
    }

    private static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
            return Stream.concat(Stream.of(ROOT.resolve("README.md")), docs)
                    .filter(file -> file.toString().endsWith(".md"))
                    .sorted()
                    .toList();
        }
    }

    /** A page without its code blocks, in which a comment could pass for a heading. */
    private static String prose(Path page) throws IOException {
        return Files.readString(page).replaceAll("(?ms)^```.*?^```", "");
    }

    /** The anchors that GitHub gives a page's headings. */
    private static List<String> anchors(Path page) throws IOException {
        return prose(page)
                .lines()
                .filter(line -> line.matches("#+ .*"))
                .map(heading -> heading.replaceAll("^#+ |[^\\p{L}\\p{N} _-]", "")
                        .replace(' ', '-')
                        .toLowerCase(Locale.ROOT))
                .toList();
    }

    private static CustomGame<?, ?> pig() throws ReflectiveOperationException {
        return Class.forName("Pig")
                .asSubclass(CustomGame.class)
                .getConstructor()
                .newInstance();
    }

    private static boolean isStillToTune(String yaml, Problem problem) {
        return yaml.contains("\ntune:") && problem.reason().equals("expectation");
    }

    private static void assertIsShipped(String code) throws IOException {
        List<String> shipped = new ArrayList<>();
        for (String folder : List.of("scenarios/custom", "scenarios/scorers", "scenarios/assignments")) {
            try (Stream<Path> files = Files.list(ROOT.resolve(folder))) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    shipped.add(Files.readString(file));
                }
            }
        }
        assertThat(shipped).contains(code);
    }

    private static void runJava(String name, String code) throws Exception {
        if (code.startsWith("import ")) {
            assertIsShipped(code);
            return;
        }
        String checked = code.replace("\"scenarios/", "\"../../scenarios/")
                .replaceAll("(?m)^(\\s*)(.+);\\s+// → (.*)$", "$1assertThat(String.valueOf($2)).isEqualTo(\"$3\");");
        Path source = Files.writeString(
                classes.resolve(name + ".java"),
                IMPORTS + "public class " + name + " {"
                        + (code.startsWith("@") ? checked : "@Test void runs() throws Exception {" + checked + "}")
                        + "}");
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        errors,
                        errors,
                        "-encoding",
                        "UTF-8",
                        "-proc:none",
                        "-cp",
                        System.getProperty("java.class.path"),
                        source.toString());
        assertThat(status).as(errors.toString(UTF_8)).isZero();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {classes.toUri().toURL()}, ManualTest.class.getClassLoader())) {
            SummaryGeneratingListener listener = new SummaryGeneratingListener();
            LauncherFactory.create()
                    .execute(
                            LauncherDiscoveryRequestBuilder.request()
                                    .selectors(DiscoverySelectors.selectClass(loader.loadClass(name)))
                                    .configurationParameter("jqwik.database", "")
                                    .configurationParameter("jqwik.reporting.onlyfailures", "true")
                                    .build(),
                            listener);
            assertThat(listener.getSummary().getFailures())
                    .map(failure -> failure.getException().toString())
                    .isEmpty();
            assertThat(listener.getSummary().getTestsSucceededCount()).isPositive();
        }
    }
}
