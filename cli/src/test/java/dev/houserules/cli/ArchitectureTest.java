package dev.houserules.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.GeneralCodingRules.ACCESS_STANDARD_STREAMS;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses ALL = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.houserules");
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
                .whereLayer("bowling")
                .mayNotAccessAnyLayer()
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
                .should(ACCESS_STANDARD_STREAMS)
                .orShould()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .check(ALL);
    }

    @Test
    void noPublicSignatureShowsALibraryOrAnInternalType() {
        List<JavaCodeUnit> api = ALL.stream()
                .filter(type -> type.getModifiers().contains(JavaModifier.PUBLIC)
                        && !type.getPackageName().matches(".*\\.(cli|internal).*"))
                .flatMap(type -> type.getCodeUnits().stream())
                .filter(unit -> unit.getModifiers().contains(JavaModifier.PUBLIC))
                .toList();
        assertThat(api)
                .hasSizeGreaterThan(200)
                .allSatisfy(unit -> assertThat(unit.getAllInvolvedRawTypes())
                        .noneMatch(type -> type.getName().matches("com\\..*|tools\\..*|.*\\.internal\\..*")));
    }

    @Test
    void aPlainRunLoadsNothingThatOnlyPlayOrHtmlNeeds() throws Exception {
        assertThat(Cli.finish(Cli.process("-verbose:class", "run", Cli.EXAMPLES + "league-night.yaml"))
                        .exits(0)
                        .out())
                .contains("dev.houserules.bowling.Lane")
                .doesNotContain(
                        "org.jline.reader",
                        "org.jline.terminal",
                        "java.awt",
                        "mustache.",
                        "tools.jackson",
                        "dev.houserules.dodger",
                        "dev.houserules.middleearth");
    }
}
