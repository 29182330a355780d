package dev.houserules.cli.console;

import static com.google.common.base.Preconditions.checkArgument;

import dev.houserules.bowling.BowlerModel;
import dev.houserules.bowling.BowlingGame;
import dev.houserules.bowling.Notation;
import dev.houserules.bowling.RuleSet;
import dev.houserules.bowling.SimulatedBowler;
import dev.houserules.chance.Chance;
import dev.houserules.cli.io.SaveFile;
import dev.houserules.scenarios.BowlingSession;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** {@code scenario play bowling}. */
public final class BowlingAlley {
    private static final String HINT =
            "Type the pins felled, X, /, - or F; or those left standing, as in 7-10 or leave 7.\nAlso: undo, fix, help, quit.";
    private static final String HELP = """
            7        seven pins fell
            X  /     a strike, a spare
            -  F     a miss, a foul
            7-10     pins 7 and 10 are left standing
            leave 7  only pin 7 is left standing
            undo     takes back the last typed ball or fix
            fix      corrects a frame and keeps the later ones, as in fix Ana 3 7/""";
    private static final Pattern LEAVE = Pattern.compile("(?i)leave *+(.+)|\\.|\\d+-\\d[-\\d]*");

    /** A player without a simulated bowler types their own balls. */
    private record Player(String name, Optional<SimulatedBowler> bowler, Optional<Integer> average) {}

    private final Dialogue dialogue;
    private final long seed;
    private final SaveFile save;
    private final boolean asksAverages;
    private final List<Player> players = new ArrayList<>();

    /** Everyone's games before each typed ball or fix: undo goes back to the last, past any simulated ones. */
    private final Deque<List<BowlingGame>> history = new ArrayDeque<>();

    private List<BowlingGame> games = List.of();
    private Optional<LiveOdds> odds = Optional.empty();

    /** Someone who opens a save may well expect it to be kept up to date. */
    private boolean isResumedUnsaved;

    public BowlingAlley(Dialogue dialogue, long seed, SaveFile save, boolean asksAverages) {
        this.dialogue = dialogue;
        this.seed = seed;
        this.save = save;
        this.asksAverages = asksAverages;
    }

    /** Goes on with the games of a session, or asks who is playing if it has none. */
    public void play(BowlingSession start) {
        dialogue.animate(PinDeck.opening(), 55);
        dialogue.clear();
        setUp(start);
        isResumedUnsaved = !start.players().isEmpty() && !save.isWanted();
        do {
            for (OptionalInt turn = turn(); turn.isPresent(); turn = turn()) {
                takeTurn(turn.getAsInt());
                save.keep(this::toYaml);
            }
            showSheets();
            dialogue.say("");
            dialogue.proclaim(verdict());
        } while (changesTheEnd());
    }

    private void setUp(BowlingSession start) {
        AlleyQuestions questions = new AlleyQuestions(dialogue);
        dialogue.say("Welcome to the alley. Type help or quit at any time.");
        List<String> names = start.players();
        games = start.games();
        if (names.isEmpty()) {
            names = questions.names();
            games = Collections.nCopies(names.size(), BowlingGame.start(questions.rules()));
        }
        for (int i = 0; i < names.size(); i++) {
            // A simulated bowler records every leave, so any other game was typed.
            boolean mayBeSimulated = !games.get(i).isComplete()
                    && games.get(i).balls().stream()
                            .allMatch(ball -> ball.leave().isPresent());
            String name = names.get(i);
            Optional<SimulatedBowler> bowler = mayBeSimulated ? questions.bowler(name) : Optional.empty();
            Optional<Integer> average = start.average(name).stream().boxed().findFirst();
            if (asksAverages && bowler.isEmpty() && average.isEmpty()) {
                average = questions.average(name, games.get(i).rules());
            }
            players.add(new Player(name, bowler, average));
        }
        if (asksAverages || players.stream().anyMatch(player -> player.average.isPresent())) {
            startOdds();
        }
    }

    /** Finds the simulated bowlers' averages. There are odds only if every other player has given one. */
    private void startOdds() {
        List<BowlerModel> models = new ArrayList<>();
        for (int i = 0; i < players.size(); i++) {
            Player player = players.get(i);
            RuleSet rules = games.get(i).rules();
            Optional<Integer> average = player.bowler
                    .map(bowler -> LiveOdds.averageOf(bowler, rules))
                    .or(player::average);
            players.set(i, new Player(player.name, player.bowler, average));
            average.ifPresent(pins -> models.add(BowlerModel.of(rules, pins)));
        }
        if (models.size() == players.size()) {
            odds = Optional.of(new LiveOdds(players.stream().map(Player::name).toList(), models));
        }
    }

    /** Who bowls next: the first player among those in the earliest frame. Empty when all have finished. */
    private OptionalInt turn() {
        return IntStream.range(0, games.size())
                .filter(i -> !games.get(i).isComplete())
                .reduce((best, i) ->
                        games.get(i).currentFrame() < games.get(best).currentFrame() ? i : best);
    }

    private void takeTurn(int index) {
        Player player = players.get(index);
        BowlingGame game = games.get(index);
        showSheets();
        if (odds.isPresent() || asksAverages) {
            dialogue.say(odds.map(live -> live.line(games)).orElse("There are no odds without everyone's average."));
        }
        dialogue.say("");
        PinDeck.picture(game).forEach(dialogue::say);
        dialogue.say("");
        String situation = player.name + ", frame " + game.currentFrame() + ", " + Collections.max(game.legalCounts())
                + " standing";
        if (player.bowler.isPresent()) {
            dialogue.say(situation + " …");
            dialogue.pause(450);
            // Each ball has draws of its own, so it is bowled the same way again after an undo.
            Chance chance = Chance.seeded(seed).fork(index).fork(game.balls().size());
            replace(index, player.bowler.get().bowl(game, chance::nextLong));
            return;
        }
        HINT.lines().forEach(dialogue::say);
        Optional<Runnable> move = Optional.empty();
        while (move.isEmpty()) {
            move = dialogue.ask(
                    situation + ":",
                    HELP,
                    List.of("undo", "fix", "quit"),
                    answer -> correction(answer).orElseGet(() -> ball(index, answer)));
        }
        move.get().run();
    }

    /** An undo or a fix; empty for any other answer. */
    private Optional<Runnable> correction(String answer) {
        if (answer.equalsIgnoreCase("undo") || answer.equalsIgnoreCase("u")) {
            checkArgument(!history.isEmpty(), "There is no typed ball to undo.");
            return Optional.of(() -> games = history.pop());
        }
        return FrameFix.isAskedFor(answer) ? Optional.of(fix(answer)) : Optional.empty();
    }

    private Runnable ball(int index, String answer) {
        BowlingGame game = games.get(index);
        Matcher leave = LEAVE.matcher(answer);
        BowlingGame after = leave.matches()
                ? Notation.LEAVES.append(game, Objects.requireNonNullElse(leave.group(1), answer))
                : Notation.ROLLS.append(game, answer);
        checkArgument(after.balls().size() == game.balls().size() + 1, "One ball at a time, please.");
        return change(index, after);
    }

    private Runnable fix(String answer) {
        FrameFix fix = FrameFix.parse(answer, players.stream().map(Player::name).toList());
        Player player = players.get(fix.player());
        checkArgument(player.bowler.isEmpty(), "%s's balls are simulated, so they cannot be fixed.", player.name);
        return change(fix.player(), fix.applyTo(games.get(fix.player())));
    }

    private Runnable change(int index, BowlingGame after) {
        return () -> {
            history.push(games);
            replace(index, after);
        };
    }

    /** The last ball of a game can be mistyped like any other. */
    private boolean changesTheEnd() {
        if (players.stream().allMatch(player -> player.bowler.isPresent())) {
            return false;
        }
        Optional<Runnable> change = dialogue.<Optional<Runnable>>ask(
                        "Press Enter to finish, or type undo or fix:",
                        "The game is over. undo takes back the last typed ball, and fix Ana 3 7/ corrects a frame; Enter finishes.",
                        List.of("undo", "fix"),
                        this::correction)
                .flatMap(asked -> asked);
        change.ifPresent(move -> {
            move.run();
            save.keep(this::toYaml);
        });
        return change.isPresent();
    }

    private void replace(int index, BowlingGame game) {
        games = new ArrayList<>(games);
        games.set(index, game);
    }

    private void showSheets() {
        dialogue.clear();
        for (int i = 0; i < games.size(); i++) {
            RuleSet rules = games.get(i).rules();
            dialogue.showSheet(players.get(i).name + (RuleSet.all().contains(rules) ? "" : ", " + rules), games.get(i));
        }
        if (isResumedUnsaved) {
            dialogue.say("New balls are not being saved. To keep them, start with --save NEW-FILE.");
        }
    }

    private String verdict() {
        int best = games.stream().mapToInt(BowlingGame::maxPossible).max().orElseThrow();
        List<String> winners = IntStream.range(0, games.size())
                .filter(i -> games.get(i).maxPossible() == best)
                .mapToObj(i -> players.get(i).name)
                .toList();
        return String.join(" and ", winners)
                + (games.size() == 1 ? " bowls " : winners.size() == 1 ? " wins with " : " tie with ") + best + "!";
    }

    private String toYaml() {
        BowlingSession session = BowlingSession.start();
        for (int i = 0; i < games.size(); i++) {
            session = session.withGame(players.get(i).name, games.get(i));
        }
        for (Player player : players) {
            if (player.average.isPresent()) {
                session = session.withAverage(player.name, player.average.get());
            }
        }
        return session.toYaml();
    }
}
