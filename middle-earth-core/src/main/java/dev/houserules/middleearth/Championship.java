package dev.houserules.middleearth;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.houserules.brackets.Bracket;
import dev.houserules.brackets.Match;
import dev.houserules.brackets.TournamentFormat;
import dev.houserules.chance.Chance;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The rules of a tournament of duels. Immutable, and safe to share between threads.
 *
 * <p>Where losers play on (double elimination, round robin, a best-of even in the final alone, a third-place match) the duels are
 * <em>bouts</em>: each starts at full health, and all leave at full health. Otherwise they are to the death. In an
 * elimination a stalemate goes to the entrant listed earlier, who goes on with 1 health if an effect felled both.
 */
public final class Championship {
    /** When two who are about to duel are restored to full health. */
    public enum Recovery {
        /** When they have fought a different number of duels in this championship. */
        FAIR,
        /** Before every duel. */
        ALWAYS,
        /** At no time. */
        NEVER;

        boolean restores(int duels, int otherDuels) {
            return this == ALWAYS || (this == FAIR && duels != otherDuels);
        }
    }

    /** Who opens a match when initiative is tied. In a best-of they then take turns. */
    public enum FirstStrike {
        /** The match's first side. */
        LISTED,
        /** Whoever wins a toss. */
        COIN
    }

    /** Follows a championship as it is fought. */
    public interface Listener {
        /** Called before each duel. {@code recovered} says whether a wound was healed for it. */
        default void duelStarts(Match<Fighter> match, Duel duel, boolean recovered) {}

        /** Called for each blow. */
        default void blow(Blow blow) {}

        /** Called for each event of a duel that is not {@linkplain Duel#isPlain plain}. */
        default void event(BattleEvent event) {}

        /** Called after each duel. */
        default void duelEnds(DuelResult result) {}
    }

    final Recovery recovery;
    final FirstStrike firstStrike;
    final DuelRules duelRules;
    final boolean shuffled;
    private final TournamentFormat format;

    /** The last bracket used, kept for the next play. It is immutable, so threads can share it without a lock. */
    private @Nullable Bracket bracket;

    private Championship(
            TournamentFormat format,
            Recovery recovery,
            FirstStrike firstStrike,
            DuelRules duelRules,
            boolean shuffled) {
        this.format = format;
        this.recovery = requireNonNull(recovery);
        this.firstStrike = requireNonNull(firstStrike);
        this.duelRules = duelRules;
        this.shuffled = shuffled;
    }

    /**
     * Returns the usual rules: recovery is fair unless there are bouts, and the first side strikes first. In a round robin a
     * coin decides who does.
     *
     * @throws IllegalArgumentException if the format has matches of two legs
     */
    public static Championship of(TournamentFormat format) {
        checkArgument(format.legs() == 1 && format.finalLegs() == 1, "a match of duels cannot have two legs");
        return new Championship(
                format,
                losersPlayOn(format) ? Recovery.ALWAYS : Recovery.FAIR,
                format.kind() == TournamentFormat.Kind.ROUND_ROBIN ? FirstStrike.COIN : FirstStrike.LISTED,
                DuelRules.USUAL,
                false);
    }

    /** Sets when wounds heal. Bouts take only {@link Recovery#ALWAYS}. */
    public Championship withRecovery(Recovery recovery) {
        checkArgument(
                recovery == Recovery.ALWAYS || !hasBouts(),
                "where losers play on, every duel starts at full health, so recovery can only be `always`");
        return new Championship(format, recovery, firstStrike, duelRules, shuffled);
    }

    /** Sets who opens a match. */
    public Championship withFirstStrike(FirstStrike firstStrike) {
        return new Championship(format, recovery, firstStrike, duelRules, shuffled);
    }

    /** Sets the least that a hit takes, as {@link Duel#withMinDamage} does. */
    public Championship withMinDamage(int minDamage) {
        return new Championship(format, recovery, firstStrike, duelRules.withMinDamage(minDamage), shuffled);
    }

    /** Sets how much a critical hit takes. */
    public Championship withCritical(Critical critical) {
        return new Championship(format, recovery, firstStrike, duelRules.withCritical(critical), shuffled);
    }

    /** Sets whether the entrants are shuffled before they are placed. */
    public Championship withShuffle(boolean shuffled) {
        return new Championship(format, recovery, firstStrike, duelRules, shuffled);
    }

    /** Returns how entrants are paired. */
    public TournamentFormat format() {
        return format;
    }

    /** Returns when wounds heal. */
    public Recovery recovery() {
        return recovery;
    }

    /** Returns who opens a match. */
    public FirstStrike firstStrike() {
        return firstStrike;
    }

    /** Returns the least that a hit takes. */
    public int minDamage() {
        return duelRules.minDamage();
    }

    /** Returns how much a critical hit takes. */
    public Critical critical() {
        return duelRules.critical();
    }

    /** Returns whether the entrants are shuffled before they are placed. */
    public boolean isShuffled() {
        return shuffled;
    }

    /** Returns whether losers play on, so that nobody stays dead. */
    public boolean hasBouts() {
        return losersPlayOn(format);
    }

    /**
     * Fights every match.
     *
     * @throws IllegalStepException if an entrant is dead or entered twice, or past 200,000,000 blows and dice
     */
    public ChampionshipResult play(List<Fighter> entrants, Chance chance) {
        return new Referee(this, entrants, chance, null).play();
    }

    /** Fights every match as {@link #play(List, Chance)} does, and tells a listener. */
    public ChampionshipResult play(List<Fighter> entrants, Chance chance, Listener listener) {
        return new Referee(this, entrants, chance, listener).play();
    }

    /**
     * Works out the exact odds of a single elimination or a stepladder. It is empty for other formats, for fighters who are not plain, and if it would
     * take too long. Up to 8 entrants of up to 200 health never do, unless a ranked bracket is shuffled and has
     * stalemates.
     */
    public Optional<ChampionshipOdds> odds(List<Fighter> entrants) {
        return solve(Lineup.of(entrants, duelRules));
    }

    /**
     * Works out exact odds as {@link #odds} does, for entrants whose items are not yet known. Each entrant is given as its
     * <em>loadouts</em>: the fighters, all of one name, that it may turn out to be, with chances that add up to 1.
     * Entrants' loadouts are independent. Four who each {@linkplain Catalogue#draws draw} two of the built-in items never take too long.
     */
    public Optional<ChampionshipOdds> oddsOverLoadouts(List<? extends Map<Fighter, Double>> entrants) {
        return solve(new Lineup(entrants, duelRules));
    }

    /**
     * Works out the exact odds of one duel between each two entrants, who are given as for {@link #oddsOverLoadouts}.
     * They fight as they stand, and a coin settles a tie in initiative. The result is by the name of the duel's first, and
     * then of its second. It is empty if it would take too long.
     */
    public Optional<Map<String, Map<String, DuelOdds>>> matchups(List<? extends Map<Fighter, Double>> entrants) {
        return MatchupSolver.table(new Lineup(entrants, duelRules));
    }

    /** Returns, without working them out, whether {@link #oddsOverLoadouts} and {@link #matchups} both have an answer. */
    public boolean canSolve(List<? extends Map<Fighter, Double>> entrants) {
        Lineup lineup = new Lineup(entrants, duelRules);
        return solver(lineup).filter(ChampionshipSolver::isAffordable).isPresent()
                && new MatchupSolver(lineup).isAffordable();
    }

    private Optional<ChampionshipOdds> solve(Lineup lineup) {
        return solver(lineup).flatMap(ChampionshipSolver::solve);
    }

    private Optional<ChampionshipSolver> solver(Lineup lineup) {
        Bracket laidOut = bracketFor(IntStream.range(0, lineup.entrants())
                .mapToObj(entrant -> lineup.fighter(lineup.from(entrant)))
                .toList());
        boolean oneLife = format.kind() == TournamentFormat.Kind.SINGLE_ELIMINATION
                || format.kind() == TournamentFormat.Kind.STEPLADDER;
        return (oneLife && lineup.isPlain())
                ? Optional.of(new ChampionshipSolver(this, laidOut, lineup))
                : Optional.empty();
    }

    private List<Object> values() {
        return List.of(format, recovery, firstStrike, duelRules, shuffled);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Championship that && values().equals(that.values());
    }

    @Override
    public int hashCode() {
        return values().hashCode();
    }

    @Override
    public String toString() {
        return format + (shuffled ? ", shuffled" : "") + ", recovery "
                + recovery.name().toLowerCase(Locale.ROOT) + ", first strike "
                + firstStrike.name().toLowerCase(Locale.ROOT) + ", min-damage " + minDamage()
                + (critical() == Critical.DOUBLE_DICE ? ", critical double-dice" : "");
    }

    Bracket bracketFor(List<Fighter> entrants) {
        Set<String> names = new HashSet<>();
        for (Fighter entrant : entrants) {
            if (!names.add(entrant.name())) {
                throw entrant.refuse(IllegalStepException.Reason.SAME_CHARACTER, " is entered twice");
            }
            entrant.checkAlive();
        }
        Bracket last = bracket;
        if (last == null || last.size() != entrants.size()) {
            last = Bracket.of(format, entrants.size());
            bracket = last;
        }
        return last;
    }

    private static boolean losersPlayOn(TournamentFormat format) {
        return format.kind() == TournamentFormat.Kind.DOUBLE_ELIMINATION
                || format.kind() == TournamentFormat.Kind.ROUND_ROBIN
                || format.bestOf() > 1
                || format.finalBestOf() > 1
                || format.hasThirdPlace();
    }
}
