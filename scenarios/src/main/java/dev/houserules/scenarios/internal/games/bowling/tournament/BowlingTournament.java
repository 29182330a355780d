package dev.houserules.scenarios.internal.games.bowling.tournament;

import dev.houserules.bowling.RuleSet;
import dev.houserules.bowling.Season;
import dev.houserules.brackets.Fixture;
import dev.houserules.brackets.Match;
import dev.houserules.brackets.Seeding;
import dev.houserules.brackets.Tournament;
import dev.houserules.brackets.TournamentFormat;
import dev.houserules.brackets.TournamentStateException;
import dev.houserules.chance.Chance;
import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.games.bowling.entry.BowlingKeys;
import dev.houserules.scenarios.internal.games.bowling.entry.DateOrder;
import dev.houserules.scenarios.internal.games.bowling.entry.GameTable;
import dev.houserules.scenarios.internal.games.bowling.entry.NumberedGame;
import dev.houserules.scenarios.internal.games.bowling.entry.Roster;
import dev.houserules.scenarios.internal.games.bowling.entry.SheetLine;
import dev.houserules.scenarios.internal.games.bowling.entry.WeekNumbers;
import dev.houserules.scenarios.internal.games.bowling.result.BowlingResult;
import dev.houserules.scenarios.internal.games.bowling.result.GameResult;
import dev.houserules.scenarios.internal.games.tournament.MatchKeys;
import dev.houserules.scenarios.internal.games.tournament.TournamentKeys;
import dev.houserules.scenarios.internal.games.tournament.TournamentResult;
import dev.houserules.scenarios.internal.run.plan.ReadContext;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Phrases;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * The tournament of a bowling scenario.
 *
 * @param top how many players qualify, if the standings choose the entrants
 * @param ownGames the games of its own table, which it uses in place of the scenario's
 * @param numbers the numbers of the scenario's games, for when it has no season
 */
public record BowlingTournament(
        TournamentKeys.Rules rules,
        MatchReferee.GameChoice choice,
        Optional<Integer> top,
        Optional<TournamentGames> ownGames,
        List<NumberedGame> numbers) {
    public static final Key<Fields> KEY =
            Key.of("tournament", BowlingTournamentKeys.FORM, "Matches decided by the games that were bowled.");

    public static Optional<BowlingTournament> read(
            Fields scenario, List<SheetLine> lines, Roster roster, ReadContext reading) {
        return scenario.get(KEY)
                .map(fields ->
                        read(fields, scenario.get(BowlingKeys.RULES).orElse(RuleSet.TEN_PIN), lines, roster, reading));
    }

    private static BowlingTournament read(
            Fields fields, RuleSet ruleSet, List<SheetLine> lines, Roster roster, ReadContext reading) {
        Faults faults = reading.faults();
        Optional<TournamentGames> ownGames = fields.get(BowlingTournamentKeys.GAMES_FROM)
                .flatMap(keys -> GameTable.read(keys, ruleSet, roster, reading))
                .map(table -> TournamentGames.read(table, ruleSet, roster, faults));
        MatchReferee.GameChoice choice =
                fields.get(BowlingTournamentKeys.GAMES).orElse(MatchReferee.GameChoice.NEXT_UNUSED);
        Optional<Node> bestOf = fields.has(TournamentKeys.BEST_OF)
                ? Optional.of(fields.keyAt(TournamentKeys.BEST_OF))
                : MatchKeys.longerFinal(fields);
        if (choice == MatchReferee.GameChoice.BY_ROUND && bestOf.isPresent()) {
            faults.add(
                    bestOf.get(),
                    Fault.BAD_VALUE,
                    "`games: by-round` gives each match one game, so it cannot have `best-of`");
        }
        Optional<BowlingTournamentKeys.Entrants> given = fields.get(BowlingTournamentKeys.ENTRANTS);
        Optional<Integer> top = given.flatMap(BowlingTournamentKeys.Entrants::top);
        List<String> entrants = roster.players.all();
        if (top.isPresent()) {
            if (top.get() > entrants.size() && faults.isEmpty()) {
                faults.add(
                        fields.at(BowlingTournamentKeys.ENTRANTS),
                        Fault.BAD_VALUE,
                        "cannot take the top " + top.get() + " of " + Phrases.count(entrants.size(), "player"));
            }
            // These are placeholders: who the top players are is not known until the games are scored.
            entrants = entrants.stream().limit(top.get()).toList();
        } else if (given.isPresent()) {
            entrants = TournamentKeys.resolve(given.get().listed(), roster.everyone, faults);
        }
        return new BowlingTournament(
                TournamentKeys.read(
                        fields,
                        BowlingTournamentKeys.ENTRANTS,
                        entrants,
                        top.isPresent() ? Seeding.RANKED : Seeding.LISTED,
                        roster.everyone,
                        reading.scope()),
                choice,
                top,
                ownGames,
                NumberedGame.of(
                        choice == MatchReferee.GameChoice.BY_ROUND ? ofLastWeek(lines, faults) : lines, roster));
    }

    /** A table's weeks or dates say which night is the last, even with no {@code league} block to check them. */
    private static List<SheetLine> ofLastWeek(List<SheetLine> lines, Faults faults) {
        if (!lines.stream().allMatch(SheetLine::isRow)) {
            return lines;
        }
        Faults ofWeeks = new Faults();
        int[] weeks = new WeekNumbers(ofWeeks)
                .ofTable(lines.stream().map(SheetLine::written).toList());
        ofWeeks.warnings().stream()
                .filter(warning -> warning.text().equals(DateOrder.BACKWARDS))
                .forEach(warning -> faults.warnOnce(warning.at(), warning.text()));
        int last = IntStream.range(0, weeks.length)
                .filter(i -> lines.get(i).entry().isPresent())
                .map(i -> weeks[i])
                .max()
                .orElse(0);
        return IntStream.range(0, weeks.length)
                .filter(i -> weeks[i] == last)
                .mapToObj(lines::get)
                .toList();
    }

    public TournamentResult play(
            List<GameResult> games,
            Optional<Season> season,
            List<BowlingResult.Line> players,
            long seed,
            Consumer<Fault> warnings) {
        Chance chance = Chance.seeded(seed);
        List<String> entrants =
                top.map(count -> qualifiers(players, count, warnings)).orElse(rules.entrants());
        TournamentKeys.Rules entered = new TournamentKeys.Rules(rules.at(), rules.format(), rules.shuffled(), entrants);
        MatchReferee referee = new MatchReferee(
                entered,
                choice,
                ownGames.map(own -> own.play(season, players, warnings))
                        .or(() -> season.map(EntrantScores::of))
                        .orElseGet(() -> EntrantScores.of(games, numbers)));
        Tournament<String> tournament = entered.start(chance);
        Optional<Fault> stop = playOut(tournament, referee);
        List<String> winners = tournament.winners();
        return new TournamentResult(
                rules.format(),
                Optional.of(tournament),
                stop.isPresent()
                        ? Optional.empty()
                        : Optional.of(winners.get(chance.fork("lot").below(winners.size()))),
                stop);
    }

    /** Best first. Those level on pins stay in the order of the file. */
    private List<String> qualifiers(List<BowlingResult.Line> players, int count, Consumer<Fault> warnings) {
        List<BowlingResult.Line> ranked =
                players.stream().sorted(BowlingResult.Line.MOST_PINS_FIRST).toList();
        if (ranked.size() > count
                && BowlingResult.Line.MOST_PINS_FIRST.compare(ranked.get(count - 1), ranked.get(count)) == 0) {
            warnings.accept(new Fault(
                    rules.at(),
                    Fault.WARNING,
                    ranked.get(count - 1).name() + " and " + ranked.get(count).name()
                            + " are level for the last place in the tournament, which goes to "
                            + ranked.get(count - 1).name() + ", who is listed earlier"));
        }
        return ranked.stream().limit(count).map(BowlingResult.Line::name).toList();
    }

    /** Returns what stopped it, if anything did. */
    private Optional<Fault> playOut(Tournament<String> tournament, MatchReferee referee) {
        Optional<Fault> stop = attempt(() -> tournament.playOut(referee::decide));
        tournament.next().ifPresent(stuck -> playAround(stuck.fixture(), tournament, referee));
        return stop;
    }

    /** Plays the later matches that do not depend on one that is stuck. In a round robin, later rounds would take its games. */
    private void playAround(Fixture stuck, Tournament<String> tournament, MatchReferee referee) {
        boolean roundRobin = rules.format().kind() == TournamentFormat.Kind.ROUND_ROBIN;
        List<Fixture> fixtures = tournament.bracket().fixtures();
        for (Fixture later : fixtures.subList(stuck.index() + 1, fixtures.size())) {
            if (!roundRobin || later.round() == stuck.round()) {
                tournament
                        .match(later.index())
                        .ifPresent(match -> attempt(() -> {
                            Match<String> played = match;
                            while (!played.isComplete()) {
                                played = tournament.record(played, referee.decide(played));
                            }
                        }));
            }
        }
    }

    private Optional<Fault> attempt(Runnable playing) {
        try {
            playing.run();
            return Optional.empty();
        } catch (FaultException e) {
            return Optional.of(e.fault());
        } catch (TournamentStateException endlessTie) {
            return Optional.of(new Fault(rules.at(), "too-long", String.valueOf(endlessTie.getMessage())));
        }
    }
}
