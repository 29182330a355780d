package dev.houserules.scenarios.internal.report;

import com.google.common.collect.ImmutableMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The tables that CSV can hold. Their columns never vary, so that a spreadsheet can rely on them. */
public enum CsvTable {
    STANDINGS(
            "scenario,table,place,name,team,games,series,average,high-game,handicap,series-with-handicap,wins,draws,losses"),
    ODDS("scenario,fact,name,detail,value,file");

    private final String header;

    CsvTable(String header) {
        this.header = header;
    }

    List<String> columns() {
        return List.of(header.split(","));
    }

    /** The rows of {@link #ODDS}: one for each value, with the keys that lead to it. */
    public static List<Map<String, Object>> oddsRows(Map<String, @Nullable Object> odds) {
        List<Map<String, Object>> rows = new ArrayList<>();
        flatten(odds, List.of("fact", "name", "detail"), Map.of(), rows);
        return rows;
    }

    private static void flatten(
            @Nullable Object value, List<String> keyColumns, Map<String, Object> keys, List<Map<String, Object>> rows) {
        if (value instanceof Map<?, ?> map) {
            map.forEach((key, each) ->
                    flatten(each, keyColumns.subList(1, keyColumns.size()), with(keys, keyColumns.get(0), key), rows));
        } else if (value != null) {
            rows.add(with(keys, "value", value));
        }
    }

    private static Map<String, Object> with(Map<String, Object> row, String column, Object cell) {
        return ImmutableMap.<String, Object>builder()
                .putAll(row)
                .put(column, cell)
                .buildOrThrow();
    }
}
