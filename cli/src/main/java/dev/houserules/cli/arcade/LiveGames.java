package dev.houserules.cli.arcade;

import dev.houserules.cli.io.SaveFile;
import dev.houserules.cli.io.Streams;
import dev.houserules.cli.io.UserError;
import dev.houserules.dodger.Flight;
import dev.houserules.dodger.Keys;
import dev.houserules.dodger.Pilot;
import dev.houserules.scenarios.DodgerSession;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.OptionalLong;

/** Games flown by the player, each on the next seed, and each kept as a run of the saved scenario. */
public final class LiveGames implements Program {
    private final HighScore highScore;
    private final SaveFile save;
    private final Streams streams;
    private final List<Keys> keysByTick = new ArrayList<>();
    private DodgerSession session;
    private OptionalInt practiceLevel = OptionalInt.empty();

    /** The difficulty is a preset's name or a file's. */
    public LiveGames(String difficulty, long firstSeed, HighScore highScore, SaveFile save, Streams streams) {
        this.session = start(difficulty, firstSeed);
        this.highScore = highScore;
        this.save = save;
        this.streams = streams;
    }

    /** Starts each game at a level, as practice. */
    public void practiseFrom(int level) {
        try {
            session = session.withStartLevel(level);
        } catch (IllegalArgumentException outOfRange) {
            throw new UserError("--start-level: " + outOfRange.getMessage());
        }
        practiceLevel = OptionalInt.of(level);
    }

    private static DodgerSession start(String presetOrFile, long seed) {
        try {
            return DodgerSession.start(seed, presetOrFile);
        } catch (IllegalArgumentException noSuchPreset) {
            Path file = Path.of(presetOrFile);
            if (Files.notExists(file)) {
                throw new UserError(noSuchPreset.getMessage() + " (and there is no file of that name)");
            }
            try {
                return DodgerSession.start(seed, file);
            } catch (IllegalArgumentException invalid) {
                throw new UserError(String.valueOf(invalid.getMessage()));
            }
        }
    }

    @Override
    public Round next(Pilot player) {
        keysByTick.clear();
        Pilot recorded = flight -> {
            Keys keys = player.steer(flight);
            keysByTick.add(keys);
            return keys;
        };
        return new Round("", session.nextFlight(), recorded, Long.MAX_VALUE);
    }

    @Override
    public boolean finish(Round round) {
        Flight flight = round.flight();
        if (flight.ticks() == 0) {
            return false;
        }
        session = session.withFlight(keysByTick);
        save.keep(session::toYaml);
        boolean isRecord = practiceLevel.isEmpty() && highScore.submit(flight.score());
        streams.out()
                .println("Game over: " + flight.score() + " points, level " + flight.level()
                        + (isRecord ? ". A new record!" : ".")
                        + (practiceLevel.isPresent() ? " Practice sets no record." : ""));
        streams.out().flush();
        return isRecord;
    }

    @Override
    public boolean offersShields() {
        return session.hasShields();
    }

    @Override
    public OptionalLong record() {
        return OptionalLong.of(highScore.best());
    }

    @Override
    public OptionalInt practiceLevel() {
        return practiceLevel;
    }
}
