package dev.houserules.cli;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.name;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.GeneralCodingRules.ACCESS_STANDARD_STREAMS;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Sets;
import com.google.common.primitives.Primitives;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.JavaType;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses ALL = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.houserules");
    private static final String INTERNAL = "dev.houserules.scenarios.internal.";
    private static final String[] ENGINES = {
        "dev.houserules.bowling",
        "dev.houserules.middleearth",
        "dev.houserules.dodger",
        "dev.houserules.chance",
        "dev.houserules.brackets"
    };

    @Test
    void dependenciesPointOneWay() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("cli")
                .definedBy("dev.houserules.cli..")
                .layer("scenarios")
                .definedBy("dev.houserules.scenarios..")
                .layer("test kit")
                .definedBy("dev.houserules.testkit..")
                .layer("bowling")
                .definedBy(ENGINES[0])
                .layer("middle-earth")
                .definedBy(ENGINES[1])
                .layer("dodger")
                .definedBy(ENGINES[2])
                .layer("chance")
                .definedBy(ENGINES[3])
                .layer("brackets")
                .definedBy(ENGINES[4])
                .whereLayer("cli")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("test kit")
                .mayOnlyBeAccessedByLayers("cli")
                .whereLayer("bowling")
                .mayOnlyAccessLayers("chance")
                .whereLayer("chance")
                .mayNotAccessAnyLayer()
                .whereLayer("brackets")
                .mayNotAccessAnyLayer()
                .whereLayer("middle-earth")
                .mayOnlyAccessLayers("chance", "brackets")
                .whereLayer("dodger")
                .mayOnlyAccessLayers("chance")
                .check(ALL);
        slices().matching("dev.houserules.(**)").should().beFreeOfCycles().check(ALL);
    }

    @Test
    void reportWritersKnowNoGameAndNoLaterStage() {
        classes()
                .that()
                .resideInAPackage("..scenarios.internal.report..")
                .should()
                .onlyDependOnClassesThat(
                        resideInAnyPackage("..internal.report..", "..internal.source..", "..internal.text..")
                                .or(resideOutsideOfPackage("dev.houserules..")))
                .check(ALL);
    }

    @Test
    void theLibraryNeedsNeitherPicocliNorJline() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.houserules.cli..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("picocli..", "org.jline..")
                .check(ALL);
    }

    @Test
    void theCommandUsesOnlyPublicApi() {
        noClasses()
                .that()
                .resideInAPackage("dev.houserules.cli..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("..internal..")
                .check(ALL);
    }

    @Test
    void noModuleExportsAnInternalPackageOrExportsToChosenModules() throws IOException {
        List<String> exports = new ArrayList<>();
        for (String module : List.of(
                "bowling-core",
                "middle-earth-core",
                "dodger-core",
                "scenarios",
                "cli",
                "support/chance",
                "support/brackets",
                "support/testkit")) {
            Files.readString(Path.of("..", module, "src/main/java/module-info.java"))
                    .lines()
                    .map(String::strip)
                    .filter(line -> line.startsWith("exports "))
                    .forEach(exports::add);
        }
        assertThat(exports)
                .hasSizeGreaterThan(5)
                .allSatisfy(line -> assertThat(line).matches("exports [a-z.]+;").doesNotContain(".internal"));
    }

    @Test
    void theRunnersFoldersDependOnlyOnThoseBeforeThem() {
        List<String> order =
                List.of("text", "source", "yaml", "table", "form", "facts", "report", "check", "run", "ask", "games");
        assertThat(ALL.stream()
                        .map(JavaClass::getPackageName)
                        .filter(name -> name.startsWith(INTERNAL))
                        .map(name -> name.substring(INTERNAL.length()).replaceFirst("\\..*", ""))
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(order);
        for (int i = 0; i < order.size() - 1; i++) {
            noClasses()
                    .that()
                    .resideInAPackage(INTERNAL + order.get(i) + "..")
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(order.stream()
                            .skip(i + 1)
                            .map(later -> INTERNAL + later + "..")
                            .toArray(String[]::new))
                    .check(ALL);
        }
    }

    @Test
    void theStagesAndTheQuestionsKnowNoGameEvenAsAString() throws IOException {
        noClasses()
                .that()
                .resideInAPackage(INTERNAL + ".")
                .and()
                .resideOutsideOfPackage(INTERNAL + "games..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(ENGINES[0], ENGINES[1], ENGINES[2], ENGINES[4])
                .check(ALL);
        assertThat(sources("scenarios").filter(file -> file.toString().matches(".*internal.(?!games).*")))
                .hasSizeGreaterThan(50)
                .allSatisfy(file ->
                        assertThat(file).content().doesNotContainPattern("\"(bowling|middle-earth|dodger|results)\""));
    }

    @Test
    void noFolderOfTheRunnerHasManyMoreThanTwentyFiles() throws IOException {
        assertThat(sources("scenarios").collect(Collectors.groupingBy(Path::getParent, Collectors.counting())))
                .allSatisfy(
                        (folder, files) -> assertThat(files).as("%s", folder).isLessThanOrEqualTo(24));
    }

    private static Stream<Path> sources(String module) throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("..", module, "src/main/java"))) {
            return files.filter(Files::isRegularFile).toList().stream();
        }
    }

    @Test
    void enginesHaveNoWindowNoClockAndNoOutput() {
        classes()
                .that()
                .resideInAnyPackage(ENGINES)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "dev.houserules..",
                        "java.lang..",
                        "java.util..",
                        "java.math",
                        "java.io",
                        "java.nio..",
                        "com.google.common..",
                        "org.jspecify..",
                        "")
                .check(ALL);
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.houserules.cli..")
                // They hold a program under test to a time limit.
                .and()
                .doNotHaveSimpleName("ProgramRun")
                .and()
                .doNotHaveSimpleName("ProcessFamily")
                .should(ACCESS_STANDARD_STREAMS)
                .orShould()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .check(ALL);
    }

    @Test
    void noPublicSignatureShowsALibraryOrAnInternalType() {
        List<JavaClass> api = ALL.stream()
                .filter(type -> type.getModifiers().contains(JavaModifier.PUBLIC)
                        && !type.getPackageName().matches(".*\\.(cli|internal).*"))
                .toList();
        assertThat(api)
                .hasSizeGreaterThan(50)
                .allSatisfy(
                        type -> assertThat(leakedTypes(type)).as(type.getName()).isEmpty());
    }

    @Test
    @SuppressWarnings({"unused", "EffectivelyPrivate"}) // Only the signatures are read.
    void aLibraryIsNoticedInAMethodAFieldOrASupertype() {
        abstract class Leaky implements Iterable<org.w3c.dom.Node> {
            public org.junit.jupiter.api.@Nullable TestInfo field;

            protected abstract List<picocli.CommandLine> method();
        }
        assertThat(leakedTypes(new ClassFileImporter().importClass(Leaky.class)))
                .containsExactlyInAnyOrder("org.w3c.dom.Node", "org.junit.jupiter.api.TestInfo", "picocli.CommandLine");
    }

    private static List<String> leakedTypes(JavaClass type) {
        String allowed = "(java|dev\\.houserules|org\\.jspecify"
                + (type.getPackageName().startsWith("dev.houserules.testkit") ? "|net\\.jqwik|org\\.junit" : "")
                + ")\\..*";
        Stream<JavaClass> inMembers = type.getMembers().stream()
                .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC)
                        || member.getModifiers().contains(JavaModifier.PROTECTED))
                .flatMap(member -> member.getAllInvolvedRawTypes().stream());
        Stream<JavaClass> inDeclaration = Stream.of(
                        type.getSuperclass().stream(), type.getInterfaces().stream(), type.getTypeParameters().stream())
                .<JavaType>flatMap(types -> types)
                .flatMap(declared -> declared.getAllInvolvedRawTypes().stream());
        return Stream.concat(inMembers, inDeclaration)
                .map(JavaClass::getBaseComponentType)
                .filter(shown -> !shown.isPrimitive())
                .map(JavaClass::getName)
                .filter(name -> !name.matches(allowed) || name.contains(".internal."))
                .toList();
    }

    @Test
    void enginesHaveNoGlobalState() {
        assertThat(ALL.stream().filter(type -> List.of(ENGINES).contains(type.getPackageName())))
                .hasSizeGreaterThan(50)
                .allSatisfy(type -> assertThat(globalState(type.reflect()))
                        .as(type.getName())
                        .isEmpty());
        noClasses()
                .that()
                .resideInAnyPackage(ENGINES)
                .should()
                .callMethod(Math.class, "random")
                .orShould()
                .callConstructor(Random.class)
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(ThreadLocalRandom.class)
                .orShould()
                .callMethodWhere(target(owner(equivalentTo(System.class))).and(not(target(name("arraycopy")))))
                .check(ALL);
    }

    @Test
    @SuppressWarnings("unused") // The fields are read by reflection.
    void globalStateIsNoticedInAVariableACollectionOrAnObject() {
        class Stateful {
            static final class Counter {
                int count;
            }

            static int calls;
            static final List<String> CACHE = new ArrayList<>();
            static final List<String> NAMES = List.of("a");
            static final AtomicLong NEXT = new AtomicLong();
            static final List<Counter> COUNTERS = List.of(new Counter());
        }
        assertThat(globalState(Stateful.class)).containsExactlyInAnyOrder("calls", "CACHE", "NEXT", "COUNTERS");
    }

    /** The static fields that can be reassigned, or that hold something which can change. */
    private static List<String> globalState(Class<?> type) {
        return Stream.of(type.getDeclaredFields())
                .filter(field -> Modifier.isStatic(field.getModifiers()) && !field.isSynthetic())
                .filter(field -> !isConstant(field, null, Sets.newIdentityHashSet()))
                .map(Field::getName)
                .toList();
    }

    /** An array counts as a lookup table, as long as it is not public. */
    private static boolean isConstant(Field field, @Nullable Object owner, Set<Object> seen) {
        field.setAccessible(true);
        try {
            return Modifier.isFinal(field.getModifiers())
                    && (field.getType().isArray()
                            ? !Modifier.isPublic(field.getModifiers())
                            : isImmutable(field.get(owner), seen));
        } catch (IllegalAccessException e) {
            throw new LinkageError(field.toString(), e);
        }
    }

    private static boolean isImmutable(@Nullable Object value, Set<Object> seen) {
        if (value == null || !seen.add(value)) {
            return true;
        }
        Class<?> type = value.getClass();
        if (type.getName().startsWith("dev.houserules.")) {
            return Stream.of(type.getDeclaredFields())
                    .filter(field -> !Modifier.isStatic(field.getModifiers()))
                    .allMatch(field -> isConstant(field, value, seen));
        }
        if (value instanceof Optional<?> optional) {
            return isImmutable(optional.orElse(null), seen);
        }
        if (value instanceof Map || value instanceof Collection) {
            Collection<?> contents = value instanceof Map<?, ?> map ? map.values() : (Collection<?>) value;
            return type.getName().matches(".*(Immutable|Unmodifiable).*")
                    && contents.stream().allMatch(each -> isImmutable(each, seen));
        }
        return Primitives.isWrapperType(type)
                || Stream.of(
                                String.class,
                                Pattern.class,
                                BigInteger.class,
                                BigDecimal.class,
                                Comparator.class,
                                OptionalInt.class,
                                OptionalDouble.class,
                                CharMatcher.class)
                        .anyMatch(known -> known.isInstance(value));
    }

    @Test
    void aPlainRunLoadsNothingThatOnlyPlayOrHtmlNeeds() throws Exception {
        assertThat(Cli.finish(Cli.process("-verbose:class", "run", Cli.EXAMPLES + "league-night.yaml"))
                        .exits(0)
                        .out())
                .contains("dev.houserules.bowling.GameState")
                .doesNotContain(
                        "org.jline.reader",
                        "org.jline.terminal",
                        "java.awt",
                        "mustache.",
                        "org.hipparchus",
                        "tools.jackson.databind",
                        "tools.jackson.dataformat.csv",
                        "dev.houserules.dodger",
                        "dev.houserules.middleearth");
    }
}
