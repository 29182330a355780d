package dev.houserules.scenarios.internal.facts;

import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The named facts of one sort of thing that is played, such as a game or a fight. Immutable. */
public final class Facts<T> implements FactType<T> {
    public static final String ERROR = "error";
    public static final String ODDS = "odds";

    /**
     * One fact of the thing.
     *
     * @param listedIfNull whether a report lists it when it has no value
     * @param expectable false for a label, and for a part that has an {@code expect} of its own
     */
    public record Member<T, V>(
            String name,
            FactType<V> type,
            Function<T, Optional<? extends V>> value,
            boolean expectable,
            boolean listedIfNull) {
        /** A label or a part is left out when it is absent. Any other fact is then null. */
        private Optional<Fact<?>> of(T thing) {
            Optional<? extends V> found = value.apply(thing);
            return expectable || found.isPresent()
                    ? Optional.of(new Fact<V>(type, found.orElse(null)))
                    : Optional.empty();
        }
    }

    private final String noun;
    private final List<Member<T, ?>> members;
    private final Function<T, Optional<Fault>> refusal;
    private final Function<T, Optional<String>> label;
    private final @Nullable Function<T, List<String>> main;
    private final boolean isQualified;
    private final Set<String> ofMethod;

    private Facts(
            String noun,
            List<Member<T, ?>> members,
            Function<T, Optional<Fault>> refusal,
            Function<T, Optional<String>> label,
            @Nullable Function<T, List<String>> main,
            boolean isQualified,
            Set<String> ofMethod) {
        this.noun = noun;
        this.members = members;
        this.refusal = refusal;
        this.label = label;
        this.main = main;
        this.isQualified = isQualified;
        this.ofMethod = ofMethod;
    }

    /** The noun is what messages call any such thing, such as "a fight". */
    public static <T> Facts<T> of(String noun) {
        return new Facts<>(
                noun, List.of(), thing -> Optional.empty(), thing -> Optional.empty(), null, false, Set.of());
    }

    public Facts<T> called(String newNoun) {
        return new Facts<>(newNoun, members, refusal, label, main, isQualified, ofMethod);
    }

    /** Says what messages call one such thing, where its number in a list would not do. */
    public Facts<T> eachCalled(Function<T, Optional<String>> newLabel) {
        return new Facts<>(noun, members, refusal, newLabel, main, isQualified, ofMethod);
    }

    /** Chooses the facts that an empty {@code expect} is filled with. By default it is all of them. */
    public Facts<T> withMain(Function<T, List<String>> names) {
        return new Facts<>(noun, members, refusal, label, names, isQualified, ofMethod);
    }

    /** Says that its facts' names mean little alone, so that a table heads them {@code turns.mean} and not {@code mean}. */
    public Facts<T> qualified() {
        return new Facts<>(noun, members, refusal, label, main, true, ofMethod);
    }

    /** Says which facts tell how the odds were worked out, such as the number of trials, and so nothing about the game. */
    public Facts<T> describingMethod(String... names) {
        return new Facts<>(noun, members, refusal, label, main, isQualified, Set.of(names));
    }

    boolean describesMethod(Object key) {
        return member(key.toString())
                .filter(member -> ofMethod.contains(member.name))
                .isPresent();
    }

    public boolean isQualified() {
        return isQualified;
    }

    public <V> Facts<T> with(String name, FactType<V> type, Function<T, ? extends V> value) {
        return withOptional(name, type, thing -> Optional.of(value.apply(thing)));
    }

    /** A fact that is null when it has no value. */
    public <V> Facts<T> withOptional(
            String name, FactType<V> type, Function<T, ? extends Optional<? extends V>> value) {
        return plus(new Member<T, V>(name, type, value::apply, true, true));
    }

    /** A fact that only some scenarios have. In the others it is null to an {@code expect}, and reports leave it out. */
    public <V> Facts<T> withIfPresent(
            String name, FactType<V> type, Function<T, ? extends Optional<? extends V>> value) {
        return plus(new Member<T, V>(name, type, value::apply, true, false));
    }

    /** The reason for a refusal, which is one of these codes. */
    public Facts<T> withError(List<String> codes, Function<T, Optional<Fault>> why) {
        return new Facts<>(noun, members, why, label, main, isQualified, ofMethod)
                .withOptional(
                        ERROR,
                        FactTypes.keyword(codes),
                        thing -> why.apply(thing).map(Fault::reason));
    }

    /** A part that has an {@code expect} of its own, such as a scenario's games. */
    public <V> Facts<T> withPart(String name, FactType<V> type, Function<T, ? extends Optional<? extends V>> value) {
        return plus(new Member<T, V>(name, type, value::apply, false, false));
    }

    /** Text for reports alone. */
    public Facts<T> withLabel(String name, Function<T, Optional<String>> value) {
        return withPart(name, FactTypes.keyword(List.of()), value);
    }

    /** These facts of some odds, as the whole of a result that has nothing but its odds. */
    public Fact<T> asOddsAlone(T odds) {
        return new Fact<>(Facts.<T>of("a scenario").withPart(ODDS, this, Optional::of), odds);
    }

    private Facts<T> plus(Member<T, ?> member) {
        List<Member<T, ?>> more = new ArrayList<>(members);
        more.add(member);
        return new Facts<>(noun, List.copyOf(more), refusal, label, main, isQualified, ofMethod);
    }

    public String noun() {
        return noun;
    }

    public List<Member<T, ?>> members() {
        return members;
    }

    /** The member of a name, in any spelling. */
    public Optional<Member<T, ?>> member(String typed) {
        for (Member<T, ?> member : members) {
            if (member.name.equals(typed)) {
                return Optional.of(member);
            }
        }
        return members.stream()
                .filter(member -> Words.fold(member.name).equals(Words.fold(typed)))
                .findFirst();
    }

    public List<String> expectableNames() {
        return members.stream().filter(Member::expectable).map(Member::name).toList();
    }

    Optional<Fault> refusal(T thing) {
        return refusal.apply(thing);
    }

    Optional<String> label(T thing) {
        return label.apply(thing);
    }

    @Override
    public Optional<Fact<?>> part(T thing, Object key) {
        return key instanceof String name ? member(name).flatMap(member -> member.of(thing)) : Optional.empty();
    }

    @Override
    public List<?> mainKeys(T thing) {
        return main == null ? expectableNames() : main.apply(thing);
    }

    /** A map that answers for any number is left out if it lists none. */
    private static boolean isWorthListing(Fact<?> fact) {
        return (fact.type() instanceof FactType.MapOf<?> map && map.isByNumber())
                ? !fact.mainKeys().isEmpty()
                : fact.value() != null;
    }

    @Override
    public Map<String, @Nullable Object> plain(T thing) {
        Map<String, @Nullable Object> plain = new LinkedHashMap<>();
        members.forEach(member -> member.of(thing)
                .filter(fact -> member.listedIfNull || isWorthListing(fact))
                .ifPresent(fact -> plain.put(member.name, fact.plain())));
        return plain;
    }
}
