package dev.houserules.scenarios.internal.games.bowling.sheet.columns;

import com.google.common.base.Splitter;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A heading as standard words and numbers: {@code Gm1Scr} is "game # scratch" and [1]. An unknown word is "?". */
public record HeadingWords(String words, List<Integer> numbers) {
    private static final int LONGEST = 48;
    private static final Pattern PART = Pattern.compile("(\\d{1,3})(?:st|nd|rd|th)?(?!\\d)|\\d+|\\p{L}+|[#+%]");
    private static final List<String> COUNTING =
            List.of("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten");
    private static final List<String> ORDINALS =
            List.of("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth");
    private static final List<String> ROMAN = List.of("i", "ii", "iii", "iv");

    /** Each line is a standard word, then the other ways to write it. */
    private static final Map<String, String> STANDARD = index("""
            game gm gam g
            frame frm fr f
            ball roll throw shot bowl delivery attempt try t r
            a
            b
            c
            fill bonus extra
            score scores sc
            total tot ttl totl sum
            totals
            running cumulative
            series ser
            ss
            scratch scr scrt scrtch actual raw
            final expected
            pins pinfall
            player bowler athlete member competitor participant person
            name nm
            full
            given forename fname
            last family
            surname lname
            team tm
            average avg ave av avge aver
            entering enter entry ent book bk starting start initial established
            current cur curr league season previous prev prior
            handicap hdcp hcp hdc hcap hndcp hdcap hc
            week wk
            date
            bowled played
            lane lanes ln lns pair
            opponent opponents opp opposing opposition versus vs against
            number no num nr nbr id #
            points pts point
            won lost wins losses
            high highest low lowest best
            with w incl including inc plus +
            grand sub
            """);

    public static HeadingWords of(String heading) {
        if (heading.length() > LONGEST) {
            return new HeadingWords("?", List.of());
        }
        List<String> words = new ArrayList<>();
        List<Integer> numbers = new ArrayList<>();
        String plain = Normalizer.normalize(heading, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replace("h/c", "hcp")
                .replace("w/l", "won")
                .replace("'s", "")
                .replace("’s", "");
        for (Matcher part = PART.matcher(plain); part.find(); ) {
            for (String word : part.group(1) != null ? List.of(part.group(1)) : split(part.group())) {
                int number = part.group(1) != null ? Integer.parseInt(word) : numberOf(word);
                if (number >= 0) {
                    numbers.add(number);
                }
                words.add(number >= 0 ? "#" : STANDARD.getOrDefault(word, "?"));
            }
        }
        return new HeadingWords(String.join(" ", words).replace("number #", "#"), List.copyOf(numbers));
    }

    /** Parts words that were run together. Single letters do not count, or almost any word would come apart. */
    private static List<String> split(String letters) {
        if (!isKnown(letters)) {
            for (int cut = letters.length() - 2; cut >= 2; cut--) {
                String head = letters.substring(0, cut);
                List<String> rest = isKnown(head) ? split(letters.substring(cut)) : List.of();
                if (!rest.isEmpty() && isKnown(rest.get(0))) {
                    return Stream.concat(Stream.of(head), rest.stream()).toList();
                }
            }
        }
        return List.of(letters);
    }

    private static boolean isKnown(String word) {
        return STANDARD.containsKey(word) || numberOf(word) >= 0;
    }

    /** The number that a word spells, or -1. */
    private static int numberOf(String word) {
        int index = Math.max(COUNTING.indexOf(word), Math.max(ORDINALS.indexOf(word), ROMAN.indexOf(word)));
        return index < 0 ? -1 : index + 1;
    }

    private static Map<String, String> index(String lines) {
        Map<String, String> standard = new HashMap<>();
        lines.lines()
                .map(Splitter.on(' ')::splitToList)
                .forEach(ways -> ways.forEach(way -> standard.put(way, ways.get(0))));
        return Map.copyOf(standard);
    }
}
