package dev.houserules.scenarios.internal.games.bowling.odds;

import dev.houserules.bowling.BowlingGame;
import dev.houserules.chance.NumberOdds;
import java.util.Optional;

/**
 * One player in the game that the odds are of.
 *
 * @param game as far as it has been bowled; empty if only its total is known
 * @param score the final score, without handicap
 */
record Contender(String name, int form, int handicap, Optional<BowlingGame> game, NumberOdds score) {}
