package dev.houserules.testkit;

import dev.houserules.scenarios.GradingCase;
import dev.houserules.scenarios.Problem;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** A scenario that is sent whole, and whose own expectations judge the reply. */
record FactsTopic(String name, GradingCase scenario) implements Topic {
    private static final int MOST_PROBLEMS = 10;

    @Override
    public List<String> lines() {
        return List.of(scenario.json());
    }

    @Override
    public boolean accepts(List<String> replies) {
        return scenario.check(replies.get(0)).isEmpty();
    }

    @Override
    public Mark mark(ProgramCandidate.Launcher program, Duration timeout) {
        ProgramRun run = program.run(scenario.json() + "\n", timeout);
        return run.failure(1)
                .map(reply -> Mark.failed(name, scenario.json(), reply))
                .orElseGet(() -> judge(run));
    }

    private Mark judge(ProgramRun run) {
        List<Problem> problems = scenario.check(run.lines().get(0));
        if (problems.isEmpty()) {
            return Mark.passed(name);
        }
        String message =
                problems.stream().limit(MOST_PROBLEMS).map(Problem::message).collect(Collectors.joining("\n"))
                        + (problems.size() > MOST_PROBLEMS
                                ? "\nand " + (problems.size() - MOST_PROBLEMS) + " more"
                                : "");
        return new Mark(name, problems.get(0).reason(), scenario.json(), message, run.errors(), Optional.empty());
    }
}
