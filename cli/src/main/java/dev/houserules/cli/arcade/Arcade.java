package dev.houserules.cli.arcade;

import static java.util.Objects.requireNonNull;

import dev.houserules.dodger.Flight;
import dev.houserules.dodger.Keys;
import dev.houserules.dodger.Playfield;
import dev.houserules.dodger.TooManyMissilesException;
import java.util.EnumSet;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The screens of the game and its clock. Real time becomes whole ticks here, so the frame rate does not matter. */
public final class Arcade {
    enum Screen {
        WELCOME,
        PLAYING,
        PAUSED,
        OVER
    }

    private static final long SECOND = 1_000_000_000;

    /** After a stall the game slows for a moment, rather than jump ahead to a crash that the player never saw. */
    private static final long LONGEST_FRAME = SECOND / 4;

    private final Program program;
    private final Set<Keys> held = EnumSet.noneOf(Keys.class);
    private Screen screen = Screen.WELCOME;
    private Program.@Nullable Round round;
    private boolean newRecord;

    /** Time not yet played, in thirtieths of a nanosecond: a tick is then exactly {@link #SECOND}. */
    private long owed;

    private long nanosShown;

    public Arcade(Program program) {
        this.program = program;
        if (program.record().isEmpty()) {
            playOrPause();
        }
    }

    synchronized void playOrPause() {
        if (screen == Screen.WELCOME || screen == Screen.OVER) {
            round = program.next(flight -> heldKeys());
            newRecord = false;
            owed = 0;
        }
        screen = screen == Screen.PLAYING ? Screen.PAUSED : Screen.PLAYING;
    }

    synchronized void press(Keys arrow) {
        held.add(arrow);
    }

    synchronized void release(Keys arrow) {
        held.remove(arrow);
    }

    synchronized void releaseAll() {
        held.clear();
    }

    synchronized void advance(long nanos) {
        nanosShown += screen == Screen.PAUSED ? 0 : Math.min(nanos, LONGEST_FRAME);
        if (screen != Screen.PLAYING) {
            return;
        }
        Program.Round current = requireNonNull(round);
        Flight flight = current.flight();
        for (owed += Math.min(nanos, LONGEST_FRAME) * Playfield.TICKS_PER_SECOND;
                owed >= SECOND && screen == Screen.PLAYING;
                owed -= SECOND) {
            try {
                flight.tick(current.pilot().steer(flight));
            } catch (TooManyMissilesException e) {
                end();
            }
            if (flight.hasCrashed() || flight.ticks() >= current.lastTick()) {
                end();
            }
        }
    }

    /** Ends the flight, if there is one. A game that is left counts as far as it got. */
    public synchronized void end() {
        if (screen == Screen.PLAYING || screen == Screen.PAUSED) {
            screen = Screen.OVER;
            newRecord = program.finish(requireNonNull(round));
        }
    }

    synchronized Screen screen() {
        return screen;
    }

    synchronized Optional<Program.Round> round() {
        return Optional.ofNullable(round);
    }

    synchronized boolean isNewRecord() {
        return newRecord;
    }

    OptionalInt practiceLevel() {
        return program.practiceLevel();
    }

    boolean offersShields() {
        return program.offersShields();
    }

    synchronized OptionalLong record() {
        return program.record();
    }

    /** How much of the last tick's movement is still to be shown, so that motion is smooth at any frame rate. */
    synchronized double lag() {
        return screen == Screen.OVER ? 0 : 1 - (double) owed / SECOND;
    }

    /** A clock for scenery, which stops with a pause. */
    synchronized double secondsShown() {
        return (double) nanosShown / SECOND;
    }

    private synchronized Keys heldKeys() {
        return held.stream().reduce(Keys.NONE, Keys::plus);
    }
}
