package dev.houserules.scenarios.internal.ask.tune;

import com.google.common.collect.ImmutableMap;
import dev.houserules.scenarios.internal.check.Comparison;
import dev.houserules.scenarios.internal.check.NumberExpectation;
import dev.houserules.scenarios.internal.facts.Estimate;
import dev.houserules.scenarios.internal.facts.FactType;
import dev.houserules.scenarios.internal.facts.FactTypes;
import dev.houserules.scenarios.internal.report.Block;
import dev.houserules.scenarios.internal.report.Page;
import dev.houserules.scenarios.internal.report.Table;
import dev.houserules.scenarios.internal.run.Answer;
import dev.houserules.scenarios.internal.run.FreeNumber;
import dev.houserules.scenarios.internal.run.play.Playthrough;
import dev.houserules.scenarios.internal.text.Chances;
import dev.houserules.scenarios.internal.text.Phrases;
import dev.houserules.scenarios.internal.text.Words;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What tuning found: the numbers and the targets before and after, what each number is worth, and what stood in the way. */
public final class TuningReport implements Answer {
    /** With more targets than this, a column for each is too wide to read. */
    private static final int MOST_TARGET_COLUMNS = 4;

    /** One number that moved, with both values as a file writes them. */
    public record Change(String path, Object from, Object to) {}

    private final List<FreeNumber> numbers;
    private final List<Target> targets;
    private final Goal goal;
    private final Evaluation before;
    private final Outcome outcome;
    private final Evaluation after;
    private final int evaluations;
    private final long trials;
    private final int budget;
    private final List<String> obstacles;
    private final StepWorth stepWorth;

    TuningReport(
            List<FreeNumber> numbers,
            List<Target> targets,
            Goal goal,
            Evaluation before,
            Outcome outcome,
            Evaluator evaluator,
            int budget) {
        this.numbers = numbers;
        this.targets = targets;
        this.goal = goal;
        this.before = before;
        this.outcome = outcome;
        this.after = outcome.evidence();
        this.budget = budget;
        this.obstacles = outcome.met() ? List.of() : new Obstacles(numbers, goal, outcome, evaluator).sentences();
        this.stepWorth = new StepWorth(targets, goal, outcome, evaluator);
        this.evaluations = evaluator.spent();
        this.trials = evaluator.trialsPlayed();
    }

    public boolean isMet() {
        return outcome.met();
    }

    public int evaluations() {
        return evaluations;
    }

    public long trials() {
        return trials;
    }

    public double size() {
        return goal.size(after.steps());
    }

    public List<Change> changes() {
        return indices()
                .filter(i -> steps(i) != 0)
                .map(i -> new Change(
                        path(i), numbers.get(i).written(0), numbers.get(i).written(steps(i))))
                .toList();
    }

    @Override
    public Map<String, Object> json() {
        return Map.of(
                "tuning",
                ImmutableMap.of(
                        "met",
                        isMet(),
                        "evaluations",
                        evaluations,
                        "trials",
                        trials,
                        "changes",
                        changes().stream()
                                .map(change ->
                                        ImmutableMap.of("path", change.path, "from", change.from, "to", change.to))
                                .toList()));
    }

    @Override
    public String summary() {
        if (isMet()) {
            return changes().isEmpty()
                    ? "Every target is met already; nothing needs to change."
                    : "Every target is met, by changing "
                            + Phrases.count(changes().size(), "number") + ".";
        }
        if (!outcome.methodMisses().isEmpty()) {
            return "The targets are in range, but another expectation under `odds` fails.";
        }
        return after.missedTargets().isEmpty()
                ? "The targets could not be confirmed."
                : "The targets were not met: " + after.missedTargets().size() + " of "
                        + after.targetChecks().size() + " missed.";
    }

    @Override
    public void describe(Page page, Playthrough result) {
        page.heading(isMet() ? "The numbers" : "The numbers, at the nearest that it came");
        page.add(Table.of(
                indices().toList(),
                i -> List.of(
                        path(i),
                        numbers.get(i).written(0),
                        numbers.get(i).written(steps(i)),
                        steps(i) == 0
                                ? ""
                                : signed(numbers.get(i)
                                        .step()
                                        .multiply(BigDecimal.valueOf(steps(i)))
                                        .stripTrailingZeros()),
                        numbers.get(i).range()),
                "Number",
                "Before",
                "After",
                "Change",
                "Range"));
        page.heading("The targets");
        page.some(
                after.targetChecks(),
                40,
                "target",
                shown -> page.add(
                        Table.of(shown, this::targetRow, "Target", "Wanted", "Before", "After", "95% interval", "")));
        worth(page);
        page.heading(isMet() ? "How it was confirmed" : "What stands in the way");
        (isMet() ? List.of(confirmation()) : obstacles).forEach(page::paragraph);
        page.paragraph(
                "It took " + Phrases.count(evaluations, "evaluation") + " of a budget of " + Words.grouped(budget)
                        + (trials == 0 ? "" : ", and " + Phrases.count(trials, "trial") + " in all") + "."
                        + (changes().isEmpty()
                                ? ""
                                : " The size of the change is " + Phrases.decimal(size(), 3)
                                        + ", where moving one number across its whole range is 1."));
        page.add(isMet() ? new Block.Proclamation(summary()) : new Block.Prose(summary()));
        Page.blocks(Page.Room.NONE, result::describe).stream()
                .filter(Block.DataRows.class::isInstance)
                .forEach(page::add);
    }

    private List<?> targetRow(Comparison check) {
        return List.of(
                Target.name(check.path()),
                check.expected().shown(),
                before.check(check.path()).map(TuningReport::figure).orElse(""),
                figure(check),
                check.actual().value() instanceof Estimate estimate
                        ? figure(check, estimate.bounds().low()) + " to "
                                + figure(check, estimate.bounds().high())
                        : "",
                check.isConfirmed() ? "✓" : check.passed() ? "too close to tell" : "✗");
    }

    private void worth(Page page) {
        if (targets.isEmpty() || indices().noneMatch(outcome.slopes()::isMeasured)) {
            return;
        }
        page.heading("What one step up is worth"
                + (targets.stream().anyMatch(Target::isChance) ? " (chances in percentage points)" : ""));
        if (targets.size() <= MOST_TARGET_COLUMNS || page.isUnlimited()) {
            page.add(worthForEachTarget());
        } else {
            page.add(Table.of(
                    indices().toList(), this::worthInBrief, "Number", "Step", "Moves most", "By", "The others"));
            page.paragraph("--verbose shows a column for each target.");
        }
    }

    private Table worthForEachTarget() {
        return Table.of(
                indices().toList(),
                i -> Stream.concat(
                                Stream.of(path(i), signed(numbers.get(i).step())),
                                IntStream.range(0, targets.size()).mapToObj(k -> worth(k, i)))
                        .toList(),
                Stream.concat(Stream.of("Number", "Step"), targets.stream().map(target -> Target.name(target.path())))
                        .toList());
    }

    /** The target that a number moves most, and the least and the most that it does to the others of that kind. */
    private List<?> worthInBrief(int number) {
        String step = signed(numbers.get(number).step());
        Map<Integer, Double> changes = new LinkedHashMap<>();
        for (int k = 0; k < targets.size(); k++) {
            int target = k;
            stepWorth.of(k, number).ifPresent(change -> changes.put(target, change));
        }
        if (changes.values().stream().allMatch(change -> change == 0)) {
            return List.of(path(number), step, changes.isEmpty() ? "–" : "nothing", "–", "");
        }
        int most = Collections.max(
                        changes.entrySet(),
                        Comparator.comparingDouble(each -> Math.abs(each.getValue())
                                * (targets.get(each.getKey()).isChance() ? 100 : 1)))
                .getKey();
        List<String> others = changes.entrySet().stream()
                .filter(each -> each.getKey() != most
                        && targets.get(each.getKey()).isChance()
                                == targets.get(most).isChance())
                .sorted(Map.Entry.comparingByValue())
                .map(each -> worth(each.getKey(), number))
                .distinct()
                .toList();
        return List.of(
                path(number),
                step,
                Target.name(targets.get(most).path()),
                worth(most, number),
                others.size() < 2 ? String.join("", others) : others.get(0) + " to " + others.get(others.size() - 1));
    }

    private String worth(int k, int number) {
        Target target = targets.get(k);
        int places = (target.isChance() ? 2 : Target.places(target.wanted())) - (after.trials() == 0 ? 0 : 1);
        return stepWorth
                .of(k, number)
                .map(change -> signed(
                        new BigDecimal(change * (target.isChance() ? 100 : 1)).setScale(places, RoundingMode.HALF_UP)))
                .orElse("–");
    }

    private String confirmation() {
        return after.trials() == 0
                ? "The odds are exact."
                : "On " + Phrases.count(after.trials(), "fresh trial")
                        + " that the search never saw, each 95% interval is wholly inside its range.";
    }

    private Stream<Integer> indices() {
        return IntStream.range(0, numbers.size()).boxed();
    }

    private int steps(int number) {
        return after.steps().get(number);
    }

    private String path(int number) {
        return numbers.get(number).number().path();
    }

    private static String figure(Comparison check) {
        return check.actual().value() instanceof Number number
                ? figure(check, number.doubleValue())
                : check.shownActual();
    }

    private static String figure(Comparison check, double value) {
        int places = check.expected() instanceof NumberExpectation wanted ? Target.places(wanted) : 2;
        return check.actual().type() instanceof FactType.Probability
                ? Chances.percent(value, 2)
                : Double.isFinite(value) ? FactTypes.rounded(value, places).toPlainString() : "?";
    }

    private static String signed(BigDecimal value) {
        return (value.signum() > 0 ? "+" : "") + value.toPlainString();
    }
}
