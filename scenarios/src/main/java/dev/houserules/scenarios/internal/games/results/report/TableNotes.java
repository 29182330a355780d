package dev.houserules.scenarios.internal.games.results.report;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Lists;
import dev.houserules.brackets.Competition;
import dev.houserules.brackets.CompetitionEvent;
import dev.houserules.brackets.Outcome;
import dev.houserules.brackets.Standing;
import dev.houserules.brackets.TieRule;
import dev.houserules.scenarios.internal.games.tournament.StandingsTable;
import dev.houserules.scenarios.internal.text.Phrases;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The footnotes that say why a table is not simply in the order of its results. */
final class TableNotes {
    private static final int MOST_NAMED = 4;

    private static final Map<TieRule, String> TIEBREAKS = Map.of(
            TieRule.HEAD_TO_HEAD, "head to head",
            TieRule.DIFFERENCE, "on score difference",
            TieRule.SCORED, "on scores for",
            TieRule.WINS, "on wins",
            TieRule.MINI_LEAGUE, "on the matches among those level",
            TieRule.SONNEBORN_BERGER, "on Sonneborn-Berger",
            TieRule.BUCHHOLZ, "on Buchholz",
            TieRule.BUCHHOLZ_CUT_1, "on Buchholz cut 1",
            TieRule.TIE_ORDER, "by the organiser's order");

    private TableNotes() {}

    /** Without those whose matches were annulled. */
    static List<String> withdrawn(Competition<String> competition) {
        return events(competition)
                .filter(TableNotes::isWithdrawal)
                .map(event -> competition.entrants().get(event.entrants().get(0)))
                .toList();
    }

    /** One for each ruling. */
    static List<String> rulings(Competition<String> competition) {
        return notes(competition, events(competition));
    }

    static List<String> rulingsButWithdrawals(Competition<String> competition) {
        return notes(competition, events(competition).filter(event -> !isWithdrawal(event)));
    }

    private static boolean isWithdrawal(CompetitionEvent event) {
        return event.kind().equals(CompetitionEvent.WITHDRAWAL);
    }

    /** An annulment also stands for the withdrawal that comes with it. */
    private static Stream<CompetitionEvent> events(Competition<String> competition) {
        List<CompetitionEvent> history = competition.history();
        Set<Integer> annulled = history.stream()
                .filter(event -> event.kind().equals(CompetitionEvent.ANNULMENT))
                .map(event -> event.entrants().get(0))
                .collect(Collectors.toSet());
        return history.stream()
                .filter(event -> !isWithdrawal(event)
                        || !annulled.contains(event.entrants().get(0)));
    }

    private static List<String> notes(Competition<String> competition, Stream<CompetitionEvent> events) {
        return events.flatMap(
                        event -> ruling(event, Lists.transform(event.entrants(), competition.entrants()::get)).stream())
                .toList();
    }

    private static Optional<String> ruling(CompetitionEvent event, List<String> names) {
        return switch (event.kind()) {
            case CompetitionEvent.ADJUSTMENT -> Optional.of(adjustment(event, names.get(0)));
            case CompetitionEvent.WITHDRAWAL -> Optional.of(names.get(0) + " withdrew.");
            case CompetitionEvent.ANNULMENT ->
                Optional.of(names.get(0)
                        + " withdrew and is placed last. Those matches are annulled, and count for nobody.");
            case CompetitionEvent.FORFEIT ->
                Optional.ofNullable(event.outcome())
                        .filter(outcome -> outcome.verdict() == Outcome.Verdict.DRAW)
                        .map(outcome -> listed(names) + " both forfeited their match"
                                + (event.round() == 0 ? "" : " in round " + event.round())
                                + ", so both lost it and got no points.");
            case CompetitionEvent.TIE_ORDER ->
                names.isEmpty()
                        ? Optional.empty()
                        : Optional.of("The organiser's order, for those still level after every tiebreak: "
                                + String.join(", ", names) + ".");
            default -> Optional.empty();
        };
    }

    private static String adjustment(CompetitionEvent event, String name) {
        String note = Objects.requireNonNullElse(event.text(), "").strip();
        String sentence = name + " had " + points(Math.abs(event.points()))
                + (event.points() < 0 ? " deducted" : " added") + (note.isEmpty() ? "" : ": " + note);
        return CharMatcher.anyOf(".!?").matches(sentence.charAt(sentence.length() - 1)) ? sentence : sentence + ".";
    }

    /** One for each number of points on which a tiebreak parted anyone. */
    static List<String> tiebreaks(List<Standing<String>> table) {
        List<List<Standing<String>>> places = List.copyOf(table.stream()
                .filter(line -> !line.isAnnulled())
                .collect(Collectors.groupingBy(Standing::place, TreeMap::new, Collectors.toList()))
                .values());
        Map<String, StringJoiner> byPoints = new LinkedHashMap<>();
        for (int i = 1; i < places.size(); i++) {
            List<String> above = Lists.transform(places.get(i - 1), Standing::entrant);
            List<String> below = Lists.transform(places.get(i), Standing::entrant);
            Standing<String> line = places.get(i).get(0);
            line.separatedBy()
                    .ifPresent(rule -> byPoints.computeIfAbsent(
                                    points(line.points()),
                                    points -> new StringJoiner("; ", "Level on " + points + ": ", "."))
                            .add(listed(above) + (above.size() == 1 ? " is above " : " are above ") + listed(below)
                                    + " " + TIEBREAKS.getOrDefault(rule, "on " + rule.name())));
        }
        return byPoints.values().stream().map(StringJoiner::toString).toList();
    }

    static String points(double points) {
        return StandingsTable.number(points).toPlainString() + (points == 1 ? " point" : " points");
    }

    private static String listed(List<String> names) {
        if (names.size() == 1) {
            return names.get(0);
        }
        int before = Math.min(names.size(), MOST_NAMED) - 1;
        return String.join(", ", names.subList(0, before)) + " and "
                + (names.size() > MOST_NAMED
                        ? Phrases.count((long) names.size() - before, "other")
                        : names.get(before));
    }
}
