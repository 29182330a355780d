package dev.houserules.scenarios.internal.games.middleearth.cast;

import com.google.common.collect.ImmutableMap;
import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Schemas;
import dev.houserules.scenarios.internal.form.ValueReader;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.games.middleearth.catalogue.CatalogueReader;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** {@code characters: one-of-each}, which stands for a character of each species that the user defines. */
public final class OneOfEach {
    private static final String WORD = "one-of-each";
    private static final ValueReader<String> KEYWORD = ValueReaders.keyword(List.of(WORD), word -> word);

    private OneOfEach() {}

    /** Reads the word as an empty list, which {@link #characters} fills once the species are known. */
    static ValueReader<List<Fields>> or(ValueReader<List<Fields>> list) {
        return new ValueReader<>() {
            @Override
            public Optional<List<Fields>> read(Node node, String what, Faults faults) {
                return Words.closest(ValueReaders.textOf(node), List.of(WORD)).isPresent()
                        ? KEYWORD.read(node, what, faults).map(word -> List.of())
                        : list.read(node, what, faults);
            }

            @Override
            public Map<String, Object> schema() {
                return Schemas.anyOf(list.schema(), KEYWORD.schema());
            }

            @Override
            public boolean declares(String key) {
                return list.declares(key);
            }
        };
    }

    public static boolean is(Node characters) {
        return Words.fold(ValueReaders.textOf(characters)).equals(Words.fold(WORD));
    }

    /** A scenario's characters, however they are written. */
    static List<Fields> characters(Fields scenario, CatalogueReader catalogue, Faults faults) {
        Node written = scenario.at(CastKeys.CHARACTERS);
        if (!is(written)) {
            return scenario.list(CastKeys.CHARACTERS);
        }
        List<Object> characters = writtenOut(catalogue);
        if (characters.isEmpty() && faults.isEmpty()) {
            faults.add(
                    written,
                    Fault.NOTHING_TO_PLAY,
                    "`one-of-each` makes a character of each species under `species` or in the `catalogue` file, and there are none");
        }
        return CastKeys.LISTED
                .read(Node.of(characters, written), CastKeys.CHARACTERS.name(), faults)
                .orElse(List.of());
    }

    /** The list that the word stands for, as a file would have it. */
    public static List<Object> writtenOut(CatalogueReader catalogue) {
        return catalogue.ownSpecies().stream()
                .<Object>map(name -> ImmutableMap.of(CastKeys.NAME.name(), name, CastKeys.SPECIES.name(), name))
                .toList();
    }
}
