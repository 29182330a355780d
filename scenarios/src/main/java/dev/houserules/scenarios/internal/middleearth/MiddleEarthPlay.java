package dev.houserules.scenarios.internal.middleearth;

import com.google.common.collect.Maps;
import dev.houserules.middleearth.Fighter;
import dev.houserules.scenarios.internal.check.ByName;
import dev.houserules.scenarios.internal.check.Facts;
import dev.houserules.scenarios.internal.check.Kinds;
import dev.houserules.scenarios.internal.game.Playback;
import dev.houserules.scenarios.internal.game.TournamentPlay;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A Middle-earth scenario as it was played.
 *
 * @param duels the tournament's, as far as they were kept
 */
public record MiddleEarthPlay(
        List<Fighter> before,
        List<StepPlay> steps,
        Optional<TournamentPlay> tournament,
        List<DuelLog> duels,
        List<Fighter> after,
        Optional<OddsPlay> odds)
        implements Playback {
    static final Facts<MiddleEarthPlay> FACTS = Facts.<MiddleEarthPlay>of("a Middle-earth scenario")
            .with(
                    "alive",
                    Kinds.list(CastFacts.NAME),
                    play -> play.after.stream()
                            .filter(Fighter::isAlive)
                            .map(Fighter::name)
                            .toList())
            .with("characters", CastFacts.CHARACTERS, play -> ByName.of(Maps.uniqueIndex(play.after, Fighter::name)))
            .withPart("steps", Kinds.list(StepPlay.OF_FIGHT), play -> Optional.of(play.steps))
            .withPart("tournament", TournamentPlay.FACTS, MiddleEarthPlay::tournament)
            .withPart("odds", OddsPlay.FACTS, MiddleEarthPlay::odds);

    @Override
    public Map<String, @Nullable Object> facts() {
        return FACTS.plain(this);
    }
}
