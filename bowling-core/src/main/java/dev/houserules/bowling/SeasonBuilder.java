package dev.houserules.bowling;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import dev.houserules.bowling.SeasonSheets.Cell;
import dev.houserules.bowling.SeasonSheets.Pairing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntFunction;

/** Collects the sheets of a {@link Season}, in any order. Names need not be registered first. Mutable, and not thread-safe. */
public final class SeasonBuilder {
    private final SeasonRules rules;
    private final List<Cell> cells = new ArrayList<>();
    private final Set<String> bowlers = new LinkedHashSet<>();
    private final Set<String> teams = new LinkedHashSet<>();
    private final Map<String, Integer> enteringAverages = new HashMap<>();
    private final Map<String, String> ownTeams = new HashMap<>();

    private final Map<Integer, WeekMatches> matches = new HashMap<>();

    private final List<Pairing> pairings = new ArrayList<>();
    private final List<Season.Forfeit> forfeits = new ArrayList<>();
    private final List<Season.Postponement> postponements = new ArrayList<>();
    private final List<Season.Adjustment> adjustments = new ArrayList<>();

    SeasonBuilder(SeasonRules rules) {
        this.rules = requireNonNull(rules);
    }

    /** Lists a bowler, who may never bowl. */
    public SeasonBuilder addBowler(String bowler) {
        bowlers.add(requireNonNull(bowler));
        return this;
    }

    /** Lists a team, which may never bowl. */
    public SeasonBuilder addTeam(String team) {
        teams.add(requireNonNull(team));
        return this;
    }

    /**
     * Sets the average that a bowler starts the season with.
     *
     * @throws IllegalArgumentException if it is negative
     */
    public SeasonBuilder setEnteringAverage(String bowler, int average) {
        enteringAverages.put(requireNonNull(bowler), SeasonRules.notNegative(average, "an average"));
        return addBowler(bowler);
    }

    /** Sets a bowler's own team, which gets each of the bowler's entries that names no other. */
    public SeasonBuilder addToTeam(String team, String bowler) {
        ownTeams.put(requireNonNull(bowler), requireNonNull(team));
        return addTeam(team).addBowler(bowler);
    }

    /** Adds a score, a blind or a vacancy to the game of this number in a week. An entry that is added twice counts twice. */
    public SeasonBuilder add(int week, int game, LineUpEntry entry) {
        entry.bowler().ifPresent(this::addBowler);
        entry.team().ifPresent(this::addTeam);
        cells.add(new Cell(week, game, entry));
        return this;
    }

    /**
     * Corrects an entry, which keeps its place in the line-up.
     *
     * @throws IllegalArgumentException if that game has no entry equal to the wrong one
     */
    public SeasonBuilder replace(int week, int game, LineUpEntry wrong, LineUpEntry right) {
        int index = cells.indexOf(new Cell(week, game, wrong));
        if (index < 0) {
            throw new IllegalArgumentException("game " + game + " of week " + week + " has no entry `" + wrong + "`");
        }
        add(week, game, right);
        cells.set(index, cells.remove(cells.size() - 1));
        return this;
    }

    /**
     * Has a team forfeit a game. It scores 0 and wins none of that game's points, though its bowlers' games are still their own. The
     * other team bowls that game as in a {@linkplain #addBye bye}, and the series too if every game is forfeited.
     */
    public SeasonBuilder addForfeit(int week, int game, String team) {
        forfeits.add(new Season.Forfeit(week, game, requireNonNull(team)));
        return addTeam(team);
    }

    /** Leaves a team's match out. Neither side wins or loses points, and any games that were bowled count in averages and pins. */
    public SeasonBuilder addPostponement(int week, String team) {
        postponements.add(new Season.Postponement(week, requireNonNull(team), Optional.empty()));
        return addTeam(team);
    }

    /** Adds to a team's points or pins. */
    public SeasonBuilder addAdjustment(Season.Adjustment adjustment) {
        addTeam(adjustment.team());
        adjustments.add(adjustment);
        return this;
    }

    /**
     * Has two teams play each other in a week. The higher score with handicap wins each game and the series, and a tie splits
     * the points. If one of them has no score that week, the other has a bye.
     *
     * @throws IllegalArgumentException if they are one team, or either already has another opponent or a bye that week
     */
    public SeasonBuilder addMatch(int week, String team, String opponent) {
        matchesIn(week).addMatch(team, opponent);
        pairings.add(new Pairing(week, team, opponent, null));
        return addTeam(team).addTeam(opponent);
    }

    /**
     * Has a team play for points with no opponent. It wins a game if its scratch pins reach the sum of its line-up's averages
     * less 10 each, and the series likewise.
     *
     * @throws IllegalArgumentException if it already has an opponent that week
     */
    public SeasonBuilder addBye(int week, String team) {
        matchesIn(week).addBye(team);
        pairings.add(new Pairing(week, team, null, null));
        return addTeam(team);
    }

    /**
     * Puts a team on a lane in a week, so that it meets the other team on that {@linkplain WeekMatches pair of lanes}.
     *
     * @throws IllegalArgumentException if it is on another pair that week, or two other teams are on this one
     */
    public SeasonBuilder addLane(int week, String team, int lane) {
        matchesIn(week).addPair(team, WeekMatches.pairOf(lane));
        pairings.add(new Pairing(week, team, null, lane));
        return addTeam(team);
    }

    /** Scores the season so far. What is added afterwards does not change it. */
    public Season build() {
        Map<String, RunningAverage> ofBowlers = new HashMap<>();
        Map<String, RunningAverage> ofTeams = new HashMap<>();
        for (String bowler : bowlers) {
            Integer entering = enteringAverages.get(bowler);
            ofBowlers.put(
                    bowler,
                    new RunningAverage(rules, entering == null ? OptionalInt.empty() : OptionalInt.of(entering)));
        }
        teams.forEach(team -> ofTeams.put(team, new RunningAverage(rules, OptionalInt.empty())));
        // A team's own games have an average too, which is what they must reach in a bye.
        Function<LineUpEntry, RunningAverage> averageOf = entry -> requireNonNull(
                entry.bowler().isPresent()
                        ? ofBowlers.get(entry.bowler().get())
                        : ofTeams.get(entry.team().get()));
        cells.stream()
                .filter(cell -> cell.entry().kind() == LineUpEntry.Kind.BOWLED)
                .sorted(Comparator.comparingInt(Cell::week))
                .forEachOrdered(cell -> averageOf
                        .apply(cell.entry())
                        .add(cell.week(), cell.entry().score().getAsInt()));
        List<Season.Game> games = cells.stream()
                .map(cell -> score(cell, averageOf.apply(cell.entry())))
                .collect(Lists.unmodifiable());
        Map<Integer, WeekScore> scores = new TreeMap<>();
        IntFunction<WeekScore> of = week -> scores.computeIfAbsent(week, number -> new WeekScore(number, rules));
        games.forEach(game -> of.apply(game.week()).add(game));
        forfeits.forEach(forfeit -> of.apply(forfeit.week()).forfeit(forfeit.team(), forfeit.game()));
        postponements.forEach(match -> of.apply(match.week()).postpone(match.team()));
        WeekScore.Notes notes = WeekScore.Notes.empty();
        List<Season.Week> weeks = new ArrayList<>();
        scores.forEach((week, score) -> weeks.add(score.play(matchesIn(week).opponents(), notes)));
        return new Season(
                rules,
                games,
                List.copyOf(weeks),
                teams,
                bowlers(games, ofBowlers),
                ofBowlers,
                List.copyOf(adjustments),
                notes,
                sheets());
    }

    private SeasonSheets sheets() {
        return new SeasonSheets(
                List.copyOf(bowlers),
                List.copyOf(teams),
                new HashMap<>(enteringAverages),
                new HashMap<>(ownTeams),
                List.copyOf(cells),
                List.copyOf(pairings),
                List.copyOf(forfeits),
                List.copyOf(postponements),
                List.copyOf(adjustments));
    }

    private Season.Game score(Cell cell, RunningAverage running) {
        LineUpEntry entry = cell.entry();
        boolean vacant = entry.kind() == LineUpEntry.Kind.VACANCY;
        int average = vacant ? rules.vacancy() : running.forWeek(cell.week());
        return new Season.Game(
                cell.week(),
                cell.number(),
                entry.kind(),
                entry.bowler(),
                entry.team().isPresent() ? entry.team() : entry.bowler().map(ownTeams::get),
                entry.score().orElse(vacant ? average : Math.max(0, average - rules.blindLess())),
                average,
                vacant || entry.bowler().isPresent() ? rules.handicap().forAverage(average) : 0);
    }

    private List<Season.Bowler> bowlers(List<Season.Game> games, Map<String, RunningAverage> averages) {
        Map<Optional<String>, List<Season.Game>> byBowler = games.stream().collect(groupingBy(Season.Game::bowler));
        return bowlers.stream()
                .map(name -> {
                    List<Season.Game> own = byBowler.getOrDefault(Optional.of(name), List.of());
                    int nextAverage = requireNonNull(averages.get(name)).forComingWeek();
                    return new Season.Bowler(
                            name,
                            ownTeams.containsKey(name) ? Optional.of(ownTeams.get(name)) : usualTeam(own),
                            own.stream()
                                    .filter(game -> game.kind() == LineUpEntry.Kind.BOWLED)
                                    .sorted(Comparator.comparingInt(Season.Game::week)
                                            .thenComparingInt(Season.Game::number))
                                    .collect(Lists.unmodifiable()),
                            nextAverage,
                            rules.handicap().forAverage(nextAverage));
                })
                .collect(Lists.unmodifiable());
    }

    private static Optional<String> usualTeam(List<Season.Game> games) {
        Map<String, Integer> counts = new LinkedHashMap<>();
        games.forEach(game -> game.team().ifPresent(team -> counts.merge(team, 1, Integer::sum)));
        return counts.entrySet().stream().max(Map.Entry.comparingByValue()).map(Map.Entry::getKey);
    }

    private WeekMatches matchesIn(int week) {
        return matches.computeIfAbsent(week, WeekMatches::of);
    }
}
