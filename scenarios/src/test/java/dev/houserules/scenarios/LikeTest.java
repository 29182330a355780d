package dev.houserules.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LikeTest {
    private static final String STUDENT = """
   game: middle-earth
   characters: [{name: A, species: wizard}]
   steps: [{study: A}]
   """;

    @Test
    void aCopyIsOfTheEntryAsTheFileHasItInAnyOrder() {
        Runs.passing("""
   game: middle-earth
   species:
     pupil: {like: sage, defense: 2}
     sage: {like: Wizard, attack: 10}
     wizard: {like: wizard, health: 470}
   items:
     charm: {like: magic, defense: 100}
     magic: {like: magic, attack: 1}
   gems:
     garnet: {like: ruby, defense: 1000}
     ruby: {like: ruby, attack: 50}
   characters: [{name: A, species: pupil, items: [charm, {power-glove: [garnet]}]}]
   steps: [{study: A}]
   expect: {characters: {A: {health: 470, attack: 68, defense: 1111}}}
   """);
    }

    @Test
    void aCopyOfACompositeHasItsPartsAsTheFileHasThem() {
        Runs.passing("""
   game: middle-earth
   items:
     rod: {like: magic-staff}
     spare-kit: {like: kit}
     kit: {parts: [robe, staff]}
     light-kit: {like: kit, parts: [robe, robe]}
     staff: {like: staff, defense: 100}
   characters: [{name: A, health: 1}]
   steps: [{equip: {character: A, items: [rod, spare-kit, light-kit]}}]
   expect: {characters: {A: {defense: 263}}}
   """);
    }

    @Test
    void aScenarioChangesACatalogueFilesEntryButNotThatFilesCopies(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("beasts.yaml"), """
   species:
     ogre: {like: troll, health: 59, born-with: []}
     scout: {like: ogre}
   """);
        Path file = Files.writeString(folder.resolve("story.yaml"), """
   game: middle-earth
   catalogue: beasts.yaml
   species:
     chief: {like: ogre}
     ogre: {like: ogre, defense: 7}
   characters: [{name: A, species: chief}, {name: B, species: scout}]
   steps: [{equip: {character: B, items: [bow]}}]
   expect: {characters: {A: {health: 59, defense: 7}, B: {health: 59, defense: 0}}}
   """);
        Runs.passed(Scenario.read(file).get(0).run());
    }

    @Test
    void changingBuiltInEntriesMovesNoDraw() {
        String draws = """
   game: middle-earth
   seed: 7
   characters: [{name: A, health: 1}]
   steps: [{equip: {character: A, random-items: 11}}]
   """;
        ScenarioResult changed = Runs.valid(draws + """
   species: {elf: {like: elf, health: 470}}
   items: {wand: {like: wand, defense: 1}, robe: {like: robe, defense: 1}}
   gems: {ruby: {like: ruby, attack: 1}}
   """);
        for (String fact : List.of("items", "gems")) {
            assertThat(changed.fact("characters", "A", fact))
                    .isEqualTo(Runs.valid(draws).fact("characters", "A", fact));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
   species: {elff: {like: elff, health: 470}}           | there is no species called `elff`; did you mean `elf`?
   species: {ogr: {like: ogr}, ogre: {health: 1}}       | there is no species called `ogr`; did you mean `ogre`?
   items: {sting: {like: swrod}}                        | there is no item called `swrod`; did you mean `sword`?
   gems: {opal: {like: sword}}                          | there is no gem called `sword`
   species: {ogre: {attack: 1}}                         | a species needs `health`
   gems: {a: {like: b}, b: {like: c}, c: {like: b}}     | `c` is like `b`, which is like `c`
   species: {elf: {like: troll}, troll: {like: elf}}    | `troll` is like `elf`, which is like `troll`
   items: {rod: {like: magic-staff, attack: 1}}         | cannot have its own `attack`
   items: {rod: {like: staff, parts: [axe, bow]}}       | cannot be like `staff`
   items: {a: {attack: 1}, b: {like: a, parts: [a, a]}} | cannot copy `attack`
   items: {staff: {like: magic-staff}}                  | contains itself
   items: {mitten: {like: power-glove}}                 | cannot copy or change it
   """)
    void aCopyThatCannotBeMadeIsRefusedOnce(String entries, String message) {
        ScenarioResult result = Runs.run(STUDENT + entries);
        Runs.assertProblem(result, ScenarioResult.Status.INVALID, "4:", message);
        assertThat(result.problems()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aChainHasALimitOf64CopiesInEitherOrder(boolean originalFirst) {
        Runs.valid(chain(64, originalFirst));
        Runs.assertProblem(Runs.run(chain(65, originalFirst)), ScenarioResult.Status.INVALID, "", "limit of 64");
    }

    private static String chain(int copies, boolean originalFirst) {
        return STUDENT
                + IntStream.rangeClosed(0, copies)
                        .map(i -> originalFirst ? i : copies - i)
                        .mapToObj(i -> i == 0 ? "g0: {attack: 1}" : "g" + i + ": {like: g" + (i - 1) + "}")
                        .collect(Collectors.joining(", ", "gems: {", "}"));
    }
}
