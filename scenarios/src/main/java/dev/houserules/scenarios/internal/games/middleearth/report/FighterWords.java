package dev.houserules.scenarios.internal.games.middleearth.report;

import static dev.houserules.scenarios.internal.games.middleearth.catalogue.WrittenValues.percent;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Streams;
import dev.houserules.middleearth.Fighter;
import dev.houserules.middleearth.Species;
import dev.houserules.middleearth.SpeciesAttack;
import dev.houserules.scenarios.internal.text.Phrases;
import dev.houserules.scenarios.internal.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A fighter's attacks and effects in a few words, for the cells of the cast's table. */
final class FighterWords {
    private static final int MOST_LISTED = 12;

    private FighterWords() {}

    /** Its dice, or such as "bite 1d6+4 / claw 2d6+4". */
    static String attacks(Fighter fighter) {
        return fighter.attacks().stream()
                .map(attack -> (attack.name() + " " + attack.attack().orElseThrow()).strip())
                .collect(joining(" / "));
    }

    /** The value that all of its attacks have, or else that of each in turn, such as "1 / 2". */
    static Object ofEachAttack(Fighter fighter, Function<SpeciesAttack, Object> value) {
        List<Object> values = fighter.attacks().stream().map(value).toList();
        return values.stream().distinct().count() == 1
                ? values.get(0)
                : values.stream().map(Object::toString).collect(joining(" / "));
    }

    /** Such as "fire damage; regenerates 10". It is empty if there are none. */
    static String effects(Fighter fighter) {
        Species species = fighter.species();
        List<String> parts = new ArrayList<>(effectsOfAttacks(fighter.attacks()));
        parts.add(listed(fighter.takes().entrySet().stream()
                .map(share -> "takes " + percent(share.getValue()) + " of " + share.getKey())));
        if (fighter.regenerate() > 0) {
            parts.add("regenerates " + fighter.regenerate());
        }
        species.heals()
                .ifPresent(heals -> parts.add("heals " + species.healing() + " at or below " + percent(heals.below())
                        + (heals.times() == Integer.MAX_VALUE ? "" : ", " + Phrases.count(heals.times(), "time"))));
        species.target().ifPresent(target -> parts.add("target " + Words.code(target)));
        return parts.stream().filter(part -> !part.isEmpty()).collect(joining("; "));
    }

    /** What all the attacks share is said once. */
    private static List<String> effectsOfAttacks(List<SpeciesAttack> attacks) {
        List<String> each = attacks.stream().map(FighterWords::effects).toList();
        if (each.stream().distinct().count() == 1) {
            return each.subList(0, 1);
        }
        return IntStream.range(0, each.size())
                .filter(i -> !each.get(i).isEmpty())
                .mapToObj(i -> (attacks.get(i).name().isEmpty()
                                ? "attack " + (i + 1)
                                : attacks.get(i).name()) + ": " + each.get(i))
                .toList();
    }

    private static String effects(SpeciesAttack attack) {
        return listed(Streams.concat(
                attack.type().map(type -> type + " damage").stream(),
                attack.drain().filter(share -> share > 0).map(share -> "drains " + percent(share)).stream(),
                attack.inflicts().orElse(Map.of()).entrySet().stream()
                        .map(chance -> "inflicts " + chance.getKey().name() + " " + percent(chance.getValue()))));
    }

    private static String listed(Stream<String> phrases) {
        List<String> first = phrases.limit(MOST_LISTED + 1).toList();
        return first.stream().limit(MOST_LISTED).collect(joining(", ")) + (first.size() > MOST_LISTED ? ", …" : "");
    }
}
