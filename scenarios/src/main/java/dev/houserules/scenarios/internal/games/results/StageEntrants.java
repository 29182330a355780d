package dev.houserules.scenarios.internal.games.results;

import com.google.common.base.CharMatcher;
import dev.houserules.brackets.Stages;
import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Form;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.form.Names;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.games.tournament.CompetitionResult;
import dev.houserules.scenarios.internal.games.tournament.TournamentKeys;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Phrases;
import dev.houserules.scenarios.internal.text.Words;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads who is in each stage in turn: names, places in earlier stages, or whoever the results name. */
final class StageEntrants {
    /** Either a list, or a cut of an earlier stage. */
    record Written(List<Node.Scalar> listed, Optional<Fields> cut) {}

    private static final Key<Integer> TOP = Key.of("top", ValueReaders.whole(2, 65_536), "How many go through.");
    private static final Key<Node.Scalar> OF =
            Key.of("of", ValueReaders.NAME, "The earlier stage that they come from.");
    static final Key<Written> KEY = Key.of(
            "entrants",
            ValueReaders.wordOrMap(
                    ValueReaders.list(ValueReaders.NAME).map(names -> new Written(names, Optional.empty())),
                    Form.of("a cut", TOP, OF).requiring(TOP, OF).map(cut -> new Written(List.of(), Optional.of(cut)))),
            "Who takes part: names, places in earlier stages such as A1, or {top: 4, of: A}."
                    + " In a league, a round robin or Swiss, the default is the names in the results.");

    private static final Pattern WORDS_OF_A_PLACE =
            Pattern.compile("(?i)\\d+(st|nd|rd|th)?|\\b(winners?|runners?[- ]up|group|of|in)\\b");
    private static final Pattern NOT_A_LETTER = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]");

    private final Names everyone = Names.ofPeople(CompetitionResult.ENTRANT);
    private final Names earlier = Names.ofThings("earlier stage", List.of());
    private final Map<String, Integer> sizes = new HashMap<>();
    private final Faults faults;

    StageEntrants(Faults faults) {
        this.faults = faults;
    }

    static boolean isCut(Fields stage) {
        return stage.get(KEY).flatMap(Written::cut).isPresent();
    }

    static List<Node.Scalar> listed(Fields stage) {
        return stage.get(KEY).map(Written::listed).orElse(List.of());
    }

    /** Those of all the stages so far. */
    Names everyone() {
        return everyone;
    }

    /** Reads the next stage. Its results are asked for the names in them only if it lists none. */
    List<Stages.Place<String>> read(String name, Fields stage, Supplier<List<Node.Scalar>> namesInResults) {
        List<Stages.Place<String>> places = stage.has(KEY)
                ? stage.get(KEY).flatMap(Written::cut).map(this::cut).orElseGet(() -> list(stage))
                : gather(stage, namesInResults);
        if (!name.isEmpty()) {
            sizes.put(earlier.add(name), places.size());
        }
        return places;
    }

    /** All who may be in a stage that has these places. */
    Names possible(List<Stages.Place<String>> places) {
        if (places.stream().anyMatch(place -> place.entrant().isEmpty())) {
            return everyone;
        }
        Names named = Names.ofPeople(CompetitionResult.ENTRANT);
        places.forEach(place -> place.entrant().ifPresent(named::add));
        return named;
    }

    private List<Stages.Place<String>> cut(Fields cut) {
        Optional<String> stage = cut.get(OF).flatMap(of -> earlier.resolve(of, faults));
        int top = cut.get(TOP).orElse(0);
        return (stage.isPresent() && isWithin(stage.get(), top, cut.at(TOP)))
                ? IntStream.rangeClosed(1, top)
                        .mapToObj(place -> Stages.Place.<String>in(stage.get(), place))
                        .toList()
                : List.of();
    }

    private List<Stages.Place<String>> list(Fields stage) {
        List<Node.Scalar> listed = listed(stage);
        // Places are found before any name is added, since only an earlier stage's entrant can hide one.
        List<Optional<Stages.Place<String>>> found =
                listed.stream().map(this::place).toList();
        boolean hasPlaces = found.stream().anyMatch(Optional::isPresent);
        Names own = Names.ofPeople(CompetitionResult.ENTRANT);
        Set<Stages.Place<String>> places = new LinkedHashSet<>();
        for (int i = 0; i < listed.size(); i++) {
            Node.Scalar written = listed.get(i);
            Stages.Place<String> place = found.get(i).orElse(null);
            if (place == null) {
                boolean endsInDigits =
                        digitsStart(written.text()) < written.text().length();
                if (everyone.find(written.text()).isEmpty()
                        && ((hasPlaces && endsInDigits) || describesAPlace(written.text()))) {
                    faults.warn(
                            written,
                            written.shown()
                                    + " is taken for an entrant's name, since it is no place in an earlier stage; a place is the stage's name and then a number");
                }
                if (own.declare(written, faults)) {
                    places.add(Stages.Place.of(everyone.add(written.text())));
                }
            } else if (isWithin(place.stage(), place.number(), written) && !places.add(place)) {
                faults.add(written, Fault.DUPLICATE, written.shown() + " is entered twice");
            }
        }
        TournamentKeys.warnOfByes(own.all(), stage.at(KEY), faults);
        return List.copyOf(places);
    }

    /** Such as A1 or Group B 2. If a stage's own name ends in digits, the longest name that fits is meant. */
    private Optional<Stages.Place<String>> place(Node.Scalar written) {
        String text = written.text();
        if (sizes.isEmpty() || everyone.find(text).isPresent()) {
            return Optional.empty();
        }
        int earliest = Math.max(digitsStart(text), text.length() - 9);
        for (int split = text.length() - 1; split >= earliest; split--) {
            Optional<String> stage = earlier.find(text.substring(0, split));
            if (stage.isPresent()) {
                return Optional.of(Stages.Place.in(stage.get(), Integer.parseInt(text.substring(split))));
            }
        }
        return Optional.empty();
    }

    /** Whether it is an earlier stage's name with only such words as fixture lists put round it, as 1A and Winner B are. */
    private boolean describesAPlace(String text) {
        String rest = WORDS_OF_A_PLACE.matcher(text).replaceAll("").strip();
        return !rest.equals(text)
                && Stream.of(rest, "Group " + rest)
                        .anyMatch(name -> earlier.find(name).isPresent());
    }

    private static int digitsStart(String text) {
        return CharMatcher.inRange('0', '9').negate().lastIndexIn(text) + 1;
    }

    private boolean isWithin(String stage, int place, Node at) {
        int size = sizes.getOrDefault(stage, 0);
        boolean isWithin = place >= 1 && place <= size;
        // A stage with no entrants already has a fault of its own.
        if (!isWithin && size > 0) {
            faults.add(
                    at,
                    Fault.BAD_VALUE,
                    Words.quote(stage) + " has " + Phrases.count(size, "entrant") + ", so it has no place " + place);
        }
        return isWithin;
    }

    private List<Stages.Place<String>> gather(Fields stage, Supplier<List<Node.Scalar>> namesInResults) {
        if (!StageKeys.format(stage).ranksByPoints()) {
            if (faults.isEmpty()) {
                stage.require(KEY, faults);
            }
            return List.of();
        }
        Set<String> names = new LinkedHashSet<>();
        Map<String, String> byLetters = new HashMap<>();
        for (Node.Scalar written : namesInResults.get()) {
            if (!Entry.isBye(written, everyone) && names.add(everyone.add(written.text()))) {
                String letters = NOT_A_LETTER
                        .matcher(Words.composed(written.text()).toLowerCase(Locale.ROOT))
                        .replaceAll("");
                String like = byLetters.putIfAbsent(letters, written.text());
                if (like != null && !letters.isEmpty()) {
                    faults.warn(
                            written,
                            written.shown() + " and " + Words.quote(like)
                                    + " are taken for two entrants; if they are one, spell them alike");
                }
            }
        }
        if (names.size() < 2 && faults.isEmpty()) {
            faults.add(
                    stage.node(),
                    Fault.MISSING_KEY,
                    "a tournament needs `entrants`, or results that name at least two");
        }
        return names.stream().map(Stages.Place::of).toList();
    }
}
