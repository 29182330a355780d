package dev.houserules.cli.arcade;

import dev.houserules.chance.Chance;
import dev.houserules.cli.io.SaveFile;
import dev.houserules.cli.io.Streams;
import dev.houserules.cli.io.Yaml;
import dev.houserules.dodger.Flight;
import dev.houserules.dodger.FlightPlan;
import dev.houserules.dodger.Keys;
import dev.houserules.dodger.Pilot;
import dev.houserules.scenarios.internal.dodger.Inputs;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/** Games flown by the player, each on the next seed, and each kept as a run of the saved scenario. */
public final class LiveGames implements Program {
    private final ChosenDifficulty difficulty;
    private final long firstSeed;
    private final HighScore highScore;
    private final SaveFile save;
    private final Streams streams;
    private final List<Object> runs = new ArrayList<>();
    private Inputs inputs = new Inputs();

    public LiveGames(ChosenDifficulty difficulty, long firstSeed, HighScore highScore, SaveFile save, Streams streams) {
        this.difficulty = difficulty;
        this.firstSeed = firstSeed;
        this.highScore = highScore;
        this.save = save;
        this.streams = streams;
    }

    @Override
    public Round next(Pilot player) {
        inputs = new Inputs();
        Pilot recorded = flight -> {
            Keys keys = player.steer(flight);
            inputs.add(1, keys);
            return keys;
        };
        return new Round(
                "",
                FlightPlan.of(difficulty.curve())
                        .withShields(difficulty.shields())
                        .start(Chance.seeded(firstSeed + runs.size())),
                recorded,
                Long.MAX_VALUE);
    }

    @Override
    public boolean finish(Round round) {
        Flight flight = round.flight();
        if (flight.ticks() == 0) {
            return false;
        }
        runs.add(Yaml.map(
                "name",
                "game " + (runs.size() + 1),
                "seed",
                firstSeed + runs.size(),
                "shields",
                difficulty.shields(),
                "ticks",
                flight.ticks(),
                "inputs",
                inputs.toString(),
                "expect",
                Yaml.map("score", flight.score(), "level", flight.level(), "crashed", flight.hasCrashed())));
        save.keep(() -> Yaml.map(
                "name",
                "A dodger game",
                "game",
                "dodger",
                "version",
                1,
                "difficulty",
                difficulty.written(),
                "runs",
                runs));
        boolean isRecord = highScore.submit(flight.score());
        streams.out()
                .println("Game over: " + flight.score() + " points, level " + flight.level()
                        + (isRecord ? ". A new record!" : "."));
        streams.out().flush();
        return isRecord;
    }

    @Override
    public boolean offersShields() {
        return difficulty.shields();
    }

    @Override
    public OptionalLong record() {
        return OptionalLong.of(highScore.best());
    }
}
