package dev.houserules.brackets;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Competitions that feed each other, such as groups and then a knockout. Mutable, and not thread-safe.
 *
 * <pre>{@code
 * Stages<String> cup = Stages.<String>create()
 *         .add("Open", List.of(Place.of("Ana"), Place.of("Bo"), Place.of("Cy"), Place.of("Di")),
 *                 entrants -> Swiss.start(TableRules.SWISS, entrants, 2))
 *         .add("Final", List.of(Place.in("Open", 1), Place.in("Open", 2)),
 *                 entrants -> Tournament.start(TournamentFormat.singleElimination(), entrants));
 * cup.record(Meeting.of("Ana", "Cy"), Outcome.FIRST_WINS);
 * }</pre>
 *
 * <p>A stage begins when all that it draws on are complete, unless a place that it needs is shared. Until it has a result of its
 * own, a later ruling in one of those can still change who is in it.
 *
 * @param <E> the kind of entrant
 * @see Competition
 */
public final class Stages<E> {
    /**
     * An entrant of a stage: one who is named, or whoever takes a place in an earlier stage. Immutable.
     *
     * @param <E> the kind of entrant
     */
    public static final class Place<E> {
        private final @Nullable E entrant;
        private final String stage;
        private final int number;

        private Place(@Nullable E entrant, String stage, int number) {
            this.entrant = entrant;
            this.stage = stage;
            this.number = number;
        }

        /** Returns the place of an entrant who is known already. */
        public static <E> Place<E> of(E entrant) {
            return new Place<>(requireNonNull(entrant), "", 0);
        }

        /** Returns a place, from 1, in an earlier stage. */
        public static <E> Place<E> in(String stage, int place) {
            return new Place<>(null, requireNonNull(stage), place);
        }

        /** Returns the entrant, if it is named. */
        public Optional<E> entrant() {
            return Optional.ofNullable(entrant);
        }

        /** Returns the earlier stage; an empty text for a named entrant. */
        public String stage() {
            return stage;
        }

        /** Returns the place in that stage; 0 for a named entrant. */
        public int number() {
            return number;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Place<?> that
                    && Objects.equals(entrant, that.entrant)
                    && stage.equals(that.stage)
                    && number == that.number;
        }

        @Override
        public int hashCode() {
            return Objects.hash(entrant, stage, number);
        }

        /** Returns the entrant, or a label such as {@code A1} or {@code Group B 2}. */
        @Override
        public String toString() {
            return entrant != null ? entrant.toString() : stage + (stage.matches("\\p{L}") ? "" : " ") + number;
        }
    }

    private final class Stage {
        final List<Place<E>> places;
        final Function<List<E>, ? extends Competition<E>> start;

        @Nullable
        Competition<E> begun;

        @Nullable
        Place<E> shared;

        List<E> entered = List.of();

        /** Its history as it began. Once that has grown, or if it draws on no stage, its entrants are final. */
        int eventsAtStart;

        boolean isFinal;

        Stage(List<Place<E>> places, Function<List<E>, ? extends Competition<E>> start) {
            this.places = places;
            this.start = start;
        }
    }

    private final Map<String, Stage> stages = new LinkedHashMap<>();
    private final List<E> withdrawn = new ArrayList<>();

    private Stages() {}

    /** Starts with no stages. */
    public static <E> Stages<E> create() {
        return new Stages<>();
    }

    /**
     * Adds a stage after the others.
     *
     * @param start starts it from its entrants, once they are known
     * @throws IllegalArgumentException if the name is taken, or a place is repeated or is not one of an earlier stage
     */
    public Stages<E> add(String name, List<Place<E>> entrants, Function<List<E>, ? extends Competition<E>> start) {
        if (stages.containsKey(name)) {
            throw new IllegalArgumentException("there is already a stage called " + name);
        }
        Set<Place<E>> seen = new HashSet<>();
        for (Place<E> place : entrants) {
            if (place.entrant == null
                    && (place.number < 1
                            || place.number > find(place.stage).places.size())) {
                throw new IllegalArgumentException(place.stage + " has no place " + place.number);
            }
            if (!seen.add(place)) {
                throw new IllegalArgumentException(place + " is entered twice");
            }
        }
        stages.put(name, new Stage(List.copyOf(entrants), requireNonNull(start)));
        return this;
    }

    /** Returns the stages' names, in order. */
    public List<String> names() {
        return List.copyOf(stages.keySet());
    }

    /** Returns a stage's entrants as they were added. */
    public List<Place<E>> entrants(String name) {
        return find(name).places;
    }

    /** Returns a stage, to read or to record in; empty until it has begun. */
    public Optional<Competition<E>> stage(String name) {
        return Optional.ofNullable(update(find(name)).begun);
    }

    /** Returns the place that keeps a stage from beginning, because it is shared. {@link Competition#orderTies} settles that. */
    public Optional<Place<E>> sharedPlace(String name) {
        return Optional.ofNullable(update(find(name)).shared);
    }

    /** Returns the first stage in which two entrants can play now. */
    public Optional<String> stageFor(E one, E other) {
        return first(stage -> stage.canPlay(one, other));
    }

    /** Returns the first stage that has begun and has an entrant. */
    public Optional<String> stageWith(E entrant) {
        return first(stage -> stage.entrants().contains(entrant));
    }

    /**
     * Records a game in the first stage in which its sides can play now.
     *
     * @throws IllegalResultException if there is none
     */
    public Match<E> record(Meeting<E> meeting, Outcome game) {
        return stageFor(meeting.first(), meeting.second())
                .flatMap(this::stage)
                .orElseThrow(() -> new IllegalResultException(
                        IllegalResultException.Reason.NOT_READY,
                        meeting.first() + " and " + meeting.second() + " have no match now"))
                .record(meeting, game);
    }

    /** Withdraws an entrant from every stage, even one that begins later. */
    public void withdraw(E entrant) {
        withdrawn.add(requireNonNull(entrant));
        stages.values().forEach(stage -> {
            Competition<E> begun = update(stage).begun;
            if (begun != null && begun.entrants().contains(entrant) && !begun.hasWithdrawn(entrant)) {
                begun.withdraw(entrant);
                stage.eventsAtStart++;
            }
        });
    }

    /** Returns whether every stage is complete. */
    public boolean isComplete() {
        return stages.keySet().stream()
                .allMatch(name -> stage(name).filter(Competition::isComplete).isPresent());
    }

    /** Returns the history of each stage that has begun. To restore them, add the same stages and {@link #replay} this. */
    public Map<String, List<CompetitionEvent>> history() {
        Map<String, List<CompetitionEvent>> history = new LinkedHashMap<>();
        stages.keySet().forEach(name -> stage(name).ifPresent(stage -> history.put(name, stage.history())));
        return Collections.unmodifiableMap(history);
    }

    /**
     * Records each stage's history in turn. Whoever withdrew from a stage is then withdrawn from those that have yet to begin.
     *
     * @throws IllegalArgumentException if a history does not fit its stage, or that stage cannot have begun
     */
    public void replay(Map<String, List<CompetitionEvent>> history) {
        history.keySet().forEach(this::find);
        List<E> left = new ArrayList<>();
        for (String name : stages.keySet()) {
            if (history.containsKey(name)) {
                Competition<E> stage = stage(name)
                        .orElseThrow(() -> new IllegalArgumentException(name + " has a history, but has not begun"));
                stage.replay(history.get(name));
                stage.entrants().stream().filter(stage::hasWithdrawn).forEach(left::add);
            }
        }
        withdrawn.addAll(left);
    }

    private Optional<String> first(Predicate<Competition<E>> test) {
        return stages.keySet().stream()
                .filter(name -> stage(name).filter(test).isPresent())
                .findFirst();
    }

    private Stage update(Stage stage) {
        stage.isFinal |= !stage.isFinal
                && stage.begun != null
                && (stage.places.stream().allMatch(place -> place.entrant != null)
                        || stage.begun.history().size() > stage.eventsAtStart);
        if (stage.isFinal) {
            return stage;
        }
        List<E> entrants = qualifiers(stage);
        if (!entrants.equals(stage.entered)) {
            Competition<E> begun = entrants.isEmpty() ? null : stage.start.apply(entrants);
            if (begun != null) {
                withdrawn.stream().filter(entrants::contains).forEach(begun::withdraw);
                stage.eventsAtStart = begun.history().size();
            }
            stage.entered = entrants;
            stage.begun = begun;
        }
        return stage;
    }

    /** Empty while any is not known. */
    private List<E> qualifiers(Stage stage) {
        stage.shared = null;
        Map<String, Competition<E>> sources = new HashMap<>();
        for (Place<E> place : stage.places) {
            if (place.entrant == null && !sources.containsKey(place.stage)) {
                Competition<E> source = update(find(place.stage)).begun;
                if (source == null || !source.isComplete()) {
                    return List.of();
                }
                sources.put(place.stage, source);
            }
        }
        Map<String, List<Standing<E>>> tables = new HashMap<>();
        sources.forEach((name, source) -> tables.put(name, source.table()));
        List<E> entrants = new ArrayList<>();
        for (Place<E> place : stage.places) {
            List<Standing<E>> table = tables.getOrDefault(place.stage, List.of());
            if (place.entrant == null
                    && (table.get(place.number - 1).place() != place.number
                            || (place.number < table.size()
                                    && table.get(place.number).place() == place.number))) {
                stage.shared = place;
                return List.of();
            }
            entrants.add(
                    place.entrant != null
                            ? place.entrant
                            : table.get(place.number - 1).entrant());
        }
        return entrants;
    }

    private Stage find(String name) {
        Stage stage = stages.get(name);
        if (stage == null) {
            throw new IllegalArgumentException("there is no stage called " + name + "; there are " + stages.keySet());
        }
        return stage;
    }
}
