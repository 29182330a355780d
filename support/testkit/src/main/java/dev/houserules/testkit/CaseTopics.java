package dev.houserules.testkit;

import dev.houserules.bowling.BowlingGame;
import dev.houserules.scenarios.GradingCase;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Turns scenarios into topics. Only this and {@link FactsTopic} need the {@code scenarios} jar. */
final class CaseTopics {
    final List<Topic> topics = new ArrayList<>();
    final List<String> notices = new ArrayList<>();

    private final Set<String> names = new HashSet<>();
    private int gamesLeftOut;

    CaseTopics(List<GradingCase> cases, GraderInput input) {
        for (GradingCase each : cases) {
            if (input.equals(GraderInput.JSON)) {
                addWhole(each);
            } else {
                addGames(each, input);
            }
        }
        if (topics.isEmpty()) {
            throw new IllegalArgumentException(
                    cases.isEmpty()
                            ? "there are no cases"
                            : "the cases have no complete, legal game with its balls, so there is nothing to send as "
                                    + input);
        }
        if (gamesLeftOut > 0) {
            notices.add(gamesLeftOut + (gamesLeftOut == 1 ? " game" : " games") + " could not be sent as " + input
                    + ", which takes only the balls of complete, legal games; the input json takes any");
        }
    }

    static GraderInput usualInput(List<GradingCase> cases) {
        return cases.stream().allMatch(CaseTopics::isBowling) ? GraderInput.COUNTS : GraderInput.JSON;
    }

    private void addWhole(GradingCase each) {
        if (!each.hasExpectations()) {
            throw new IllegalArgumentException(
                    where(each) + " has no `expect` outside `odds`, so no program could fail it");
        }
        each.seedWarnings().forEach(warning -> notices.add(warning.toString()));
        topics.add(new FactsTopic(freeName(each), each));
    }

    private void addGames(GradingCase each, GraderInput input) {
        if (!isBowling(each)) {
            throw new IllegalArgumentException(
                    where(each) + " is not bowling, so it can be sent only as json, not as " + input);
        }
        List<BowlingGame> games =
                each.bowlingGames().stream().filter(GamesTopic::canBeSent).toList();
        gamesLeftOut += each.bowlingEntries() - games.size();
        if (games.isEmpty()) {
            notices.add(where(each) + " has no game to send, so it is not a topic");
        } else {
            topics.add(new GamesTopic(freeName(each), games, input));
        }
    }

    private String freeName(GradingCase each) {
        String name = each.name();
        for (int number = 2; !names.add(name); number++) {
            name = each.name() + " (" + number + ")";
        }
        return name;
    }

    private static boolean isBowling(GradingCase each) {
        return each.scenario().game().equals(Optional.of("bowling"));
    }

    private static String where(GradingCase each) {
        return each.scenario().file() + ":" + each.scenario().line() + ": `" + each.name() + "`";
    }
}
