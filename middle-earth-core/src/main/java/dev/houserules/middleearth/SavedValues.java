package dev.houserules.middleearth;

import static com.google.common.base.Preconditions.checkArgument;

import dev.houserules.chance.Dice;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * The values under one path of a {@link SavedFighter} or a {@link SavedItem}. A list is its size, and then each element under its
 * index. Reading a value removes it, so whatever is left at the end is unknown.
 */
final class SavedValues {
    private final Map<String, String> all;
    private final Map<String, ? extends Effect> effects;
    private final String path;

    private SavedValues(Map<String, String> all, Map<String, ? extends Effect> effects, String path) {
        this.all = all;
        this.effects = effects;
        this.path = path;
    }

    static <T> Map<String, String> write(
            T value, Map<String, ? extends Effect> effects, BiConsumer<T, SavedValues> writer) {
        Map<String, String> all = new LinkedHashMap<>();
        writer.accept(value, new SavedValues(all, effects, ""));
        return all;
    }

    static <T> T read(
            Map<String, String> values, Map<String, ? extends Effect> effects, Function<SavedValues, T> reader) {
        Map<String, String> left = new LinkedHashMap<>(values);
        T value = reader.apply(new SavedValues(left, effects, ""));
        if (!left.isEmpty()) {
            throw new IllegalArgumentException(
                    "the saved value `" + left.keySet().iterator().next() + "` is unknown");
        }
        return value;
    }

    SavedValues under(String key) {
        return new SavedValues(all, effects, path + key + ".");
    }

    void put(String key, Object value) {
        all.put(path + key, value instanceof Enum<?> choice ? word(choice) : value.toString());
    }

    /** Leaves out a 0, which is what {@link #wholeOr0} and the like give for a value that is missing. */
    void putUnless0(String key, Object value) {
        if (!value.equals(0) && !value.equals(0.0) && !value.equals(Dice.fixed(0))) {
            put(key, value);
        }
    }

    <T> void putList(String key, Collection<T> elements, BiConsumer<T, SavedValues> writer) {
        putUnless0(key, elements.size());
        int index = 0;
        for (T element : elements) {
            writer.accept(element, under(key + "." + index++));
        }
    }

    void putEffects(List<Effect> carried) {
        putList("effects", carried, (effect, to) -> to.put("name", nameOf(effect)));
    }

    private String nameOf(Effect effect) {
        return effects.keySet().stream()
                .filter(name -> effect.equals(effects.get(name)))
                .sorted()
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "the effect " + effect + " is code, which cannot be saved; pass a map that gives it a name"));
    }

    boolean has(String key) {
        return all.containsKey(path + key);
    }

    String text(String key) {
        return parsed(key, "text", text -> text);
    }

    int whole(String key) {
        return parsed(key, "a whole number", Integer::valueOf);
    }

    double number(String key) {
        return parsed(key, "a number", Double::valueOf);
    }

    Dice dice(String key) {
        return parsed(key, "dice within the limits", Dice::parse);
    }

    int wholeOr0(String key) {
        return has(key) ? whole(key) : 0;
    }

    double numberOr0(String key) {
        return has(key) ? number(key) : 0;
    }

    Dice diceOr0(String key) {
        return has(key) ? dice(key) : Dice.fixed(0);
    }

    <T> T choice(String key, List<T> choices) {
        List<String> words = choices.stream().map(SavedValues::word).toList();
        return parsed(key, "one of " + words, text -> {
            checkArgument(words.contains(text));
            return choices.get(words.indexOf(text));
        });
    }

    <T> List<T> list(String key, Function<SavedValues, T> reader) {
        return IntStream.range(0, wholeOr0(key))
                .mapToObj(index -> reader.apply(under(key + "." + index)))
                .toList();
    }

    List<Effect> effects() {
        return list("effects", from -> {
            String name = from.text("name");
            Effect effect = effects.get(name);
            if (effect == null) {
                throw new IllegalArgumentException("no effect is named `" + name + "`; pass a map that has it");
            }
            return effect;
        });
    }

    private <T> T parsed(String key, String wanted, Function<String, T> parser) {
        String text = all.remove(path + key);
        if (text == null) {
            throw new IllegalArgumentException("the saved value `" + path + key + "` is missing");
        }
        try {
            return parser.apply(text);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(
                    "the saved value `" + path + key + "` must be " + wanted + ", not `" + text + "`", e);
        }
    }

    private static String word(Object choice) {
        return choice.toString().toLowerCase(Locale.ROOT);
    }
}
