package dev.houserules.cli.console;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Splitter;
import dev.houserules.bowling.RuleSet;
import dev.houserules.bowling.SimulatedBowler;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What the alley asks before the first ball. */
record AlleyQuestions(Dialogue dialogue) {
    List<String> names() {
        List<String> names = new ArrayList<>();
        while (true) {
            Optional<List<String>> more = dialogue.ask(
                    names.isEmpty() ? "Who is playing? (names, parted by commas)" : "Anyone else? (Enter if not)",
                    "Type one name or several, as in Ana, Ben. Once everyone is in, press Enter alone.",
                    List.of(),
                    answer -> {
                        List<String> all = new ArrayList<>(names);
                        Splitter.on(',')
                                .trimResults()
                                .omitEmptyStrings()
                                .split(answer)
                                .forEach(name -> all.add(Dialogue.newName(name, all)));
                        return all.subList(names.size(), all.size());
                    });
            if (more.isEmpty() && !names.isEmpty()) {
                break;
            }
            more.ifPresent(names::addAll);
        }
        return names;
    }

    RuleSet rules() {
        List<String> choices = Stream.concat(RuleSet.all().stream().map(RuleSet::name), Stream.of("house rules"))
                .toList();
        return dialogue.choose("Which rules? (Enter for ten-pin)", choices, name -> name)
                .map(name -> RuleSet.named(name).orElseGet(this::houseRules))
                .orElse(RuleSet.TEN_PIN);
    }

    private RuleSet houseRules() {
        RuleSet like = dialogue.choose("Which rules do they change? (Enter for ten-pin)", RuleSet.all(), RuleSet::name)
                .orElse(RuleSet.TEN_PIN);
        RuleSet tapped = like.equals(RuleSet.FIVE_PIN)
                ? like
                : dialogue.ask(
                                "How many pins make a strike? (Enter for " + like.strikeAt() + ")",
                                "That many or more with the first ball at a rack count as a strike.",
                                List.of(),
                                answer -> like.withStrikeAt(number(answer)))
                        .orElse(like);
        RuleSet sized = dialogue.ask(
                        "How many frames? (Enter for " + like.frames() + ")",
                        "From 1 to " + RuleSet.MAX_FRAMES + ". The last is bowled as a tenth frame is.",
                        List.of(),
                        answer -> tapped.withFrames(number(answer)))
                .orElse(tapped);
        return dialogue.ask(
                        "Which frames are free strikes? (Enter for none)",
                        "Type their numbers, as in 3, 6, 9. They are strikes with no ball thrown.",
                        List.of(),
                        answer -> sized.withFreeStrikes(Splitter.onPattern("[ ,-]+")
                                .splitToStream(answer)
                                .mapToInt(AlleyQuestions::number)
                                .toArray()))
                .orElse(sized);
    }

    private static int number(String answer) {
        checkArgument(answer.matches("\\d{1,9}"), "Type a whole number.");
        return Integer.parseInt(answer);
    }

    /** Empty if the player does not say. */
    Optional<Integer> average(String name, RuleSet rules) {
        return dialogue.ask(
                "What is " + name + "'s average? (Enter if not known)",
                "The usual score of a game under these rules. The chance of winning needs everyone's.",
                List.of(),
                answer -> {
                    int pins = number(answer);
                    checkArgument(pins <= rules.perfectScore(), "A perfect game is %s.", rules.perfectScore());
                    return pins;
                });
    }

    /** Empty for a player whose balls are typed. */
    Optional<SimulatedBowler> bowler(String name) {
        List<Optional<SimulatedBowler>> ways = Stream.concat(
                        Stream.of(Optional.<SimulatedBowler>empty()),
                        SimulatedBowler.all().stream().map(Optional::of))
                .toList();
        return dialogue.choose(
                        "Are " + name + "'s balls typed, or simulated at a skill? (Enter for typed)",
                        ways,
                        way -> way.map(SimulatedBowler::name).orElse("typed"))
                .flatMap(way -> way);
    }
}
