package dev.houserules.scenarios.internal.games.custom;

import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A tally for each component of a record that has odds. */
final class RecordTally implements PartTally {
    private static final MethodHandles.Lookup LOOKUP = MethodHandles.lookup();

    /**
     * What all tallies of one record share.
     *
     * @param adder takes the parts' tallies and a record, and adds each component to its tally
     */
    record Layout(List<String> keys, List<Function<NameLimits, PartTally>> makers, MethodHandle adder) {
        static Layout of(Shape record) {
            List<Shape.Part> parts = record.parts().stream()
                    .filter(part -> ShapeFacts.oddsOf(part.shape(), part.key()).isPresent())
                    .toList();
            List<Function<NameLimits, PartTally>> makers = parts.stream()
                    .map(part -> PartTally.of(part.shape(), part.key()))
                    .toList();
            return new Layout(parts.stream().map(Shape.Part::key).toList(), makers, chain(parts, makers));
        }

        RecordTally newTally(NameLimits limits) {
            return new RecordTally(this, limits);
        }
    }

    final PartTally[] parts;
    private final Layout layout;

    private RecordTally(Layout layout, NameLimits limits) {
        this.layout = layout;
        this.parts = layout.makers.stream().map(maker -> maker.apply(limits)).toArray(PartTally[]::new);
    }

    /**
     * The JIT compiles one chain of handles as if it were written by hand for this record. Reflection, or a call for each
     * component, would take longer than a quick game does.
     */
    private static MethodHandle chain(List<Shape.Part> parts, List<Function<NameLimits, PartTally>> makers) {
        MethodHandle all = MethodHandles.empty(methodType(void.class, PartTally[].class, Object.class));
        try {
            for (int i = 0; i < parts.size(); i++) {
                MethodHandle tally =
                        MethodHandles.insertArguments(MethodHandles.arrayElementGetter(PartTally[].class), 1, i);
                MethodHandle step =
                        step(parts.get(i), makers.get(i).apply(new NameLimits()).getClass());
                all = MethodHandles.foldArguments(all, MethodHandles.filterArguments(step, 0, tally));
            }
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("the accessors were opened when the game was loaded", e);
        }
        return all;
    }

    /** Takes a tally and a record, and adds one component. */
    private static MethodHandle step(Shape.Part part, Class<?> tallyClass) throws ReflectiveOperationException {
        MethodHandle accessor = LOOKUP.unreflect(part.accessor());
        Class<?> type = part.accessor().getReturnType();
        if (type == double.class) {
            accessor = MethodHandles.filterReturnValue(
                    accessor, LOOKUP.findStatic(NumberTally.class, "bits", methodType(long.class, double.class)));
        }
        Class<?> passed = type.isPrimitive() ? long.class : Object.class;
        MethodHandle add = LOOKUP.findVirtual(
                        tallyClass, type.isPrimitive() ? "addPrimitive" : "add", methodType(void.class, passed))
                .asType(methodType(void.class, PartTally.class, passed));
        if (!type.isPrimitive()) {
            MethodHandle isNull = LOOKUP.findStatic(Objects.class, "isNull", methodType(boolean.class, Object.class));
            add = MethodHandles.guardWithTest(
                    MethodHandles.dropArguments(isNull, 0, PartTally.class), MethodHandles.empty(add.type()), add);
        }
        return MethodHandles.filterArguments(
                add, 1, MethodHandles.explicitCastArguments(accessor, methodType(passed, Object.class)));
    }

    @Override
    public void add(Object record) throws Throwable {
        layout.adder.invokeExact(parts, record);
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
            figures.put(layout.keys.get(i), parts[i].figures(totals));
        }
        return figures;
    }
}
