package dev.houserules.bowling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.tuple;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SeasonTest {
    private static final SeasonRules SCRATCH = SeasonRules.of(Handicap.NONE);

    @Test
    void anAverageIsTheFirstOfTheFourThatApplies() {
        Season season = Season.builder(SCRATCH.withEnteringFor(2))
                .setEnteringAverage("Ana", 150)
                .add(1, 1, LineUpEntry.bowled("Ana", 100))
                .add(2, 1, LineUpEntry.bowled("Ana", 103))
                .add(1, 1, LineUpEntry.blind("Bo"))
                .add(2, 1, LineUpEntry.bowled("Bo", 180))
                .build();
        assertThat(IntStream.of(1, 2, 3).map(week -> season.average("Ana", week)))
                .containsExactly(150, 150, 101);
        assertThat(IntStream.of(1, 2, 3).map(week -> season.average("Bo", week)))
                .containsExactly(120, 180, 180);
    }

    @Test
    void aBlindNeverScoresBelowZero() {
        Season season = Season.builder(SCRATCH)
                .setEnteringAverage("Ana", 4)
                .add(1, 1, LineUpEntry.blind("Ana"))
                .build();
        assertThat(season.games().get(0).score()).isZero();
    }

    @Test
    void aByeAllowsTenPinsABowlerWhateverABlindLoses() {
        Season season = Season.builder(SCRATCH.withBlindLess(30))
                .setEnteringAverage("Ana", 150)
                .addToTeam("Reds", "Ana")
                .addBye(1, "Reds")
                .add(1, 1, LineUpEntry.bowled("Ana", 140))
                .add(1, 2, LineUpEntry.bowled("Ana", 139))
                .build();
        assertThat(season.standings())
                .map(Season.Team::pointsWon, Season.Team::pointsLost)
                .containsExactly(tuple(1.0, 2.0));
    }

    @Test
    void teamsLevelOnPointsAndPinsShareAPlace() {
        Season season = Season.builder(SCRATCH)
                .addMatch(1, "A", "B")
                .addMatch(1, "C", "D")
                .add(1, 1, LineUpEntry.teamGame("C", 400))
                .add(1, 1, LineUpEntry.teamGame("D", 400))
                .add(1, 1, LineUpEntry.teamGame("A", 500))
                .add(1, 1, LineUpEntry.teamGame("B", 500))
                .build();
        assertThat(season.standings())
                .map(Season.Team::name, Season.Team::place)
                .containsExactly(tuple("A", 1), tuple("B", 1), tuple("C", 3), tuple("D", 3));
    }

    @Test
    void aRefusedMatchChangesNothing() {
        SeasonBuilder builder = Season.builder(SCRATCH).addMatch(1, "A", "B").add(1, 1, LineUpEntry.teamGame("C", 400));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> builder.addMatch(1, "C", "B"))
                .withMessage("B already plays A in week 1");
        assertThat(builder.build().standings()).allMatch(team -> team.pointsWon() + team.pointsLost() == 0);
    }

    /** A negative score is left to the rules. */
    private record Cell(int week, int game, int team, int bowler, LineUpEntry.Kind kind, int score) {}

    /** The rules once more, as slowly and plainly as they can be put. Points are counted in halves. */
    private record Model(SeasonRules rules, List<Cell> cells) {
        static int entering(int bowler) {
            return bowler % 2 == 0 ? 100 + bowler : -1;
        }

        int[] bowled(int bowler, int from, int to) {
            return cells.stream()
                    .filter(cell -> cell.kind == LineUpEntry.Kind.BOWLED
                            && cell.bowler == bowler
                            && cell.week >= from
                            && cell.week <= to)
                    .mapToInt(Cell::score)
                    .toArray();
        }

        int average(int bowler, int week) {
            int[] earlier = bowled(bowler, 1, week - 1);
            if (entering(bowler) >= 0 && earlier.length < rules.enteringFor()) {
                return entering(bowler);
            }
            int[] scores = earlier.length > 0 ? earlier : bowled(bowler, week, week);
            return scores.length > 0 ? IntStream.of(scores).sum() / scores.length : rules.vacancy();
        }

        int average(Cell cell) {
            return cell.kind == LineUpEntry.Kind.VACANCY ? rules.vacancy() : average(cell.bowler, cell.week);
        }

        int scratch(Cell cell) {
            if (cell.score >= 0) {
                return cell.score;
            }
            return cell.kind == LineUpEntry.Kind.VACANCY
                    ? rules.vacancy()
                    : Math.max(0, average(cell) - rules.blindLess());
        }

        int withHandicap(Cell cell) {
            return scratch(cell) + rules.handicap().forAverage(average(cell));
        }

        /** Game 0 stands for the series. */
        List<Cell> lineUp(int week, int game, int team) {
            return cells.stream()
                    .filter(cell -> cell.week == week && cell.team == team && (game == 0 || cell.game == game))
                    .toList();
        }

        int halves(int week, int game, int team) {
            List<Cell> own = lineUp(week, game, team);
            int other = opponent(week, team);
            if (other == team) {
                return own.stream()
                                        .mapToInt(cell -> scratch(cell) - average(cell) + 10)
                                        .sum()
                                >= 0
                        ? 2
                        : 0;
            }
            return 1
                    + Integer.signum(own.stream().mapToInt(this::withHandicap).sum()
                            - lineUp(week, game, other).stream()
                                    .mapToInt(this::withHandicap)
                                    .sum());
        }

        /** Of three teams, the one that would play itself has the bye. */
        static int opponent(int week, int team) {
            return Math.floorMod(week - team, 3);
        }
    }

    @Property(tries = 200, seed = "15")
    void aSeasonAgreesWithAPlainStatementOfItsRules(@ForAll long seed) {
        Random random = new Random(seed);
        SeasonRules rules = SeasonRules.of(Handicap.of(110, 90).withNegatives(random.nextBoolean()))
                .withEnteringFor(random.nextInt(6))
                .withBlindLess(random.nextInt(15))
                .withVacancy(95 + random.nextInt(10))
                .withPoints(random.nextInt(3), random.nextInt(4));
        Model model = new Model(rules, randomCells(random));
        Season season = build(model);
        for (Season.Team standing : season.standings()) {
            int team = Integer.parseInt(standing.name());
            int halves = 0;
            for (int week = 1; week <= 4; week++) {
                halves += rules.gamePoints() * (model.halves(week, 1, team) + model.halves(week, 2, team))
                        + rules.seriesPoints() * model.halves(week, 0, team);
            }
            assertThat(standing.pointsWon()).isEqualTo(halves / 2.0);
            assertThat(standing.pointsWon() + standing.pointsLost())
                    .isEqualTo(4.0 * (2 * rules.gamePoints() + rules.seriesPoints()));
            assertThat(standing.series().totalWithHandicap())
                    .isEqualTo(model.cells.stream()
                            .filter(cell -> cell.team == team)
                            .mapToInt(model::withHandicap)
                            .sum());
            assertThat(standing.place())
                    .isEqualTo(1
                            + season.standings().stream()
                                    .filter(other -> other.pointsWon() > standing.pointsWon()
                                            || (other.pointsWon() == standing.pointsWon()
                                                    && other.series().totalWithHandicap()
                                                            > standing.series().totalWithHandicap()))
                                    .count());
        }
        for (Season.Bowler line : season.bowlers()) {
            int bowler = Integer.parseInt(line.name());
            assertThat(line.games())
                    .map(Season.Game::score)
                    .containsExactlyInAnyOrderElementsOf(
                            IntStream.of(model.bowled(bowler, 1, 4)).boxed().toList());
            assertThat(line.nextHandicap()).isEqualTo(rules.handicap().forAverage(model.average(bowler, 5)));
            assertThat(line.highSeries().orElse(0))
                    .isEqualTo(IntStream.rangeClosed(1, 4)
                            .map(week -> IntStream.of(model.bowled(bowler, week, week))
                                    .sum())
                            .max()
                            .orElseThrow());
        }
    }

    /** Scores are close together so that ties are common, and anyone may bowl for any team. */
    private static List<Cell> randomCells(Random random) {
        List<Cell> cells = new ArrayList<>();
        for (int week = 1; week <= 4; week++) {
            for (int game = 1; game <= 2; game++) {
                for (int team = 0; team < 3; team++) {
                    for (int places = 1 + random.nextInt(2); places > 0; places--) {
                        LineUpEntry.Kind kind = random.nextInt(3) > 0
                                ? LineUpEntry.Kind.BOWLED
                                : random.nextBoolean() ? LineUpEntry.Kind.BLIND : LineUpEntry.Kind.VACANCY;
                        boolean given = kind == LineUpEntry.Kind.BOWLED || random.nextBoolean();
                        cells.add(new Cell(
                                week, game, team, random.nextInt(8), kind, given ? 90 + random.nextInt(20) : -1));
                    }
                }
            }
        }
        Collections.shuffle(cells, random);
        return cells;
    }

    private static Season build(Model model) {
        SeasonBuilder builder = Season.builder(model.rules);
        IntStream.range(0, 8)
                .filter(bowler -> Model.entering(bowler) >= 0)
                .forEach(bowler -> builder.setEnteringAverage("" + bowler, Model.entering(bowler)));
        for (Cell cell : model.cells) {
            String team = "" + cell.team;
            LineUpEntry entry = switch (cell.kind) {
                case BOWLED -> LineUpEntry.bowled("" + cell.bowler, cell.score);
                case BLIND -> LineUpEntry.blind("" + cell.bowler);
                case VACANCY -> LineUpEntry.vacancy(team);
            };
            builder.add(cell.week, cell.game, (cell.score < 0 ? entry : entry.withScore(cell.score)).withTeam(team));
            int other = Model.opponent(cell.week, cell.team);
            if (other == cell.team) {
                builder.addBye(cell.week, team);
            } else {
                builder.addMatch(cell.week, team, "" + other);
            }
        }
        return builder.build();
    }

    @Test
    void seasonsAreEqualIfEverythingThatTheyAnswerIs() {
        SeasonBuilder builder = Season.builder(SCRATCH.withEnteringFor(0)).add(1, 1, LineUpEntry.bowled("Ana", 150));
        Season season = builder.build();
        assertThat(season).isEqualTo(builder.build()).hasSameHashCodeAs(builder.build());
        assertThat(season)
                .isNotEqualTo(builder.add(1, 2, LineUpEntry.blind("Ana")).build());
    }

    @Test
    void theNextAverageIsTheEnteringOneUntilEnoughGamesAreBowled() {
        SeasonBuilder builder = Season.builder(SCRATCH.withEnteringFor(2))
                .setEnteringAverage("Ana", 150)
                .add(1, 1, LineUpEntry.bowled("Ana", 100));
        assertThat(builder.build().bowlers().get(0).nextAverage()).isEqualTo(150);
        builder.add(1, 2, LineUpEntry.bowled("Ana", 103));
        assertThat(builder.build().bowlers().get(0).nextAverage()).isEqualTo(101);
    }
}
