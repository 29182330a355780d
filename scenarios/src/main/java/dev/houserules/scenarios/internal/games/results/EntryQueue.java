package dev.houserules.scenarios.internal.games.results;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Records a table's rows and then the entries under {@code results}. A row that cannot be recorded yet waits its turn. */
final class EntryQueue {
    private final StageRouter router;
    private final List<Entry> entries;

    /** By index among the entries. A row that is waiting has none. */
    private final Map<Integer, ResultsReplay.Recorded> recorded = new HashMap<>();

    private final Set<Integer> waiting = new LinkedHashSet<>();
    private final Multiset<Set<String>> waitingSides = HashMultiset.create();
    private int recordedAtLastRetry;

    private EntryQueue(StageRouter router, List<Entry> entries) {
        this.router = router;
        this.entries = entries;
    }

    /** Returns what came of each row and then of each listed entry, in the order written. */
    static List<ResultsReplay.Recorded> recordAll(List<Entry> rows, List<Entry> listed, StageRouter router) {
        return new EntryQueue(
                        router, Stream.concat(rows.stream(), listed.stream()).toList())
                .recordAll(rows.size());
    }

    private List<ResultsReplay.Recorded> recordAll(int rows) {
        // A table may run on into a later stage, and an adjustment can change who is in that.
        for (int index = rows; rows > 0 && index < entries.size(); index++) {
            if (entries.get(index).action() instanceof Entry.Adjustment) {
                tryToRecord(index);
            }
        }
        for (int index = 0; index < rows; index++) {
            if (!tryToRecord(index)) {
                waiting.add(index);
                waitingSides.add(sides(index));
            }
        }
        retry();
        for (int index = rows; index < entries.size(); index++) {
            if (!recorded.containsKey(index)) {
                recordListed(index);
            }
        }
        retry();
        for (int index : waiting) {
            Entry row = entries.get(index);
            recorded.put(
                    index,
                    router.isForABracket(row) ? ResultsReplay.Recorded.of(row, Optional.empty()) : router.record(row));
        }
        return IntStream.range(0, entries.size())
                .mapToObj(index -> requireNonNull(recorded.get(index)))
                .toList();
    }

    /** It may depend on a row that is waiting, or settle that row's drawn game, so such rows go first. */
    private void recordListed(int index) {
        Entry entry = entries.get(index);
        if (!waiting.isEmpty()
                && (waitingSides.contains(sides(index))
                        || !router.hasStageFor(entry)
                        || entry.action() instanceof Entry.Withdrawal)) {
            retry();
        }
        recorded.put(index, router.asRepeat(entry).orElseGet(() -> router.record(entry)));
    }

    /** Each pass takes only the rows that were ready as it began, which keeps the rows of a match or a stage in order. */
    private void retry() {
        while (recorded.size() > recordedAtLastRetry) {
            recordedAtLastRetry = recorded.size();
            for (int index : waiting.stream()
                    .filter(row -> router.hasStageFor(entries.get(row)))
                    .toList()) {
                if (tryToRecord(index)) {
                    waiting.remove(index);
                    waitingSides.remove(sides(index));
                }
            }
        }
    }

    private boolean tryToRecord(int index) {
        Optional<ResultsReplay.Recorded> accepted = router.tryToRecord(entries.get(index));
        accepted.ifPresent(result -> recorded.put(index, result));
        return accepted.isPresent();
    }

    private Set<String> sides(int index) {
        return Set.copyOf(entries.get(index).sides());
    }
}
