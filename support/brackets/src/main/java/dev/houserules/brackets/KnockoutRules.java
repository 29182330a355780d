package dev.houserules.brackets;

import org.jspecify.annotations.Nullable;

/**
 * The part of a format that only an elimination has.
 *
 * @param ownFinal null if the final is played like any other match
 * @param reset whether a grand final is played again if its unbeaten side loses
 */
record KnockoutRules(boolean awayGoals, @Nullable MatchRules ownFinal, boolean reset) {
    static final KnockoutRules USUAL = new KnockoutRules(false, null, true);
}
