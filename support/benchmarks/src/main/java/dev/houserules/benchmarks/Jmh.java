package dev.houserules.benchmarks;

import static com.google.common.collect.MoreCollectors.onlyElement;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** The results of one class of benchmarks. A name is a method's, then its parameter if it has one: {@code tick 5}. */
record Jmh(Collection<RunResult> results) {
    static Jmh run(Class<?> benchmarks) throws RunnerException {
        return new Jmh(new Runner(new OptionsBuilder()
                        .include(benchmarks.getName())
                        .mode(Mode.Throughput)
                        .timeUnit(TimeUnit.SECONDS)
                        .forks(2)
                        .jvmArgs("-XX:+UseSerialGC", "-Xms1g", "-Xmx1g")
                        .warmupIterations(2)
                        .warmupTime(TimeValue.seconds(1))
                        .measurementIterations(3)
                        .measurementTime(TimeValue.seconds(1))
                        .addProfiler(GCProfiler.class)
                        .shouldFailOnError(true)
                        .output("target/" + benchmarks.getSimpleName() + ".log")
                        .build())
                .run());
    }

    /** The median of the iterations. */
    double perSecond(String name) {
        return result(name).getPrimaryResult().getStatistics().getPercentile(50);
    }

    double bytesAllocated(String name) {
        return requireNonNull(result(name).getSecondaryResults().get("gc.alloc.rate.norm"))
                .getScore();
    }

    private RunResult result(String name) {
        return results.stream()
                .filter(result -> name.equals(Stream.concat(
                                Stream.of(result.getPrimaryResult().getLabel()),
                                result.getParams().getParamsKeys().stream().map(result.getParams()::getParam))
                        .collect(joining(" "))))
                .collect(onlyElement());
    }
}
