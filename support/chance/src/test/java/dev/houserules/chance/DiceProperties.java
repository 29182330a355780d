package dev.houserules.chance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class DiceProperties {
    /** A term as it is written, and the chance of each total as found by listing throws. */
    private record Listed(String text, Map<Integer, Double> odds) {}

    @Property(seed = "1", tries = 300)
    void theDistributionIsThatOfListingEveryThrow(@ForAll long seed) {
        Chance chance = Chance.seeded(seed);
        Listed first = term(chance);
        Listed second = term(chance);
        Dice dice = Dice.parse(first.text + second.text);
        Map<Integer, Double> listed = sum(first.odds, second.odds);

        assertHasOdds(Dice.parse(first.text), first.odds);
        assertHasOdds(dice, listed);
        assertHasOdds(Dice.parse(first.text).withDiceDoubled(), sum(first.odds, first.odds));
    }

    @Property(seed = "2", tries = 100)
    void rollsFollowTheDistribution(@ForAll long seed) {
        Chance chance = Chance.seeded(seed);
        Dice dice = Dice.parse(term(chance).text + term(chance).text);
        double[] odds = dice.distribution();
        int rolls = 4000;
        int[] seen = new int[odds.length];
        for (int i = 0; i < rolls; i++) {
            seen[dice.roll(chance) - dice.min()]++;
        }
        for (int i = 0; i < odds.length; i++) {
            double expected = rolls * odds[i];
            assertThat((double) seen[i]).isCloseTo(expected, within(odds[i] == 0 ? 0 : 3 + 5 * Math.sqrt(expected)));
        }
    }

    @Property(seed = "3", tries = 300)
    void aSumIsTheSameInAnyOrderAndIsReadBackFromItsText(@ForAll long seed) {
        Chance chance = Chance.seeded(seed);
        List<String> terms = new ArrayList<>(List.of("+3"));
        IntStream.range(0, 8).forEach(i -> terms.add(term(chance).text));
        Dice dice = Dice.parse(String.join("", terms));

        assertThat(Dice.parse(String.join("", chance.shuffle(terms))))
                .isEqualTo(dice)
                .hasSameHashCodeAs(dice)
                .isEqualTo(Dice.parse(dice.toString()));
    }

    private static void assertHasOdds(Dice dice, Map<Integer, Double> listed) {
        double[] odds = dice.distribution();
        double mean = 0;
        assertThat(listed).containsKeys(dice.min(), dice.max());
        assertThat(Arrays.stream(odds).filter(chance -> chance != 0).count()).isEqualTo(listed.size());
        for (Map.Entry<Integer, Double> total : listed.entrySet()) {
            assertThat(odds[total.getKey() - dice.min()] / total.getValue()).isCloseTo(1, within(1e-11));
            mean += total.getKey() * total.getValue();
        }
        assertThat(dice.mean()).isCloseTo(mean, within(1e-10));
    }

    private static Listed term(Chance chance) {
        int count = chance.between(1, 4);
        int sides = chance.between(1, 4);
        int face = chance.between(1, sides);
        int low = chance.below(count);
        int high = chance.below(count - low);
        String dice = count + "d" + sides;
        Listed term = switch (chance.below(7)) {
            case 0 ->
                new Listed(
                        dice,
                        everyThrow(count, sides, faces -> IntStream.of(faces).sum()));
            case 1 ->
                new Listed(
                        count + "dF",
                        everyThrow(
                                count,
                                3,
                                faces -> IntStream.of(faces)
                                        .map(shown -> shown - 2)
                                        .sum()));
            case 2 ->
                new Listed(dice + ">=" + face, everyThrow(count, sides, faces ->
                        (int) IntStream.of(faces).filter(shown -> shown >= face).count()));
            case 3 ->
                new Listed(
                        dice + "ro<=" + face,
                        several(count, everyThrow(2, sides, faces -> faces[faces[0] <= face ? 1 : 0])));
            case 4 -> new Listed(dice + "!", several(count, exploding(sides, 9)));
            default ->
                new Listed(
                        dice + "dl" + low + "dh" + high,
                        everyThrow(
                                count,
                                sides,
                                faces -> IntStream.of(faces)
                                        .sorted()
                                        .skip(low)
                                        .limit(count - low - high)
                                        .sum()));
        };
        int factor = new int[] {1, 1, -1, 3, -2}[chance.below(5)];
        Map<Integer, Double> odds = new TreeMap<>();
        term.odds.forEach((total, share) -> odds.put(total * factor, share));
        return new Listed((factor < 0 ? "-" : "+") + term.text + "*" + Math.abs(factor), odds);
    }

    private static Map<Integer, Double> everyThrow(int count, int sides, ToIntFunction<int[]> total) {
        Map<Integer, Double> odds = new TreeMap<>();
        int ways = (int) Math.pow(sides, count);
        for (int way = 0; way < ways; way++) {
            int[] faces = new int[count];
            for (int die = 0, rest = way; die < count; die++, rest /= sides) {
                faces[die] = rest % sides + 1;
            }
            odds.merge(total.applyAsInt(faces), 1.0 / ways, Double::sum);
        }
        return odds;
    }

    private static Map<Integer, Double> exploding(int sides, int moreThrows) {
        Map<Integer, Double> odds = everyThrow(1, sides, faces -> faces[0]);
        if (moreThrows > 0) {
            odds.remove(sides);
            odds.putAll(sum(Map.of(sides, 1.0 / sides), exploding(sides, moreThrows - 1)));
        }
        return odds;
    }

    private static Map<Integer, Double> several(int count, Map<Integer, Double> die) {
        return count == 1 ? die : sum(die, several(count - 1, die));
    }

    private static Map<Integer, Double> sum(Map<Integer, Double> one, Map<Integer, Double> other) {
        Map<Integer, Double> odds = new TreeMap<>();
        one.forEach((a, p) -> other.forEach((b, q) -> odds.merge(a + b, p * q, Double::sum)));
        return odds;
    }
}
