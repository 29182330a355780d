package dev.houserules.scenarios.internal.games.middleearth.catalogue;

import dev.houserules.scenarios.internal.form.ValueReader;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.source.Node;
import java.util.List;
import java.util.Optional;

/** An item as a list names it: with gems, if it is a glove. */
public record ItemName(Node.Scalar name, Optional<List<Node.Scalar>> gems) {
    private static final ValueReader<List<ValueReaders.Named<List<Node.Scalar>>>> GLOVES =
            ValueReaders.byName(ValueReaders.list(ValueReaders.NAME));
    private static final ValueReader<ItemName> GLOVE_WITH_GEMS =
            ValueReader.of(GLOVES::schema, (node, what, faults) -> {
                if (((Node.Mapping) node).entries().size() != 1) {
                    return ValueReaders.wrong(
                            node, what, "names, or a glove and its gems as in {power-glove: [ruby]}", faults);
                }
                return GLOVES.read(node, what, faults).orElseThrow().stream()
                        .findFirst()
                        .map(glove -> new ItemName(glove.name(), Optional.of(glove.value())));
            });
    public static final ValueReader<List<ItemName>> LIST = ValueReaders.list(ValueReaders.wordOrMap(
            ValueReaders.NAME.map(name -> new ItemName(name, Optional.empty())), GLOVE_WITH_GEMS));
}
