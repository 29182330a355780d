package dev.houserules.dodger;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import dev.houserules.chance.Chance;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A run in progress. Call {@link #tick} 30 times for each second of game time; the same seed and keys give the same run.
 * Mutable, and not thread-safe. A steady tick allocates nothing.
 *
 * <pre>{@code
 * Flight flight = FlightPlan.of(Difficulty.formula()).start(Chance.seeded(7));
 * flight.tick(Keys.UP);
 * flight.planeY(); // 283
 * }</pre>
 *
 * <p>Between ticks, a rule of your own can call {@link #launchMissile}, {@link #removeMissile}, {@link #addScore},
 * {@link #grantShield} and {@link #end}. None of them takes a draw from the flight's chance.
 *
 * @see FlightPlan
 * @see Missiles
 * @see Pilot
 * @see SavedFlight
 */
public final class Flight {
    private static final int POINTS = 10;
    private static final int SKY_TICKS = 20 * Playfield.TICKS_PER_SECOND;

    private final FlightPlan plan;
    private final Chance spawning;
    private final Missiles missiles = new Missiles();
    private final @Nullable Pickup pickup;
    private final boolean invulnerable;
    private Pace pace;
    private int planeX;
    private int planeY;
    private long ticks;
    private long dodged;
    private long addedScore;

    /** The plan's own missiles so far, which is also the place in its script. */
    private long spawned;

    /** The missiles from {@link #launchMissile}. */
    private long launched;

    /** The spawn timer counts thirtieths of a millisecond, so that a tick is exactly 1,000 of them. */
    private int spawnTimer;

    private boolean shielded;
    private boolean crashed;
    private boolean ended;

    Flight(FlightPlan plan, Chance chance) {
        this.plan = plan;
        spawning = chance.fork("missiles");
        pickup = plan.extras.contains(FlightPlan.Extra.SHIELDS) ? new Pickup(chance.fork("shields")) : null;
        invulnerable = plan.extras.contains(FlightPlan.Extra.INVULNERABLE);
        planeX = plan.planeX;
        planeY = plan.planeY;
        pace = plan.difficulty.at(level());
    }

    /** Reads what {@link #save} wrote. */
    Flight(FlightValues from) {
        plan = from.plan();
        spawning = from.chance("missile");
        pickup = plan.hasShields() ? new Pickup(from) : null;
        invulnerable = plan.isInvulnerable();
        missiles.restore(from);
        planeX = from.whole("plane-x", 0, Playfield.clampX(Playfield.WIDTH));
        planeY = from.whole("plane-y", 0, Playfield.clampY(Playfield.HEIGHT));
        ticks = from.count("ticks");
        dodged = from.count("dodged");
        addedScore = from.count("score") - plan.startScore - POINTS * dodged;
        spawned = from.count("spawned");
        launched = from.count("launched");
        spawnTimer = from.whole("spawn-timer", 0, Difficulty.MAX_SPAWN_MS * Playfield.TICKS_PER_SECOND + 1000);
        shielded = from.flag("shielded");
        crashed = from.flag("crashed");
        ended = from.flag("ended");
        pace = plan.difficulty.at(level());
    }

    void save(FlightValues to) {
        to.putPlan(plan);
        to.putChance("missile", spawning);
        if (pickup != null) {
            pickup.save(to);
        }
        missiles.save(to);
        to.put("plane-x", planeX);
        to.put("plane-y", planeY);
        to.put("ticks", ticks);
        to.put("dodged", dodged);
        to.put("score", score());
        to.put("spawned", spawned);
        to.put("launched", launched);
        to.put("spawn-timer", spawnTimer);
        to.putFlag("shielded", shielded);
        to.putFlag("crashed", crashed);
        to.putFlag("ended", ended);
    }

    /**
     * Plays one tick: spawn, move the plane, move the missiles, collide, then remove and score. Collisions are checked along the whole of each move, so a fast missile cannot jump over the plane. The tick of a crash scores nothing.
     *
     * @throws IllegalStateException if the flight is complete
     * @throws TooManyMissilesException past 5,000 missiles at once
     */
    public void tick(Keys keys) {
        requireNonNull(keys);
        checkInProgress();
        ticks++;
        spawn();
        int x = planeX;
        int y = planeY;
        planeX = Playfield.clampX(x + keys.dx * Playfield.PLANE_SPEED);
        planeY = Playfield.clampY(y + keys.dy * Playfield.PLANE_SPEED);
        int hits = missiles.fly(x, y, planeX - x, planeY - y);
        shielded |= pickup != null && pickup.drift(x, y, planeX - x, planeY - y);
        if (hits > 0 && !invulnerable) {
            crashed = hits > (shielded ? 1 : 0);
            shielded = false;
            if (crashed) {
                return;
            }
            missiles.removeHits(x, y, planeX - x, planeY - y);
        }
        int passed = missiles.removePassed();
        if (passed > 0) {
            int before = level();
            dodged += passed;
            changePaceFrom(before);
        }
    }

    /**
     * Adds a missile, which first moves in the next tick. It hits and scores like any other.
     *
     * @param x its left edge, within 1,000,000 of 0; 800 is the right edge of the screen
     * @param y its top edge, within 1,000,000 of 0
     * @param speed pixels a tick, from 1 to 100,000
     * @return its {@linkplain Missiles#id id}
     * @throws IllegalStateException if the flight is complete
     * @throws TooManyMissilesException past 5,000 missiles at once
     */
    public int launchMissile(int x, int y, int speed) {
        checkInProgress();
        Launch.checkPath(x, y, speed);
        missiles.add(x, y, speed);
        launched++;
        return missiles.id(missiles.count() - 1);
    }

    /**
     * Removes the missile at an index of {@link #missiles}. It scores nothing. The last missile takes its index, so a
     * loop that removes several should count down.
     *
     * @throws IllegalStateException if the flight is complete
     * @throws IndexOutOfBoundsException if no missile has that index
     */
    public void removeMissile(int index) {
        checkInProgress();
        missiles.removeIndex(index);
    }

    /**
     * Adds points, or takes them away if negative. The score stops at 0. The level and its pace follow at once.
     *
     * @throws IllegalStateException if the flight is complete
     */
    public void addScore(int points) {
        checkInProgress();
        int before = level();
        addedScore += Math.max(points, -score());
        changePaceFrom(before);
    }

    /**
     * Gives the plane a shield, whether or not the plan has pick-ups. A plane holds one at most.
     *
     * @throws IllegalStateException if the flight is complete
     */
    public void grantShield() {
        checkInProgress();
        shielded = true;
    }

    /** Completes the flight without a crash. Does nothing if it is already complete. */
    public void end() {
        ended = true;
    }

    private void checkInProgress() {
        checkState(!isComplete(), "the flight is over");
    }

    /** A pace is an object, so a new one is made only when it can differ. */
    private void changePaceFrom(int levelBefore) {
        int level = level();
        if (level != levelBefore && Math.min(level, levelBefore) < plan.difficulty.maxLevel()) {
            pace = plan.difficulty.at(level);
        }
    }

    private void spawn() {
        List<Launch> script = plan.script;
        if (script != null) {
            for (; spawned < script.size() && script.get((int) spawned).tick() == ticks; spawned++) {
                Launch launch = script.get((int) spawned);
                missiles.add(launch.x(), launch.y(), launch.speed());
            }
            return;
        }
        int interval = pace.spawnMs() * Playfield.TICKS_PER_SECOND;
        for (spawnTimer += 1000; spawnTimer >= interval; spawnTimer -= interval) {
            missiles.add(
                    spawning.between(810, 890),
                    spawning.between(-5, 595),
                    spawning.between(pace.minSpeed(), pace.maxSpeed()));
            spawned++;
        }
    }

    /** Returns the ticks played, the crash's included. */
    public long ticks() {
        return ticks;
    }

    /** Returns the start score, 10 for each missile dodged, and what {@link #addScore} has added. */
    public long score() {
        return plan.startScore + POINTS * dodged + addedScore;
    }

    /** Returns the level that the score has reached. */
    public int level() {
        return plan.difficulty.levelFor(score());
    }

    /** Returns how many missiles have appeared, those from {@link #launchMissile} included. */
    public long spawned() {
        return spawned + launched;
    }

    /** Returns how many missiles have passed the left edge. */
    public long dodged() {
        return dodged;
    }

    /** Returns whether no more ticks can be played: the plane has crashed, {@link #end} was called, or there were too many missiles. */
    public boolean isComplete() {
        return crashed || ended || missiles.hasOverflowed();
    }

    /** Returns the pace of the current level. */
    public Pace pace() {
        return pace;
    }

    /** Returns whether the plane was hit with no shield. */
    public boolean hasCrashed() {
        return crashed;
    }

    /** Returns whether the plane will survive its next hit. */
    public boolean hasShield() {
        return shielded;
    }

    /** Returns whether it is night. The sky changes every 20 seconds. */
    public boolean isNight() {
        return ticks / SKY_TICKS % 2 == 1;
    }

    /** Returns the plane's left edge. */
    public int planeX() {
        return planeX;
    }

    /** Returns the plane's top edge. */
    public int planeY() {
        return planeY;
    }

    /** Returns a live view of the missiles. */
    public Missiles missiles() {
        return missiles;
    }

    /** Returns a live view of the shield pick-up, while one is on screen. */
    public Optional<Pickup> pickup() {
        return Optional.ofNullable(pickup).filter(Pickup::isOnScreen);
    }
}
