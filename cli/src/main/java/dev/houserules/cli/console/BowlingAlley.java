package dev.houserules.cli.console;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Splitter;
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
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** {@code scenario play bowling}. */
public final class BowlingAlley {
    private static final String HINT =
            "Type the pins felled, X, /, - or F; or those left standing, as in 7-10 or leave 7.\nAlso: undo, help, quit.";
    private static final String HELP = """
            7        seven pins fell
            X  /     a strike, a spare
            -  F     a miss, a foul
            7-10     pins 7 and 10 are left standing
            leave 7  only pin 7 is left standing
            undo     takes back the last typed ball""";
    private static final Pattern LEAVE = Pattern.compile("(?i)leave *(.+)|\\.|\\d+-\\d[-\\d]*");

    /** A player without a simulated bowler types their own balls. */
    private record Player(String name, Optional<SimulatedBowler> bowler) {}

    private final Dialogue dialogue;
    private final long seed;
    private final SaveFile save;
    private final List<Player> players = new ArrayList<>();

    /** Everyone's games before each typed ball: undo goes back to the last, past any simulated ones. */
    private final Deque<List<BowlingGame>> history = new ArrayDeque<>();

    private List<BowlingGame> games = List.of();

    public BowlingAlley(Dialogue dialogue, long seed, SaveFile save) {
        this.dialogue = dialogue;
        this.seed = seed;
        this.save = save;
    }

    public void play() {
        dialogue.animate(PinDeck.opening(), 55);
        dialogue.clear();
        setUp();
        do {
            for (OptionalInt turn = turn(); turn.isPresent(); turn = turn()) {
                takeTurn(turn.getAsInt());
                save.keep(this::toYaml);
            }
            showSheets();
            dialogue.say("");
            dialogue.proclaim(verdict());
        } while (undoesTheEnd());
    }

    private void setUp() {
        dialogue.say("Welcome to the alley. Type help or quit at any time.");
        List<String> names = new ArrayList<>();
        while (true) {
            Optional<List<String>> more = dialogue.ask(
                    names.isEmpty() ? "Who is playing? (names, parted by commas)" : "Anyone else? (Enter if not)",
                    "Type one name or several, as in Ana, Ben. Once everyone is in, press Enter alone.",
                    List.of(),
                    answer -> {
                        List<String> all = new ArrayList<>(names);
                        Splitter.on(',')
                                .trimResults()
                                .omitEmptyStrings()
                                .split(answer)
                                .forEach(name -> all.add(Dialogue.newName(name, all)));
                        return all.subList(names.size(), all.size());
                    });
            if (more.isEmpty() && !names.isEmpty()) {
                break;
            }
            more.ifPresent(names::addAll);
        }
        RuleSet rules = dialogue.choose("Which rules? (Enter for ten-pin)", RuleSet.all(), RuleSet::name)
                .orElse(RuleSet.TEN_PIN);
        List<Optional<SimulatedBowler>> ways = Stream.concat(
                        Stream.of(Optional.<SimulatedBowler>empty()),
                        SimulatedBowler.all().stream().map(Optional::of))
                .toList();
        for (String name : names) {
            players.add(new Player(
                    name,
                    dialogue.choose(
                                    "Are " + name + "'s balls typed, or simulated at a skill? (Enter for typed)",
                                    ways,
                                    way -> way.map(SimulatedBowler::name).orElse("typed"))
                            .flatMap(way -> way)));
        }
        games = Collections.nCopies(players.size(), BowlingGame.start(rules));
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
            move = dialogue.ask(situation + ":", HELP, List.of("undo", "quit"), answer -> move(index, answer));
        }
        move.get().run();
    }

    private Runnable move(int index, String answer) {
        if (answer.equalsIgnoreCase("undo") || answer.equalsIgnoreCase("u")) {
            checkArgument(!history.isEmpty(), "There is no typed ball to undo.");
            return () -> games = history.pop();
        }
        BowlingGame game = games.get(index);
        Matcher leave = LEAVE.matcher(answer);
        BowlingGame after = leave.matches()
                ? Notation.LEAVES.append(game, Objects.requireNonNullElse(leave.group(1), answer))
                : Notation.ROLLS.append(game, answer);
        checkArgument(after.balls().size() == game.balls().size() + 1, "One ball at a time, please.");
        return () -> {
            history.push(games);
            replace(index, after);
        };
    }

    /** The last ball of a game can be mistyped like any other. */
    private boolean undoesTheEnd() {
        if (history.isEmpty()
                || !dialogue.ask(
                                "Press Enter to finish, or type undo:",
                                "The game is over. undo takes back the last typed ball; Enter finishes.",
                                List.of("undo"))
                        .toLowerCase(Locale.ROOT)
                        .matches("u|undo")) {
            return false;
        }
        games = history.pop();
        save.keep(this::toYaml);
        return true;
    }

    private void replace(int index, BowlingGame game) {
        games = new ArrayList<>(games);
        games.set(index, game);
    }

    private void showSheets() {
        dialogue.clear();
        for (int i = 0; i < games.size(); i++) {
            dialogue.showSheet(players.get(i).name, games.get(i));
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
        return session.toYaml();
    }
}
