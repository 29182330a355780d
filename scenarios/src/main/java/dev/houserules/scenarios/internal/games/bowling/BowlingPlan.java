package dev.houserules.scenarios.internal.games.bowling;

import static java.util.Objects.requireNonNullElseGet;

import dev.houserules.bowling.Handicap;
import dev.houserules.bowling.League;
import dev.houserules.bowling.Season;
import dev.houserules.scenarios.internal.games.bowling.entry.GameEntry;
import dev.houserules.scenarios.internal.games.bowling.entry.Roster;
import dev.houserules.scenarios.internal.games.bowling.league.SeasonPlan;
import dev.houserules.scenarios.internal.games.bowling.odds.OddsPlan;
import dev.houserules.scenarios.internal.games.bowling.result.BowlingResult;
import dev.houserules.scenarios.internal.games.bowling.result.GameResult;
import dev.houserules.scenarios.internal.games.bowling.result.SheetDetails;
import dev.houserules.scenarios.internal.games.bowling.sheet.columns.TableLayout;
import dev.houserules.scenarios.internal.games.bowling.tournament.BowlingTournament;
import dev.houserules.scenarios.internal.games.tournament.TournamentResult;
import dev.houserules.scenarios.internal.run.plan.Plan;
import dev.houserules.scenarios.internal.run.play.PlaySettings;
import dev.houserules.scenarios.internal.run.play.Playthrough;
import dev.houserules.scenarios.internal.source.Fault;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Plays a bowling scenario. */
public record BowlingPlan(
        OddsPlan oddsPlan,
        List<GameEntry> entries,
        Roster roster,
        Handicap handicap,
        Optional<SeasonPlan> seasonPlan,
        SheetDetails details,
        Optional<BowlingTournament> tournament,
        List<TableLayout> layouts)
        implements Plan {
    @Override
    public BowlingResult replay(long seed) {
        League league = roster.league(handicap);
        List<Fault> warnings = new ArrayList<>();
        List<GameResult> games = new ArrayList<>(entries.size());
        entries.forEach(entry -> games.add(entry.play(games.size() + 1, league, oddsPlan.isAsked(), warnings::add)));
        Optional<Season> season = seasonPlan.map(plan -> plan.play(games, roster, warnings::add));
        Map<String, BowlingResult.Line> ofSeason =
                season.map(scored -> seasonLines(scored, league)).orElse(Map.of());
        Function<Collection<String>, List<BowlingResult.Line>> lines = names -> names.stream()
                .map(name -> requireNonNullElseGet(ofSeason.get(name), () -> line(name, league)))
                .toList();
        List<BowlingResult.Line> players = lines.apply(roster.players.all());
        Optional<TournamentResult> played =
                tournament.map(bracket -> bracket.play(games, season, players, seed, warnings::add));
        Set<String> bowlers = new LinkedHashSet<>(roster.players.all());
        bowlers.addAll(roster.bowlers.all());
        return new BowlingResult(
                games,
                players,
                lines.apply(roster.teams.all()),
                lines.apply(bowlers),
                season,
                details,
                played,
                layouts,
                warnings);
    }

    @Override
    public Playthrough odds(long seed, PlaySettings settings) {
        return oddsPlan.after(replay(seed));
    }

    @Override
    public Playthrough run(long seed, PlaySettings settings) {
        return oddsPlan.addedTo(replay(seed));
    }

    private BowlingResult.Line line(String name, League league) {
        return new BowlingResult.Line(
                name,
                roster.teamOf(name),
                league.handicap(name),
                league.series(name),
                handicap.averageOf(league.series(name)),
                league.stats(name),
                Optional.empty(),
                Optional.empty(),
                Optional.empty());
    }

    /** A season knows only scores, so the statistics of the balls still come from the league. */
    private Map<String, BowlingResult.Line> seasonLines(Season season, League league) {
        Map<String, BowlingResult.Line> lines = new HashMap<>();
        for (Season.Bowler bowler : season.bowlers()) {
            lines.put(
                    bowler.name(),
                    new BowlingResult.Line(
                            bowler.name(),
                            bowler.team(),
                            bowler.nextHandicap(),
                            bowler.series(),
                            handicap.averageOf(bowler.series()),
                            league.stats(bowler.name()),
                            bowler.highSeries().stream().boxed().findFirst(),
                            Optional.of(season.pointsWon(bowler.name())),
                            Optional.empty()));
        }
        for (Season.Team team : season.standings()) {
            lines.put(
                    team.name(),
                    new BowlingResult.Line(
                            team.name(),
                            Optional.empty(),
                            0,
                            team.series(),
                            handicap.averageOf(team.series()),
                            league.stats(team.name()),
                            Optional.empty(),
                            Optional.empty(),
                            Optional.of(team)));
        }
        return lines;
    }
}
