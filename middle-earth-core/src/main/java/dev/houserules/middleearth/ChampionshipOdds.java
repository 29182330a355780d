package dev.houserules.middleearth;

import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The chances in a {@link Championship}, to within 1e-12. A chance is 0 only if impossible, and 1 only if certain. */
public final class ChampionshipOdds {
    private final Map<String, Double> champion;
    private final Map<String, Double> survives;

    private final Map<Fighter, Double> byLoadout;

    ChampionshipOdds(Map<String, Double> champion, Map<String, Double> survives, Map<Fighter, Double> byLoadout) {
        this.byLoadout = byLoadout;
        this.champion = Collections.unmodifiableMap(champion);
        this.survives = Collections.unmodifiableMap(survives);
    }

    /** Returns each entrant's chance of the title, by name, in the order given. */
    public Map<String, Double> champion() {
        return champion;
    }

    /** Returns an entrant's chance of the title, given that it has this loadout, which must be one that was entered. */
    public double championAs(Fighter loadout) {
        Double chance = byLoadout.get(loadout);
        if (chance == null) {
            throw new IllegalArgumentException(loadout + " was not entered with " + loadout.items());
        }
        return chance;
    }

    /** Returns each entrant's chance of being alive at the end, by name, in the order given. */
    public Map<String, Double> survives() {
        return survives;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ChampionshipOdds that
                && champion.equals(that.champion)
                && survives.equals(that.survives);
    }

    @Override
    public int hashCode() {
        return Objects.hash(champion, survives);
    }

    @Override
    public String toString() {
        return "champion " + champion + ", survives " + survives;
    }
}
