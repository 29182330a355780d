package dev.houserules.scenarios.internal.games.bowling.sheet.columns;

import dev.houserules.bowling.RuleSet;
import dev.houserules.scenarios.internal.games.bowling.rules.RuleSetKeys;
import dev.houserules.scenarios.internal.source.Faults;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;

/** Settles which column has which role, from what the headings claim, what stands beside them and what they hold. */
public final class ColumnChoice {
    private final ColumnClaims claims;
    private final ColumnContents contents;
    private final RuleSet rules;
    private final Faults faults;

    private ColumnChoice(ColumnClaims claims, ColumnContents contents, RuleSet rules, Faults faults) {
        this.claims = claims;
        this.contents = contents;
        this.rules = rules;
        this.faults = faults;
    }

    /** Gives nothing if the header lacks a column that the scenario names. */
    public static Optional<ColumnChoice> of(
            TableBlock block, NamedHeaders headers, ColumnContents contents, RuleSet rules, Faults faults) {
        int before = faults.count();
        NamedColumns.Found named = headers.find(block.header(), faults);
        return faults.count() == before
                ? Optional.of(new ColumnChoice(new ColumnClaims(block, named), contents, rules, faults))
                : Optional.empty();
    }

    /** Gives nothing if the header is at fault. */
    public Optional<Columns> choose() {
        int before = faults.count();
        HeaderRefusals refusals = new HeaderRefusals(claims, contents, rules.frames(), faults);
        refusals.refuseNearMisses();
        fitToTheFrames();
        preferNamedGames();
        chooseGames();
        chooseSeries();
        choosePlayer();
        List<Integer> scores = claims.columns().scores();
        claims.dropIf(
                Role.AVERAGE,
                column -> contents.holdsRowMeans(column, scores),
                "it is worked out from each row's own games");
        claims.dropIf(
                Role.AVERAGE,
                column -> !claims.isStandard(column) && contents.holdsOnlyWords(column),
                "it holds words");
        claims.dropIf(Role.GAME_NUMBER, column -> claims.has(Role.GAME) || !contents.holdsOnlyWholeNumbers(column));
        settleRivals(refusals);
        if (faults.count() == before) {
            refusals.refuseWhatCannotBeRead(shortestRules());
        }
        claims.dropAll(Role.FRAME_NUMBER);
        claims.warn(faults);
        return faults.count() == before ? Optional.of(claims.columns()) : Optional.empty();
    }

    /** How each column was understood, once that is chosen. */
    public List<TableLayout.Column> explain() {
        return claims.explain();
    }

    /** `Fill` and bare numbers say too little by themselves, and were taken as a game of ten frames would have them. */
    private void fitToTheFrames() {
        if (rules.frames() == RuleSet.TEN_PIN.frames()) {
            return;
        }
        for (int column : claims.of(Role.FRAME_BALL)) {
            if (claims.claim(column).fit() == Heading.Fit.LOOSE) {
                claims.put(column, new Heading(Role.FRAME_BALL, Heading.Fit.LOOSE, List.of(rules.frames(), 3)));
            }
        }
        List<Integer> bare = claims.claimed().stream()
                .filter(column -> !claims.isNamed(column)
                        && ScoreCell.whole(claims.cell(column)).isPresent()
                        && claims.claim(column).role() != Role.FRAME_BALL)
                .toList();
        if (bare.size() >= rules.frames()
                && bare.stream()
                        .anyMatch(column -> claims.claim(column).role() != Role.GAME || contents.holdsMarks(column))) {
            Role role = bare.size() < rules.frames() * rules.ballsPerFrame() ? Role.FRAME : Role.BALL;
            bare.forEach(column -> claims.put(column, claims.claim(column).as(role)));
        }
    }

    /** The rules of the shortest game, since a row may have its own. */
    private RuleSet shortestRules() {
        return claims.of(Role.RULES).stream()
                .flatMap(contents::cells)
                .filter(cell -> cell.text().startsWith("{"))
                .flatMap(cell -> RuleSetKeys.READER.read(cell, "rules", new Faults()).stream())
                .reduce(rules, BinaryOperator.minBy(Comparator.comparingInt(RuleSet::frames)));
    }

    /** Games that the scenario names come before those that only a heading tells of. A score goes with either. */
    private void preferNamedGames() {
        List<Role> ways = Stream.of(Role.values())
                .filter(role -> role.isNotation() || role.isNumbered())
                .toList();
        List<Role> named = ways.stream()
                .filter(way -> claims.of(way).stream().anyMatch(claims::isNamed))
                .toList();
        if (!named.isEmpty()) {
            ways.stream()
                    .filter(way -> !named.contains(way))
                    .forEach(way -> claims.dropAll(way, "other columns give the games"));
        }
    }

    /** A table's games are written in one way: the one that tells most about them. */
    private void chooseGames() {
        if (claims.of(Role.GAME).size() == 1 && claims.of(Role.SCORE).stream().anyMatch(claims::isStandard)) {
            claims.dropIf(
                    Role.GAME,
                    column -> !claims.isStandard(column)
                            && !claims.claim(column).numbers().equals(List.of(1)));
        }
        int fewestFrames = shortestRules().frames();
        boolean hasScores = claims.has(Role.SCORE) || claims.has(Role.GAME);
        for (Role part : List.of(Role.FRAME_BALL, Role.BALL, Role.FRAME)) {
            boolean tooFew = claims.of(part).size() < Math.min(fewestFrames, hasScores || part == Role.BALL ? 10 : 2);
            if (tooFew) {
                claims.dropAll(part);
            }
        }
        if (claims.has(Role.FRAME)
                && claims.of(Role.SCORE).stream()
                        .anyMatch(score -> contents.framesHoldScores(claims.of(Role.FRAME), score))) {
            claims.dropAll(Role.FRAME, "the frames hold scores, not balls");
        }
        if (claims.has(Role.FRAME_BALL) || claims.has(Role.BALL) || claims.has(Role.FRAME)) {
            for (Role count : List.of(Role.MARKS, Role.ROLLS)) {
                claims.dropIf(count, contents::holdsOnlyWholeNumbers, "such a column is a count");
            }
        }
        boolean found = Stream.of(Role.ROLLS, Role.MARKS, Role.LEAVES).anyMatch(claims::has);
        for (Role way : List.of(Role.FRAME_BALL, Role.BALL, Role.FRAME, Role.GAME)) {
            if (found) {
                claims.dropAll(way, "other columns give the games");
            }
            found |= claims.has(way);
        }
    }

    private void chooseSeries() {
        if (!claims.has(Role.GAME)) {
            claims.dropAll(Role.SERIES);
            return;
        }
        List<Integer> games = claims.of(Role.GAME);
        claims.of(Role.SCORE)
                .forEach(column -> claims.put(column, claims.claim(column).as(Role.SERIES)));
        claims.of(Role.TOTALS)
                .forEach(column -> claims.put(column, new Heading(Role.SERIES, Heading.Fit.LOOSE, List.of())));
        claims.dropIf(Role.SERIES, contents::holdsOnlyWords, "it holds words");
        claims.dropIf(Role.SERIES, column -> contents.holdsSeriesNumbers(column, games), "it numbers the series");
        claims.dropIf(
                Role.SERIES,
                column -> contents.exceedsTheGames(column, games),
                "it is more than the games add up to in every row, so it is taken to include handicap");
    }

    /** Beside `rolls`, `marks` or `leaves`, a `name` is the game's. Elsewhere it is the player's, unless another column is. */
    private void choosePlayer() {
        boolean hasNotation = claims.columns().find(Role::isNotation).isPresent();
        if (!hasNotation && !claims.has(Role.PLAYER) && !claims.has(Role.FIRST_NAME)) {
            for (int name : claims.of(Role.NAME)) {
                if (claims.of(Role.LAST_NAME).stream().anyMatch(surname -> contents.addsWordsTo(surname, name))) {
                    claims.put(name, claims.claim(name).as(Role.FIRST_NAME));
                }
            }
        }
        if (!hasNotation && claims.of(Role.PLAYER).stream().noneMatch(claims::isStandard)) {
            claims.of(Role.NAME)
                    .forEach(column -> claims.put(column, claims.claim(column).as(Role.PLAYER)));
        }
        if (claims.has(Role.FIRST_NAME) && claims.has(Role.LAST_NAME)) {
            claims.dropIf(
                    Role.PLAYER,
                    column -> claims.claim(column).fit() == Heading.Fit.LOOSE,
                    "other columns name the bowler");
        }
        if (claims.has(Role.PLAYER)) {
            claims.dropAll(Role.FIRST_NAME, "another column names the bowler");
            claims.dropAll(Role.LAST_NAME, "another column names the bowler");
        } else if (!hasNotation
                && !claims.columns().namesPlayers()
                && claims.header().cell(0).isEmpty()
                && claims.isUnexplained(0)
                && contents.holdsOnlyWords(0)) {
            claims.put(0, new Heading(Role.PLAYER, Heading.Fit.LOOSE, List.of()));
            faults.warn(claims.header().first(), "the first column has no heading, and is taken to name the bowlers");
        }
    }

    private void settleRivals(HeaderRefusals refusals) {
        Map<Heading, Integer> winners = new HashMap<>();
        for (int column : claims.claimed().stream()
                .sorted(Comparator.comparing(column -> claims.claim(column).fit()))
                .toList()) {
            Heading heading = claims.claim(column);
            Integer winner =
                    winners.putIfAbsent(new Heading(heading.role(), Heading.Fit.EXACT, heading.numbers()), column);
            if (winner == null) {
                continue;
            }
            if (heading.fit() == claims.claim(winner).fit()
                    && (claims.isStandard(column) || heading.role().isNumbered())) {
                refusals.refuseRepeat(column);
            } else {
                claims.drop(column, claims.shown(winner) + " is used instead");
            }
        }
    }
}
