package dev.houserules.brackets;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * What is left to play of one Swiss round.
 *
 * @param bye the position of whoever sits it out, or -1
 */
record SwissDraw<E>(List<Match<E>> matches, int bye, boolean ignoresMeetings) {
    static <E> SwissDraw<E> of(SwissSheet<E> sheet, int round, TableRules rules, Rulings rulings, List<E> entrants) {
        SwissPairing.Player[] players = players(sheet, round, rules, rulings);
        List<Match<E>> recorded = sheet.matches(round);
        SwissPairing pairing = new SwissPairing(
                players,
                entrant -> sheet.isIn(round, entrant) && !sheet.rests(round).containsKey(entrant));
        if (!recorded.stream().allMatch(match -> pairing.pairs(match.firstIndex(), match.secondIndex()))) {
            return of(
                    sheet,
                    round,
                    new SwissPairing(players, entrant -> sheet.isIn(round, entrant) && !sheet.hasEntry(round, entrant)),
                    entrants);
        }
        return of(sheet, round, pairing, entrants);
    }

    private static <E> SwissDraw<E> of(SwissSheet<E> sheet, int round, SwissPairing pairing, List<E> entrants) {
        List<Match<E>> matches = sheet.matches(round).stream()
                .filter(match -> !match.isComplete())
                .collect(Collectors.toCollection(ArrayList::new));
        int index = sheet.matchCount();
        for (int[] pair : pairing.pairs) {
            if (!sheet.hasEntry(round, pair[0])) {
                matches.add(Match.listed(entrants, index++, round, pair[0], pair[1], null));
            }
        }
        int leftOver = sheet.rests(round).entrySet().stream()
                .filter(rest -> rest.getValue().kind() == SwissSheet.Rest.Kind.IMPLIED)
                .mapToInt(Map.Entry::getKey)
                .findFirst()
                .orElse(pairing.bye);
        return new SwissDraw<>(List.copyOf(matches), leftOver, pairing.ignoresMeetings && index > sheet.matchCount());
    }

    private static <E> SwissPairing.Player[] players(
            SwissSheet<E> sheet, int round, TableRules rules, Rulings rulings) {
        SwissPairing.Player[] players = new SwissPairing.Player[sheet.size];
        Arrays.setAll(players, entrant -> new SwissPairing.Player(entrant, rulings.adjustment(entrant), round - 1));
        for (int earlier = 1; earlier < round; earlier++) {
            for (Match<E> match : sheet.matches(earlier)) {
                players[match.firstIndex()].met(match.secondIndex(), rules.earned(match, match.firstIndex()), 1);
                players[match.secondIndex()].met(match.firstIndex(), rules.earned(match, match.secondIndex()), -1);
            }
            sheet.rests(earlier)
                    .forEach((entrant, rest) ->
                            players[entrant].rested(rest.points(), rest.points() == rules.points.win()));
        }
        return players;
    }
}
