package dev.houserules.brackets;

import static java.util.stream.Collectors.joining;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A format in words, and back. Saved tournaments hold these words, so they never change. */
final class FormatText {

    private static final Pattern WORDS = Pattern.compile("(?<kind>[a-z ]+)(?<ranked>, ranked)?"
            + "(?:, best of (?<games>\\d\\d?))?(?<legs>, two legs)?(?<away>, away goals)?"
            + "(?:, final (?:best of (?<finalGames>\\d\\d?)|(?<finalLegs>one game|two legs)))?(?<once>, no reset)?"
            + "(?<third>, with third place)?(?<apart>, avoiding rematches)?"
            + TableText.PARTS);

    private FormatText() {}

    static String of(TournamentFormat format) {

        return words(format.kind())
                + (format.seeding() == Seeding.RANKED ? ", ranked" : "")
                + (format.bestOf() > 1 ? ", best of " + format.bestOf() : "")
                + (format.legs() > 1 ? ", two legs" : "")
                + (format.hasAwayGoals() ? ", away goals" : "")
                + ofFinal(format.knockout().ownFinal())
                + (format.knockout().reset() ? "" : ", no reset")
                + (format.hasThirdPlace() ? ", with third place" : "")
                + (format.avoidsRematches() ? ", avoiding rematches" : "")
                + TableText.of(format.table(), false);
    }

    private static String ofFinal(@Nullable MatchRules own) {
        if (own == null) {
            return "";
        }
        return ", final " + (own.bestOf() > 1 ? "best of " + own.bestOf() : own.legs() > 1 ? "two legs" : "one game");
    }

    static TournamentFormat parse(String text) {
        Matcher words = WORDS.matcher(text);
        if (!words.matches()) {
            throw new IllegalArgumentException(
                    "`" + text + "` is not a tournament format, such as `round robin, best of 3`");
        }
        TournamentFormat format = TournamentFormat.of(named(TournamentFormat.Kind.values(), words.group("kind")))
                .withSeeding(words.group("ranked") == null ? Seeding.LISTED : Seeding.RANKED)
                .withBestOf(words.group("games") == null ? 1 : Integer.parseInt(words.group("games")))
                .withLegs(words.group("legs") == null ? 1 : 2)
                .withAwayGoals(words.group("away") != null)
                .withReset(words.group("once") == null)
                .withThirdPlace(words.group("third") != null)
                .withRematchesAvoided(words.group("apart") != null)
                .withTable(TableText.read(words));
        if (words.group("finalGames") != null) {
            return format.withFinalBestOf(Integer.parseInt(words.group("finalGames")));
        }
        String finalLegs = words.group("finalLegs");
        return finalLegs == null ? format : format.withFinalLegs(finalLegs.equals("two legs") ? 2 : 1);
    }

    private static <T extends Enum<T>> T named(T[] choices, String text) {
        return Stream.of(choices)
                .filter(choice -> words(choice).equals(text))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("`" + text + "` is not one of "
                        + Stream.of(choices).map(FormatText::words).collect(joining(", "))));
    }

    private static String words(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
