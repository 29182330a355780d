package dev.houserules.scenarios.internal.run;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.houserules.scenarios.internal.games.BuiltInGames;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.yaml.Document;
import java.math.BigDecimal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MovableNumberTest {
    private static final Node BLAMED = Document.parseValue("<test>", "here");

    private static LoadedScenario ogreWith(String trait) {
        return new Loader(BuiltInGames.ALL).load("<text>", """
                game: middle-earth
                species:
                  ogre: {like: dwarf, %s}
                characters:
                  - {name: Grok, species: ogre}
                  - {name: Lia, species: elf}
                tournament: {}
                """.formatted(trait)).get(0);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            health,     900,       900, 950,  950
            attack,     2d6+5,     5,   0,    2d6
            attack,     2d6 + 5,   5,   -1,   2d6 - 1
            attack,     d20,       0,   3,    d20+3
            attack,     2d6ro<=2,  0,   3,    2d6ro<=2+3
            attack,     2d4 x 10,  0,   -1,   2d4 x 10 - 1
            attack,     2d4*10+2,  2,   0,    2d4*10
            attack,     1+10d6>=4, 1,   2,    2+10d6>=4
            attack,     4d6kh3−2,  -2,  1,    4d6kh3+1
            attack,     9–1d4!,    9,   8,    8-1d4!
            attack,     −1..2,     -2,  0,    1..4
            attack,     3+2d6,     3,   4,    4+2d6
            attack,     3d6-1d4-2, -2,  1,    3d6-1d4+1
            attack,     5..9,      4,   6,    7..11
            hit-chance, 80%,       80,  82.5, 82.5%
            hit-chance, 0.8,       80,  85,   0.85
            hit-chance, 0.8,       80,  100,  100%
            hit-chance, 80,        80,  85,   85
            hit-chance, 80,        80,  1,    1%
            """)
    void aMovedNumberKeepsTheWayItWasWritten(
            String key, String text, BigDecimal present, BigDecimal value, String moved) {
        MovableNumber number = MovableNumber.at(ogreWith(key + ": " + text), "species.ogre." + key, BLAMED);

        assertEquals(present, number.present());
        assertEquals(text, number.asWritten().toString());
        assertEquals(moved, number.written(value).toString());
    }

    @Test
    void twoNumbersOfABuiltInSpeciesCanBeMovedInOneDocument() {
        LoadedScenario scenario = ogreWith("health: 900");
        Document document = scenario.document().orElseThrow();
        document = MovableNumber.at(scenario, "species.elf.health", BLAMED).set(document, BigDecimal.TEN);
        document = MovableNumber.at(scenario, "species.Elf.defense", BLAMED).set(document, BigDecimal.ONE);
        LoadedScenario moved = scenario.with(document);

        assertTrue(moved.isValid());
        assertEquals(10L, MovableNumber.at(moved, "species.elf.health", BLAMED).asWritten());
        assertEquals(1L, MovableNumber.at(moved, "species.elf.defense", BLAMED).asWritten());
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            species.ogre.helth, did you mean `health`?
            species.elff.health, did you mean `elf`?
            characters.Grok.species, 'not a number, dice or a percentage'
            """)
    void aPathWithNoNumberIsRefused(String path, String ending) {
        Fault fault = assertThrows(FaultException.class, () -> MovableNumber.at(ogreWith("health: 900"), path, BLAMED))
                .fault();

        assertEquals(BLAMED, fault.at());
        assertTrue(fault.text().endsWith(ending), fault.text());
    }
}
