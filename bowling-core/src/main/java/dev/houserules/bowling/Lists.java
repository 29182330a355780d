package dev.houserules.bowling;

import java.util.Collections;
import java.util.List;
import java.util.stream.Collector;
import java.util.stream.Collectors;

/** Stands in for {@code Stream.toList}, which Android API 26 lacks. */
final class Lists {
    private Lists() {}

    static <T> Collector<T, ?, List<T>> unmodifiable() {
        return Collectors.collectingAndThen(Collectors.toList(), Collections::unmodifiableList);
    }
}
