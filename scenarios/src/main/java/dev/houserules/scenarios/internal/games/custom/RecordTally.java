package dev.houserules.scenarios.internal.games.custom;

import java.lang.reflect.InvocationTargetException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A tally for each component of a record that has odds. */
final class RecordTally implements PartTally {
    /** What all tallies of one record share. */
    record Layout(List<Shape.Part> parts, List<Function<NameLimits, PartTally>> makers) {
        static Layout of(Shape record, boolean isExact) {
            List<Shape.Part> parts = record.parts().stream()
                    .filter(part -> ShapeFacts.oddsOf(part.shape(), part.key()).isPresent())
                    .toList();
            List<Function<NameLimits, PartTally>> makers = parts.stream()
                    .map(part -> PartTally.of(part.shape(), part.key(), isExact))
                    .toList();
            return new Layout(parts, makers);
        }

        RecordTally newTally(NameLimits limits) {
            return new RecordTally(this, limits);
        }
    }

    private final PartTally[] parts;
    private final Layout layout;

    private RecordTally(Layout layout, NameLimits limits) {
        this.layout = layout;
        this.parts = layout.makers.stream().map(maker -> maker.apply(limits)).toArray(PartTally[]::new);
    }

    @Override
    public void add(Object record, double weight) throws Throwable {
        try {
            for (int i = 0; i < parts.length; i++) {
                Object value = layout.parts.get(i).accessor().invoke(record);
                if (value != null) {
                    parts[i].add(value, weight);
                }
            }
        } catch (InvocationTargetException e) {
            throw e.getTargetException();
        }
    }

    @Override
    public void merge(PartTally other) {
        for (int i = 0; i < parts.length; i++) {
            parts[i].merge(((RecordTally) other).parts[i]);
        }
    }

    @Override
    public Map<String, @Nullable Object> figures(Totals totals) {
        Map<String, @Nullable Object> figures = new HashMap<>();
        for (int i = 0; i < parts.length; i++) {
            figures.put(layout.parts.get(i).key(), parts[i].figures(totals));
        }
        return figures;
    }
}
