package dev.houserules.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import dev.houserules.scenarios.GradingCase;
import dev.houserules.scenarios.Scenario;
import dev.houserules.testkit.Grader;
import dev.houserules.testkit.Mark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The assignments tell rules apart. CI has Python, and a user who only builds the jars need not. */
class AssignmentsTest {
    private static final Path FOLDER = Path.of("../scenarios/assignments");
    private static final Map<String, Grader> GRADERS = new ConcurrentHashMap<>();

    @TempDir
    Path temp;

    @ParameterizedTest
    @ValueSource(strings = {"bowling", "dodger", "middle-earth"})
    void everyCaseCanBeSentAndHoldsOnAnySeed(String game) {
        assertThat(grader(game).topics()).hasSizeGreaterThan(1);
        assertThat(grader(game).notices()).isEmpty();
    }

    @ParameterizedTest
    @EnabledIfSystemProperty(named = "everything", matches = "true")
    @ValueSource(strings = {"bowling", "dodger", "middle-earth"})
    void theSolutionPassesEveryTopic(String game) {
        assertThat(failures(game, FOLDER.resolve(game + ".py")))
                .extracting(Mark::message)
                .isEmpty();
    }

    @ParameterizedTest(name = "{1}")
    @EnabledIfSystemProperty(named = "everything", matches = "true")
    @CsvSource(delimiter = '|', textBlock = """
            total += first + second        | total += first                                              | open-frames spare no-spare late-ten strike double
            10 + rolls[at + 2]             | 10                                                          | spare late-ten last-spare
            total += first + second        | total += first + second + (at > 0 and rolls[at - 1] + first == 10 != rolls[at - 1]) * second | no-spare
            elif first + second == 10:     | elif first + second == 10 and first > 0:                    | late-ten
            10 + second + rolls[at + 2]    | 10 + second                                                 | strike double last-strike perfect
            10 + second + rolls[at + 2]    | 10 + min(10, second + rolls[at + 2])                        | double perfect
            10 + rolls[at + 2]             | 10 + rolls[at + 2] * (2 if frame == 9 else 1)               | last-spare
            10 + second + rolls[at + 2]    | 10 + (second + rolls[at + 2]) * (2 if frame == 9 else 1)    | last-strike perfect
            return total                   | return min(total, 299)                                      | perfect
            """)
    void aScorerWithOneRuleBrokenFailsJustTheTopicsThatNeedIt(String right, String wrong, String topics)
            throws IOException {
        assertFailsJust(topics, "bowling", right, wrong);
    }

    @ParameterizedTest(name = "{1}")
    @EnabledIfSystemProperty(named = "everything", matches = "true")
    @CsvSource(delimiter = '|', textBlock = """
            score += 10 *                  | score += 1 *                                | points level-up
            20 * TICKS_PER_SECOND          | 30 * TICKS_PER_SECOND                       | sky
            score // 500 + 1               | score // 500                                | levels level-up
            score // 500 + 1               | run.get("start-score", 0) // 500 + 1        | level-up
            500 // level + 50              | round(500 / level) + 50                     | interval
            2 * level                      | 2 * level - 1                               | speeds
            10 + 3 * level                 | 10 + 2 * level                              | speeds
            < PLANE_WIDTH and              | < PLANE_WIDTH and False and                 | crash game-over
            break                          | pass                                        | game-over
            """)
    void aDodgerWithOneRuleBrokenFailsJustTheTopicsThatNeedIt(String right, String wrong, String topics)
            throws IOException {
        assertFailsJust(topics, "dodger", right, wrong);
    }

    @ParameterizedTest(name = "{1}")
    @EnabledIfSystemProperty(named = "everything", matches = "true")
    @CsvSource(delimiter = '|', textBlock = """
            self.total("attack")                        | self.total("attack") - sum(i.total("attack") for i in self.items) | item-attack composite gems random-items
            self.total("defense")                       | self.total("defense") - sum(i.total("defense") for i in self.items) | item-defense composite gems
            self.keys.get("innate", [])                 | []                                      | innate-magic
            lessons += 1                                | lessons = 1                             | study
            min(patient.full_health,                    | min(999,                                | elf-healing
            if armed else 0                             | if self.items else 0                    | dwarf-weapons
            self.keys.get("born-with", [])              | []                                      | troll
            self.keys.get("parts", [])                  | self.keys.get("parts", [])[:1]          | composite
            {} if name == "power-glove"                 | {"attack": 1} if name == "power-glove"  | empty-glove gems
            .parts.append(Item(what["gem"], story))     | .parts = [Item(what["gem"], story)]     | gems
            raise Refused("loose-gem")                  | pass                                    | loose-gem
            if item not in gifts                        | if True                                 | exchange
            raise Refused("not-owned")                  | return Item(name, {"items": {name: {}}}) | not-owned
            duel(cast[what[0]], cast[what[1]])          | duel(cast[what[1]], cast[what[0]])      | elf-healing duel armor
            striker.attack() - target.defense()         | striker.attack()                        | armor
            max(1, striker                              | max(0, striker                          | armor
            raise Refused("dead-character")             | pass                                    | death
            self.keys.get("random-items", 0)            | min(1, self.keys.get("random-items", 0)) | random-items
            (len(field) + 1) // 2                       | len(field) // 2                         | three-players
            first.health = first.full_health            | pass                                    | recovery
            (len(field) + 1) // 2                       | len(field) - 1                          | four-players
            """)
    void aMiddleEarthWithOneRuleBrokenFailsJustTheTopicsThatNeedIt(String right, String wrong, String topics)
            throws IOException {
        assertFailsJust(topics, "middle-earth", right, wrong);
    }

    private void assertFailsJust(String topics, String game, String right, String wrong) throws IOException {
        String solution = Files.readString(FOLDER.resolve(game + ".py"));
        assertThat(solution).containsOnlyOnce(right);
        Path broken = Files.writeString(temp.resolve("broken.py"), solution.replace(right, wrong));
        assertThat(failures(game, broken))
                .allSatisfy(mark -> assertThat(mark.result()).as(mark.message()).isIn("wrong-score", "expectation"))
                .extracting(Mark::topic)
                .containsExactlyElementsOf(Splitter.on(' ').split(topics));
    }

    private static List<Mark> failures(String game, Path program) {
        // -S skips the site packages, which are most of Python's time to start.
        return grader(game).grade(List.of("python3", "-S", program.toString())).stream()
                .filter(mark -> !mark.passed())
                .toList();
    }

    private static Grader grader(String game) {
        return GRADERS.computeIfAbsent(
                game,
                name -> Grader.ofCases(Scenario.read(FOLDER.resolve(name + ".yaml")).stream()
                        .map(GradingCase::of)
                        .toList()));
    }
}
