package dev.houserules.scenarios.internal.ask.seeds;

import com.google.common.collect.ImmutableMap;
import dev.houserules.scenarios.internal.check.FactLookup;
import dev.houserules.scenarios.internal.facts.Fact;
import dev.houserules.scenarios.internal.run.Answer;
import dev.houserules.scenarios.internal.run.LoadedScenario;
import dev.houserules.scenarios.internal.run.PlayedScenario;
import dev.houserules.scenarios.internal.run.play.PlaySettings;
import dev.houserules.scenarios.internal.run.play.Workers;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Words;
import dev.houserules.scenarios.internal.yaml.Document;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/** Replays a scenario on many seeds, and tells the story of the lowest that fails or matches. */
public final class SeedSearch {
    /**
     * How a search went.
     *
     * @param failed the seeds, of those tried, on which an expectation failed or the rules refused a move
     * @param summary that in a sentence, with which seed is told
     */
    public record SeedCount(int tried, int failed, String summary) implements Answer {
        @Override
        public Map<String, Object> json() {
            return Map.of("seeds", ImmutableMap.of("tried", tried, "failed", failed));
        }
    }

    private SeedSearch() {}

    /** Checks the expectations on every seed. */
    public static PlayedScenario checkAll(LoadedScenario scenario, SeedRange seeds, PlaySettings settings) {
        if (!scenario.isValid()) {
            return scenario.replayWithoutOdds(seeds.first());
        }
        NavigableMap<Integer, PlayedScenario> crashes = new ConcurrentSkipListMap<>();
        BitSet failed = failures(
                scenario,
                seeds,
                settings,
                i -> crashes.lowerKey(i) == null
                        && !replay(scenario, seeds, i, crashes).passed());
        if (!crashes.isEmpty()) {
            return crashes.firstEntry().getValue();
        }
        PlayedScenario told = scenario.replayWithoutOdds(seeds.first() + Math.max(0, failed.nextSetBit(0)));
        return told.namingItsSeed()
                .after(new SeedCount(seeds.size(), failed.cardinality(), summary(seeds, failed.cardinality(), told)));
    }

    private static String summary(SeedRange seeds, int failed, PlayedScenario told) {
        String all = Words.grouped(seeds.size()) + (seeds.size() == 1 ? " seed (" : " seeds (") + seeds + ")";
        if (failed > 0) {
            return Words.grouped(failed) + " of " + all + " failed. The lowest is seed " + told.seed() + ".";
        }
        return "None of " + all
                + (told.checks().isEmpty()
                        ? " failed, but there is no expectation outside `odds` to check."
                        : " failed.");
    }

    /** Finds the lowest seed on which a fact has a value. What fails there is only a warning: the upset is what was wanted. */
    public static PlayedScenario find(
            LoadedScenario scenario, String fact, String value, SeedRange seeds, PlaySettings settings) {
        PlayedScenario first = scenario.replayWithoutOdds(seeds.first());
        if (first.result().isEmpty()) {
            return first;
        }
        Node wanted;
        Predicate<Fact<?>> test;
        try {
            wanted = Document.parseValue("<" + fact + ">", value);
            Optional<Fault> comment = Document.droppedComment(wanted);
            if (comment.isPresent()) {
                // The search would be for another value than the one that was typed.
                throw new FaultException(
                        comment.get().at(), Fault.SYNTAX, comment.get().text());
            }
            test = FactLookup.test(fact, wanted, first.result().get().facts(), scenario.scope());
        } catch (FaultException e) {
            return scenario.refused(seeds.first(), List.of(e.fault()));
        }
        NavigableMap<Integer, PlayedScenario> crashes = new ConcurrentSkipListMap<>();
        AtomicInteger lowest = new AtomicInteger(seeds.size());
        BitSet failed = failures(scenario, seeds, settings, i -> {
            if (i >= lowest.get()) {
                return false;
            }
            PlayedScenario played = replay(scenario, seeds, i, crashes);
            if (played.crash().isPresent()
                    || played.result()
                            .filter(result -> test.test(result.facts()))
                            .isPresent()) {
                lowest.accumulateAndGet(i, Math::min);
            }
            return !played.passed();
        });
        if (crashes.containsKey(lowest.get())) {
            return crashes.firstEntry().getValue();
        }
        int tried = Math.min(lowest.get() + 1, seeds.size());
        int failures = failed.get(0, tried).cardinality();
        String condition = fact + " is " + wanted.written();
        if (lowest.get() == seeds.size()) {
            return first.excused()
                    .failing(new Fault(
                            wanted, Fault.EXPECTATION, "there is no seed from " + seeds + " on which " + condition))
                    .after(new SeedCount(tried, failures, "No seed from " + seeds + " matches."));
        }
        PlayedScenario found = scenario.replayWithoutOdds(seeds.first() + lowest.get());
        return found.excused()
                .after(new SeedCount(
                        tried, failures, "Seed " + found.seed() + " is the lowest on which " + condition + "."));
    }

    /**
     * Replays the seed at a position in the range. A custom game's crash ends a search, so it is noted. It is kept rather than
     * played again, because the JVM drops the stack frames of an exception that it has seen before.
     */
    private static PlayedScenario replay(
            LoadedScenario scenario, SeedRange seeds, int position, Map<Integer, PlayedScenario> crashes) {
        PlayedScenario played = scenario.replayWithoutOdds(seeds.first() + position);
        if (played.crash().isPresent()) {
            crashes.put(position, played);
        }
        return played;
    }

    /** The positions in the range, from 0, of the seeds that fail. A game that takes no draws is played only once. */
    private static BitSet failures(
            LoadedScenario scenario, SeedRange seeds, PlaySettings settings, IntPredicate fails) {
        BitSet all = new BitSet();
        if (scenario.usesSeed()) {
            Workers.run(seeds.size(), settings, BitSet::new, (mine, i) -> mine.set(i, fails.test(i)))
                    .forEach(all::or);
        } else {
            all.set(0, seeds.size(), fails.test(0));
        }
        return all;
    }
}
