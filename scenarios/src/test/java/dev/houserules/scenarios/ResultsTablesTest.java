package dev.houserules.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Form;
import dev.houserules.scenarios.internal.games.results.table.ResultRow;
import dev.houserules.scenarios.internal.games.results.table.ResultsTable;
import dev.houserules.scenarios.internal.report.Block;
import dev.houserules.scenarios.internal.report.Page;
import dev.houserules.scenarios.internal.report.Table;
import dev.houserules.scenarios.internal.run.plan.ReadContext;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In a table that is written on one line, a tilde ends a row. */
class ResultsTablesTest {
    private static final Set<String> ENTRANTS = Set.of("Ana", "Bo", "Cy");

    @TempDir
    Path folder;

    private record Read(Optional<ResultsTable> table, List<String> errors, List<String> warnings) {
        List<ResultRow> rows() {
            assertThat(errors).isEmpty();
            return table.orElseThrow().rows();
        }

        String games() {
            return rows().stream()
                    .map(row -> row.first().text() + " " + row.second().text() + " " + shown(row.result()))
                    .collect(Collectors.joining("; "));
        }

        private static String shown(ResultRow.Result result) {
            if (result instanceof ResultRow.Played game) {
                return game.scores() + " " + game.verdict()
                        + game.shootOut().map(won -> " then " + won).orElse("");
            }
            return result instanceof ResultRow.Forfeit forfeit
                    ? "forfeit " + forfeit.byFirst() + " " + forfeit.bySecond()
                    : "unplayed";
        }
    }

    private Read read(String table, Set<String> entrants, Map<String, ?> keys) throws IOException {
        Files.writeString(folder.resolve("a.csv"), table.replace('~', '\n'));
        ReadContext reading = new ReadContext(folder.resolve("a.yaml"));
        Map<String, Object> from = new HashMap<>(keys);
        from.put("file", "a.csv");
        Fields scenario = Form.of("a scenario", ResultsTable.KEY)
                .read(Node.of(Map.of("results-from", from)), "", reading.faults())
                .orElseThrow();
        Optional<ResultsTable> read = ResultsTable.read(scenario, entrants::contains, false, reading);
        return new Read(
                read,
                reading.faults().errors().stream().map(Fault::message).toList(),
                reading.faults().warnings().stream().map(Fault::message).toList());
    }

    private Read read(String table) throws IOException {
        return read(table, ENTRANTS, Map.of());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            team,opponent,against,for~Ana,Bo,1,3 | Ana Bo [3, 1] FIRST
            opponent,team,for,against~Bo,Ana,3,1 | Bo Ana [1, 3] SECOND
            Player,Opponent,Opp score,Score~Ana,Bo,1,3 | Ana Bo [3, 1] FIRST
            Home,Away,score2,score1~Ana,Bo,1,3 | Ana Bo [3, 1] FIRST
            team2,team1,score1,score2~Bo,Ana,3,1 | Bo Ana [1, 3] SECOND
            Home,Away,Losing score,Winning score,Winner~Ana,Bo,1,3,Bo | Ana Bo [1, 3] SECOND
            Loser,Winner,Winner score,Loser score~Bo,Ana,3,1 | Bo Ana [1, 3] SECOND
            Away,Home,Result~Bo,Ana,H~Bo,Cy,D | Bo Ana [] SECOND; Bo Cy [] DRAW
            Opponent,Team,Result~Bo,Ana,W~Cy,Ana,L | Bo Ana [] SECOND; Cy Ana [] FIRST
            Home,Away,Result~Ana,Bo,Bo | Ana Bo [] SECOND
            Winner,Loser~Bo,Ana | Bo Ana [] FIRST
            White,Black,Result~Ana,Bo,½-½~Bo,Cy,-/+~Cy,Ana,* | Ana Bo [] DRAW; Bo Cy forfeit true false; Cy Ana unplayed
            White,Black,Result~Ana,Bo,1/2-1/2~Cy,Bye,1 | Ana Bo [] DRAW; Cy Bye unplayed
            Home,Away,HG,AG~Ana,Bo,NA,NA | Ana Bo unplayed
            Round,Date,Home,Away~1,2 May,Ana,Bo | Ana Bo unplayed
            Ana,Bo,,~Bo,Cy,2,0 | Ana Bo unplayed; Bo Cy [2, 0] FIRST
            Home,Away,FT,ET,P~Ana,Bo,1-1,1-2,~Bo,Cy,0-0,0-0,5-4 | Ana Bo [1, 2] SECOND; Bo Cy [0, 0] DRAW then FIRST
            Home,Away,Score,Pens~Ana,Bo,2-1,0-3~Bo,Cy,1-1,0-0 | Ana Bo [2, 1] FIRST; Bo Cy [1, 1] DRAW
            Home,Away,Score,ET,P~Ana,Bo,1-1,19:30,4 | Ana Bo [1, 1] DRAW
            """)
    void aTableIsReadAlikeWithAndWithoutAListOfEntrants(String table, String games) throws IOException {
        for (Set<String> entrants : List.of(ENTRANTS, Set.<String>of())) {
            Read read = read(table, entrants, Map.of());
            assertThat(read.games()).isEqualTo(games);
            assertThat(read.warnings()).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Home,Home age,Away,Away age~Ana,31,Bo,45 | Ana Bo [31, 45] SECOND | `Home age` and `Away age` are taken for the scores
            Home,X,Away,Y,Result~Ana,5,Bo,4,H~Bo,1,Cy,2,H | Ana Bo [] FIRST; Bo Cy [] FIRST | row 3 contradicts them
            Winner,Loser,Score~Ana,Bo,6-1 6-2~Cy,Bo,retired | Ana Bo [] FIRST; Cy Bo [] FIRST | only the winner is read
            '' | '' | is empty
            """)
    void aDoubtGetsOneWarning(String table, String games, String words) throws IOException {
        Read read = read(table);
        assertThat(read.games()).isEqualTo(games);
        assertThat(read.warnings()).singleElement().asString().contains(words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Home,Away,Score~Ana,Bo,2-Jan | into a date
            Ana,Bo,Jan-00 | into a date
            Home,Away,Score,Result~Ana,Bo,2-1,A | has the lower score
            Home,Away,Score,Pens,Winner~Ana,Bo,1-1,4-2,Bo | lost the shoot-out
            Home,Away,Winner~Ana,Bo,Cy | not one of the sides
            Home,Away,Winning score,Losing score~Ana,Bo,3,1 | no column names the winner
            Us,Them,X,Y,Z~Ana,Bo,1,2,3 | columns: {sides: [Us, Them], scores: [
            cup_name,home_name,away_name,city_name~Spring,Di,Ed,York | columns: {sides: [home_name, away_name]
            7,Ana,Bo,2,3 | columns: {sides: [2, 3], scores: [4, 5]}
            """)
    void aTableThatCannotBeUnderstoodIsRefusedWithTheCause(String table, String words) throws IOException {
        assertThat(read(table).errors()).singleElement().asString().contains(words);
    }

    @Test
    void aRoundIsANumberOrNothing() throws IOException {
        List<ResultRow> rows = read("""
                Round,Date,Home,Away,Score
                Round 3,2 May,Ana,Bo,1-0
                Round of 16,,Bo,Cy,
                """).rows();
        assertThat(rows).map(ResultRow::round).containsExactly(Optional.of(3), Optional.empty());
        assertThat(rows).map(ResultRow::date).containsExactly(Optional.of("2 May"), Optional.empty());
    }

    private static final String CUPS = """
            Exported,2031
            cup,x,y,n,n,tie 1,tie 2,Winner
            Spring,Ana,Bo,2,2,3,4,nobody
            Autumn,Di,Ed,?,1,,,
            """;

    @Test
    void namedColumnsOfTheKeptRowsAreAllThatIsRead() throws IOException {
        Read read = read(
                CUPS,
                Set.of(),
                Map.of(
                        "where",
                        Map.of("Cup", "Spring"),
                        "columns",
                        Map.of(
                                "sides",
                                List.of("x", 3),
                                "scores",
                                List.of(4, 5),
                                "shoot-out",
                                List.of("tie 1", "tie 2"))));
        assertThat(read.games()).isEqualTo("Ana Bo [2, 2] DRAW then SECOND");
    }

    @Test
    void aColumnOrAValueThatIsNotThereIsRefused() throws IOException {
        assertThat(read(
                                CUPS,
                                ENTRANTS,
                                Map.of(
                                        "where",
                                        Map.of("cup", "Sprung"),
                                        "columns",
                                        Map.of(
                                                "sides",
                                                List.of("x", "x"),
                                                "scores",
                                                List.of("n", 9),
                                                "winner",
                                                "Winer")))
                        .errors())
                .satisfiesExactlyInAnyOrder(
                        error -> assertThat(error).contains("keeps no rows", "did you mean `Spring`?"),
                        error -> assertThat(error).contains("already in `sides`"),
                        error -> assertThat(error).contains("more than one column", "4 or 5"),
                        error -> assertThat(error).contains("no column 9"),
                        error -> assertThat(error).contains("did you mean `Winner`?"));
    }

    @Test
    void onlyAPageWithRoomForEverythingShowsHowTheColumnsWereRead() throws IOException {
        ResultsTable table =
                read("team,opponent,against,for,note~Ana,Bo,1,3,wet").table().orElseThrow();
        assertThat(Page.blocks(Page.Room.TERMINAL, table::describe)).isEmpty();
        List<Block> blocks = Page.blocks(Page.Room.UNLIMITED, table::describe);
        assertThat(((Table) blocks.get(2)).rows())
                .map(row -> row.get(2))
                .containsExactly(
                        "first side", "second side", "second side's score", "first side's score", "passed over");
    }
}
