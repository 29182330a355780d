package dev.houserules.scenarios.internal.games.bowling.result;

import com.google.common.collect.Maps;
import dev.houserules.bowling.Season;
import dev.houserules.scenarios.internal.facts.ByName;
import dev.houserules.scenarios.internal.facts.FactType;
import dev.houserules.scenarios.internal.facts.FactTypes;
import dev.houserules.scenarios.internal.facts.Facts;
import dev.houserules.scenarios.internal.form.Names;
import java.util.Optional;
import java.util.stream.IntStream;

/** The facts under {@code parts}. */
public final class PartFacts {
    public static final String PART = "part";

    private static final Facts<Season.Team> OF_TEAM = Facts.<Season.Team>of("a team's part of the season")
            .with("points-won", FactTypes.DECIMAL, team -> WeekFacts.points(team.pointsWon()))
            .with("points-lost", FactTypes.DECIMAL, team -> WeekFacts.points(team.pointsLost()))
            .with("place", FactTypes.WHOLE, Season.Team::place);

    static final FactType<ByName<Season.Part>> PARTS = FactTypes.byName(
            PART,
            Facts.<Season.Part>of("a part of the season")
                    .with(
                            "teams",
                            FactTypes.byName(BowlingResult.TEAM, OF_TEAM),
                            part -> ByName.of(Maps.uniqueIndex(part.standings(), Season.Team::name))));

    private PartFacts() {}

    /** What expectations call the parts of a season that has this many. */
    public static Names names(int count) {
        return Names.ofThings(
                PART,
                IntStream.rangeClosed(1, count).mapToObj(Integer::toString).toList());
    }

    /** Empty unless the season is split. */
    static Optional<ByName<Season.Part>> of(Season season) {
        return season.parts().isEmpty()
                ? Optional.empty()
                : Optional.of(ByName.of(Maps.uniqueIndex(season.parts(), part -> Integer.toString(part.number()))));
    }
}
