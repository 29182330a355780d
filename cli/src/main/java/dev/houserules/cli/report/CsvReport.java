package dev.houserules.cli.report;

import dev.houserules.scenarios.internal.PlayedScenario;
import dev.houserules.scenarios.internal.bowling.BowlingResult;
import dev.houserules.scenarios.internal.dodger.DodgerOdds;
import dev.houserules.scenarios.internal.middleearth.MiddleEarthResult;
import dev.houserules.scenarios.internal.middleearth.OddsResult;
import dev.houserules.scenarios.internal.play.Result;
import dev.houserules.scenarios.internal.read.Words;
import dev.houserules.scenarios.internal.tournament.TournamentResult;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.FormatSchema;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.dataformat.csv.CsvFactory;
import tools.jackson.dataformat.csv.CsvSchema;
import tools.jackson.dataformat.csv.CsvWriteFeature;

/** {@code --format csv}: the standings, or the odds where nothing was replayed. The columns never vary. */
public final class CsvReport {
    private static final List<String> STANDINGS = List.of(
            "scenario",
            "table",
            "place",
            "name",
            "team",
            "games",
            "series",
            "average",
            "high-game",
            "handicap",
            "series-with-handicap",
            "wins",
            "draws",
            "losses");
    private static final List<String> ODDS = List.of("scenario", "fact", "name", "detail", "value", "file");

    /** The columns of the odds that say what a value is: scenario, fact, name and detail. */
    private static final int KEY_COLUMNS = 4;

    private CsvReport() {}

    /** Returns whether there was any row to write under the headings. */
    public static boolean write(List<PlayedScenario> results, PrintWriter out) {
        boolean odds = results.stream()
                .flatMap(result -> result.playback().stream())
                .anyMatch(playback -> playback instanceof OddsResult || playback instanceof DodgerOdds);
        List<List<?>> rows = new ArrayList<>(List.of(odds ? ODDS : STANDINGS));
        for (PlayedScenario result : results) {
            if (odds) {
                addOdds(result, rows);
            } else {
                addStandings(result, rows);
            }
        }
        ObjectWriteContext plain = new ObjectWriteContext.Base() {
            @Override
            public FormatSchema getSchema() {
                return CsvSchema.emptySchema();
            }
        };
        try (JsonGenerator csv = CsvFactory.builder()
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                .enable(CsvWriteFeature.STRICT_CHECK_FOR_QUOTING)
                .build()
                .createGenerator(plain, out)) {
            for (List<?> row : rows) {
                csv.writeStartArray();
                row.forEach(cell ->
                        csv.writeString(cell instanceof String text ? notAFormula(text) : String.valueOf(cell)));
                csv.writeEndArray();
            }
        }
        return rows.size() > 1;
    }

    private static void addStandings(PlayedScenario result, List<List<?>> rows) {
        String scenario = result.scenario().name();
        Result playback = result.playback().orElse(null);
        Optional<TournamentResult> tournament =
                playback instanceof MiddleEarthResult play ? play.tournament() : Optional.empty();
        if (playback instanceof BowlingResult play) {
            addLines(scenario, "players", play.players(), rows);
            addLines(scenario, "teams", play.teams(), rows);
            tournament = play.tournament();
        }
        tournament.ifPresent(played -> played.standings()
                .forEach(standing -> rows.add(List.of(
                        scenario,
                        "tournament",
                        standing.place(),
                        standing.entrant().toString(),
                        "",
                        "",
                        "",
                        "",
                        "",
                        "",
                        "",
                        standing.wins(),
                        standing.draws(),
                        standing.losses()))));
    }

    private static void addLines(String scenario, String table, List<BowlingResult.Line> lines, List<List<?>> rows) {
        BowlingStory.places(lines)
                .forEach((line, place) -> rows.add(List.of(
                        scenario,
                        table,
                        place,
                        line.name(),
                        line.team().orElse(""),
                        line.series().games(),
                        line.series().total(),
                        BowlingStory.text(line.series().average()),
                        BowlingStory.text(line.series().highGame()),
                        table.equals("players") ? line.handicap() : "",
                        line.series().totalWithHandicap(),
                        "",
                        "",
                        "")));
    }

    private static void addOdds(PlayedScenario result, List<List<?>> rows) {
        if (result.facts().get("odds") instanceof Map<?, ?> facts) {
            flatten(facts, List.of(result.scenario().name()), result.scenario().file(), rows);
        }
    }

    private static void flatten(@Nullable Object value, List<Object> keys, String file, List<List<?>> rows) {
        if (value instanceof Map<?, ?> map) {
            map.forEach((key, each) ->
                    flatten(each, Stream.concat(keys.stream(), Stream.of(key)).toList(), file, rows));
        } else if (value != null) {
            List<Object> row = new ArrayList<>(keys);
            row.addAll(Collections.nCopies(KEY_COLUMNS - keys.size(), ""));
            row.addAll(List.of(value, file));
            rows.add(row);
        }
    }

    /** A spreadsheet runs a cell that starts with one of these, unless an apostrophe comes first. */
    private static String notAFormula(String text) {
        String shown = Words.printable(text);
        return !shown.isBlank() && "=+-@".indexOf(shown.strip().charAt(0)) >= 0 ? "'" + shown : shown;
    }
}
