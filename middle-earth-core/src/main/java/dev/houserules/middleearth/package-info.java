/**
 * Middle-earth: make a {@link dev.houserules.middleearth.Fighter} from a species and items, your own or the {@link
 * dev.houserules.middleearth.Catalogue}'s, and set up a {@link dev.houserules.middleearth.Duel} or a {@link
 * dev.houserules.middleearth.Championship}. Everything but a fight in progress is immutable.
 */
@NullMarked
package dev.houserules.middleearth;

import org.jspecify.annotations.NullMarked;
