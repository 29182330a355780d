package dev.houserules.scenarios.internal.games.bowling.entry;

import dev.houserules.bowling.Handicap;
import dev.houserules.bowling.League;
import dev.houserules.bowling.Season;
import dev.houserules.bowling.SeasonBuilder;
import dev.houserules.bowling.SeasonRules;
import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Names;
import dev.houserules.scenarios.internal.games.bowling.sheet.Written;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Words;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The players and teams of a scenario. Two spellings of one name would split a series, so they are refused. */
public final class Roster {
    private static final Pattern PUNCTUATION = Pattern.compile("[\\p{P}\\p{Z}\\s`´ʼ]");

    public final Names players = Names.ofPeople("player");
    public final Names teams = Names.ofPeople("team");

    /** Players and teams together: whoever a game may belong to. */
    public final Names everyone = Names.ofPeople("player or team");

    /** Those who bowl Baker frames in a scenario that does not list its players. */
    public final Names bowlers = Names.ofPeople("bowler");

    private final Map<String, Integer> averages = new HashMap<>();
    private final Map<String, String> teamOf = new HashMap<>();
    private final Map<String, String> spellings = new HashMap<>();
    private final Map<String, String> lookalikes = new HashMap<>();
    private final Faults faults;
    private boolean closed;

    public Roster(Faults faults) {
        this.faults = faults;
    }

    /** Lists the players: from here on, no other name is one. */
    public void declare(List<Fields> listed) {
        listed.forEach(player -> player.get(BowlingKeys.TEAM).ifPresent(this::addTeam));
        for (Fields player : listed) {
            player.get(BowlingKeys.NAME)
                    .filter(name -> players.declare(name, faults))
                    .map(this::enrol)
                    .ifPresent(name -> {
                        describe(name, player.get(BowlingKeys.TEAM), player.node());
                        Written.of(player, BowlingKeys.ENTERING_AVERAGE)
                                .ifPresent(average -> takeAverage(name, average));
                    });
        }
        closed = true;
    }

    void addTeam(Node.Scalar team) {
        if (players.find(team.text()).isPresent()) {
            faults.add(team, Fault.DUPLICATE, team.shown() + " cannot be both a player and a team");
        }
        teams.add(enrol(team));
    }

    /** The player or team that a game names. */
    Optional<String> owner(Node.Scalar name) {
        if (closed) {
            return everyone.resolve(name, faults);
        }
        return teams.find(name.text()).or(() -> Optional.of(players.add(enrol(name))));
    }

    Optional<String> bowler(Node.Scalar name) {
        return closed ? players.resolve(name, faults) : Optional.of(bowlers.add(spelled(name)));
    }

    /** Takes a player's team, which every mention must agree on. */
    void describe(String player, Optional<Node.Scalar> written, Node at) {
        requireOneRole(player, at);
        written.ifPresent(name -> teams.find(name.text())
                .filter(team -> !team.equals(player))
                .ifPresent(team -> agree(teamOf, player, team, "team", name)));
    }

    public void requireOneRole(String name, Node at) {
        if (teams.find(name).isPresent() && players.find(name).isPresent()) {
            faults.add(at, Fault.DUPLICATE, Words.quote(name) + " cannot be both a player and a team");
        }
    }

    /** Takes a player's average, which must agree with any that is known. */
    void takeAverage(String player, Written<Integer> average) {
        agree(averages, player, average.value(), "average", average.at());
    }

    public void setAverage(String player, int average) {
        averages.put(player, average);
    }

    public Optional<Integer> averageOf(String player) {
        return Optional.ofNullable(averages.get(player));
    }

    public SeasonBuilder season(SeasonRules rules) {
        SeasonBuilder season = Season.builder(rules);
        players.all().forEach(season::addBowler);
        teams.all().forEach(season::addTeam);
        averages.forEach(season::setEnteringAverage);
        teamOf.forEach((player, team) -> season.addToTeam(team, player));
        return season;
    }

    public League league(Handicap handicap) {
        League league = League.start(handicap);
        averages.forEach(league::setEnteringAverage);
        teamOf.forEach((player, team) -> league.addToTeam(team, player));
        return league;
    }

    public Optional<String> teamOf(String player) {
        return Optional.ofNullable(teamOf.get(player));
    }

    private <T> void agree(Map<String, T> known, String player, T value, String what, Node at) {
        T before = known.putIfAbsent(player, value);
        if (before != null && !before.equals(value)) {
            faults.add(
                    at, Fault.BAD_VALUE, player + "'s " + what + " is " + value + " here, but " + before + " earlier");
        }
    }

    private String enrol(Node.Scalar name) {
        return everyone.find(name.text()).orElseGet(() -> everyone.add(spelled(name)));
    }

    private String spelled(Node.Scalar name) {
        String composed = Words.composed(name.text());
        String first = spellings.computeIfAbsent(
                composed.toLowerCase(Locale.ROOT).replace(" ", "").replace("\t", ""), key -> name.text());
        if (!Words.composed(first).equals(composed)) {
            faults.add(
                    name,
                    Fault.DUPLICATE,
                    name.shown() + " differs from " + Words.quote(first)
                            + " only in case or spacing; spell it one way");
        } else {
            warnIfLookalike(name, first);
        }
        return first;
    }

    /** O'Neil and ONeil may be two people, so this is no fault. */
    private void warnIfLookalike(Node.Scalar name, String spelling) {
        String letters = PUNCTUATION
                .matcher(Normalizer.normalize(spelling, Normalizer.Form.NFKC))
                .replaceAll("")
                .toLowerCase(Locale.ROOT);
        String first = lookalikes.computeIfAbsent(letters, key -> spelling);
        if (!first.equals(spelling) && !letters.isEmpty()) {
            faults.warnOnce(
                    name,
                    Words.quote(spelling) + " and " + Words.quote(first)
                            + " are counted apart, but differ only in punctuation or character width; if they are the same, spell them one way");
        }
    }
}
