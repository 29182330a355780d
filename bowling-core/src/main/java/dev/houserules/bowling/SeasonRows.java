package dev.houserules.bowling;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes and reads the rows of a {@link SavedSeason}. People store them, so what is read never changes. */
final class SeasonRows {
    private SeasonRows() {}

    static List<Map<String, String>> write(SeasonRules rules, SeasonSheets sheets) {
        List<Row> rows = new ArrayList<>();
        rows.add(write(rules));
        sheets.teams().forEach(team -> rows.add(Row.of("team").put("team", team)));
        for (String bowler : sheets.bowlers()) {
            rows.add(Row.of("bowler")
                    .put("bowler", bowler)
                    .put("team", sheets.ownTeams().get(bowler))
                    .put("entering", sheets.enteringAverages().get(bowler)));
        }
        for (SeasonSheets.Pairing pairing : sheets.pairings()) {
            rows.add(Row.of(pairing.opponent() != null ? "match" : pairing.lane() != null ? "lane" : "bye")
                    .put("week", pairing.week())
                    .put("team", pairing.team())
                    .put("opponent", pairing.opponent())
                    .put("lane", pairing.lane()));
        }
        for (SeasonSheets.Cell cell : sheets.cells()) {
            LineUpEntry entry = cell.entry();
            rows.add(Row.of(entry.kind().name().toLowerCase(Locale.ROOT))
                    .put("week", cell.week())
                    .put("game", cell.number())
                    .put("bowler", entry.bowler().orElse(null))
                    .put("team", entry.team().orElse(null))
                    .put("score", entry.score().isPresent() ? entry.score().getAsInt() : null));
        }
        for (Season.Forfeit forfeit : sheets.forfeits()) {
            rows.add(Row.of("forfeit")
                    .put("week", forfeit.week())
                    .put("game", forfeit.game())
                    .put("team", forfeit.team()));
        }
        for (Season.Postponement match : sheets.postponements()) {
            rows.add(Row.of("postponement").put("week", match.week()).put("team", match.team()));
        }
        for (Season.Adjustment change : sheets.adjustments()) {
            rows.add(Row.of("adjustment")
                    .put("week", change.week())
                    .put("team", change.team())
                    .put("points", change.points())
                    .put("pins", change.pins())
                    .put("note", change.note()));
        }
        return rows.stream().map(row -> row.values).collect(Collectors.toList());
    }

    private static Row write(SeasonRules rules) {
        Handicap handicap = rules.handicap();
        String parts = rules.parts().stream().map(String::valueOf).collect(Collectors.joining(" "));
        return Row.of("rules")
                .put("base", handicap.base())
                .put("percent", handicap.percent())
                .put("max", handicap.max().isPresent() ? handicap.max().getAsInt() : null)
                .put("negatives", handicap.allowsNegatives())
                .put("nearest", handicap.roundsToNearest())
                .put("entering-for", rules.enteringFor())
                .put("blind-less", rules.blindLess())
                .put("vacancy", rules.vacancy())
                .put("game-points", rules.points().game())
                .put("series-points", rules.points().series())
                .put("bowler-game-points", rules.points().bowlerGame())
                .put("bowler-series-points", rules.points().bowlerSeries())
                .put("legal-line-up", rules.legalLineUp())
                .put("parts", parts.isEmpty() ? null : parts);
    }

    static SeasonBuilder read(List<Map<String, String>> rows) {
        if (rows.isEmpty() || !"rules".equals(rows.get(0).get("kind"))) {
            throw new IllegalArgumentException("a saved season starts with a row of its rules");
        }
        SeasonBuilder season = Season.builder(read(rows, 0, SeasonRows::rules));
        for (int i = 1; i < rows.size(); i++) {
            read(rows, i, row -> add(row, season));
        }
        return season;
    }

    private static <T> T read(List<Map<String, String>> rows, int index, Function<Row, T> reader) {
        try {
            Row row = new Row(rows.get(index));
            T result = reader.apply(row);
            if (!row.values.isEmpty()) {
                throw new IllegalArgumentException(
                        "`" + row.values.keySet().iterator().next() + "` is unknown");
            }
            return result;
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("row " + (index + 1) + " of the saved season: " + e.getMessage(), e);
        }
    }

    private static SeasonRules rules(Row row) {
        row.text("kind");
        int base = row.whole("base");
        int percent = row.whole("percent");
        Handicap handicap = (base == 0 && percent == 0 ? Handicap.NONE : Handicap.of(base, percent))
                .withMax(row.has("max") ? row.whole("max") : Integer.MAX_VALUE)
                .withNegatives(row.flag("negatives"))
                .withRoundingToNearest(row.flag("nearest"));
        return SeasonRules.of(handicap)
                .withEnteringFor(row.whole("entering-for"))
                .withBlindLess(row.whole("blind-less"))
                .withVacancy(row.whole("vacancy"))
                .withPoints(new SeasonPoints(
                        row.number("game-points"),
                        row.number("series-points"),
                        row.number("bowler-game-points"),
                        row.number("bowler-series-points")))
                .withLegalLineUp(row.whole("legal-line-up"))
                .withParts(row.has("parts") ? row.wholes("parts") : List.of());
    }

    private static SeasonBuilder add(Row row, SeasonBuilder season) {
        String kind = row.text("kind");
        return switch (kind) {
            case "team" -> season.addTeam(row.text("team"));
            case "bowler" -> addBowler(row, season);
            case "match" -> season.addMatch(row.whole("week"), row.text("team"), row.text("opponent"));
            case "lane" -> season.addLane(row.whole("week"), row.text("team"), row.whole("lane"));
            case "bye" -> season.addBye(row.whole("week"), row.text("team"));
            case "bowled" ->
                addEntry(
                        row,
                        season,
                        row.has("bowler")
                                ? LineUpEntry.bowled(row.text("bowler"), row.whole("score"))
                                : LineUpEntry.teamGame(row.text("team"), row.whole("score")));
            case "blind" -> addEntry(row, season, LineUpEntry.blind(row.text("bowler")));
            case "vacancy" -> addEntry(row, season, LineUpEntry.vacancy(row.text("team")));
            case "forfeit" -> season.addForfeit(row.whole("week"), row.whole("game"), row.text("team"));
            case "postponement" -> season.addPostponement(row.whole("week"), row.text("team"));
            case "adjustment" ->
                season.addAdjustment(new Season.Adjustment(
                        row.text("team"),
                        row.whole("week"),
                        row.number("points"),
                        row.whole("pins"),
                        row.text("note")));
            default -> throw new IllegalArgumentException("`" + kind + "` is not a kind of row");
        };
    }

    private static SeasonBuilder addBowler(Row row, SeasonBuilder season) {
        String bowler = row.text("bowler");
        if (row.has("team")) {
            season.addToTeam(row.text("team"), bowler);
        }
        return row.has("entering")
                ? season.setEnteringAverage(bowler, row.whole("entering"))
                : season.addBowler(bowler);
    }

    private static SeasonBuilder addEntry(Row row, SeasonBuilder season, LineUpEntry plain) {
        LineUpEntry entry = row.has("team") ? plain.withTeam(row.text("team")) : plain;
        return season.add(
                row.whole("week"), row.whole("game"), row.has("score") ? entry.withScore(row.whole("score")) : entry);
    }

    /** Reading a value removes it, so whatever is left at the end is unknown. */
    private static final class Row {
        final Map<String, String> values;

        Row(Map<String, String> values) {
            this.values = new LinkedHashMap<>(values);
        }

        static Row of(String kind) {
            return new Row(Map.of("kind", kind));
        }

        Row put(String key, @Nullable Object value) {
            if (value != null) {
                values.put(key, value.toString());
            }
            return this;
        }

        boolean has(String key) {
            return values.containsKey(key);
        }

        String text(String key) {
            String value = values.remove(key);
            if (value == null) {
                throw new IllegalArgumentException("`" + key + "` is missing");
            }
            return value;
        }

        int whole(String key) {
            return parsed(key, "a whole number", Integer::valueOf);
        }

        List<Integer> wholes(String key) {
            return parsed(
                    key,
                    "whole numbers",
                    text -> Arrays.stream(text.split(" ", -1))
                            .map(Integer::valueOf)
                            .collect(Collectors.toList()));
        }

        double number(String key) {
            return parsed(key, "a number", Double::valueOf);
        }

        boolean flag(String key) {
            String text = text(key);
            if (!text.equals("true") && !text.equals("false")) {
                throw new IllegalArgumentException("`" + key + "` must be true or false, not `" + text + "`");
            }
            return text.equals("true");
        }

        private <T> T parsed(String key, String wanted, Function<String, T> parser) {
            String text = text(key);
            try {
                return parser.apply(text);
            } catch (NumberFormatException e) {
                throw new IllegalArgumentException("`" + key + "` must be " + wanted + ", not `" + text + "`", e);
            }
        }
    }
}
