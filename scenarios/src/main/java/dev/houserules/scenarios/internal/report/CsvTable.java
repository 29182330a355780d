package dev.houserules.scenarios.internal.report;

import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.primitives.Longs;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A table that CSV can hold. Its columns never vary, so that a spreadsheet can rely on them.
 *
 * @param order where one file holds several tables, the columns of the lowest come first
 */
public record CsvTable(int order, String header) {
    public static final CsvTable ODDS = new CsvTable(0, "scenario,fact,name,detail,value,file");

    List<String> columns() {
        return List.of(header.split(","));
    }

    /**
     * The rows of {@link #ODDS}: one for each value, with the keys that lead to it. Keys after the third join the first, as in
     * {@code duels.mean-strikes}.
     */
    public static List<Map<String, Object>> oddsRows(Map<String, @Nullable Object> odds) {
        List<Map<String, Object>> rows = new ArrayList<>();
        flatten(odds, List.of(), rows);
        return rows;
    }

    /** The keys of {@code exactly} are numbers. As text, a negative one would be guarded as if it were a formula. */
    private static Object cell(List<Object> before, Object key) {
        boolean isNumber = before.size() > 1 && before.get(before.size() - 1).equals("exactly");
        return Objects.requireNonNullElse(isNumber ? Longs.tryParse(key.toString()) : null, key);
    }

    private static void flatten(@Nullable Object value, List<Object> keys, List<Map<String, Object>> rows) {
        if (value instanceof Map<?, ?> map) {
            map.forEach((key, each) -> flatten(
                    each,
                    ImmutableList.builder().addAll(keys).add(cell(keys, key)).build(),
                    rows));
        } else if (value instanceof List<?> list) {
            for (int i = 0; i < list.size(); i++) {
                flatten(
                        list.get(i),
                        ImmutableList.builder().addAll(keys).add(i + 1).build(),
                        rows);
            }
        } else if (value != null) {
            rows.add(Map.of(
                    "fact",
                    Joiner.on(".").join(Iterables.concat(keys.subList(0, 1), Iterables.skip(keys, 3))),
                    "name",
                    Iterables.get(keys, 1, ""),
                    "detail",
                    Iterables.get(keys, 2, ""),
                    "value",
                    value));
        }
    }
}
