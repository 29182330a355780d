package dev.houserules.scenarios.internal.games.middleearth.report;

import static java.util.stream.Collectors.joining;

import dev.houserules.brackets.Fixture;
import dev.houserules.brackets.Match;
import dev.houserules.chance.Dice;
import dev.houserules.middleearth.Fighter;
import dev.houserules.middleearth.Item;
import dev.houserules.middleearth.SpeciesAttack;
import dev.houserules.scenarios.internal.games.middleearth.steps.DuelLog;
import dev.houserules.scenarios.internal.games.middleearth.steps.StepResult;
import dev.houserules.scenarios.internal.games.middleearth.steps.Story;
import dev.houserules.scenarios.internal.games.tournament.StandingsCsv;
import dev.houserules.scenarios.internal.games.tournament.TournamentReport;
import dev.houserules.scenarios.internal.games.tournament.TournamentResult;
import dev.houserules.scenarios.internal.report.Page;
import dev.houserules.scenarios.internal.report.Table;
import dev.houserules.scenarios.internal.text.Chances;
import dev.houserules.scenarios.internal.text.Phrases;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The cast, each encounter, the tournament and its victor. */
public final class MiddleEarthReport {
    private MiddleEarthReport() {}

    public static void describe(Story play, Page page) {
        cast(play.before(), page);
        if (!play.steps().isEmpty()) {
            page.heading("Encounters");
            page.some(
                    play.steps(),
                    24,
                    "step",
                    shown -> IntStream.range(0, shown.size()).forEach(i -> step((i + 1) + ". ", shown.get(i), page)));
        }
        play.tournament().ifPresent(tournament -> {
            duels(play.duels(), tournament, page);
            TournamentReport.describe(tournament, StandingsCsv.STANDINGS, page);
        });
        if (play.tournament().isEmpty() && !play.steps().isEmpty()) {
            page.heading("Afterwards");
            cast(play.after(), page);
        }
        play.tournament()
                .map(TournamentResult::champion)
                .orElseGet(() -> survivor(play.after()))
                .ifPresent(victor -> proclaim(victor, page));
    }

    /** The one left alive, where there were more. */
    public static Optional<String> survivor(List<Fighter> fighters) {
        List<String> alive =
                fighters.stream().filter(Fighter::isAlive).map(Fighter::name).toList();
        return alive.size() == 1 && fighters.size() > 1 ? Optional.of(alive.get(0)) : Optional.empty();
    }

    private static void proclaim(String victor, Page page) {
        page.proclaim(victor + " is the victor of Middle-earth!");
    }

    public static void cast(List<Fighter> fighters, Page page) {
        cast(fighters, 16, page);
    }

    static void cast(List<Fighter> fighters, int onATerminal, Page page) {
        Dice none = Dice.fixed(0);
        Function<Fighter, Object> toHit =
                ifUsed(fighters, ofAttacks(attack -> attack.toHit().orElseThrow()), none);
        Function<Fighter, Object> evasion = ifUsed(fighters, Fighter::evasion, none);
        Function<Fighter, Object> hits = ifUsed(
                fighters, ofAttacks(attack -> Chances.percent(attack.hitChance().orElseThrow(), 0)), "100%");
        Function<Fighter, Object> crits = ifUsed(fighters, ofAttacks(MiddleEarthReport::critChance), "0%");
        Function<Fighter, Object> blows =
                ifUsed(fighters, ofAttacks(attack -> attack.blows().orElseThrow()), 1);
        Function<Fighter, Object> initiative = ifUsed(fighters, Fighter::initiative, none);
        page.some(
                fighters,
                onATerminal,
                "character",
                shown -> page.add(Table.of(
                        shown,
                        fighter -> List.of(
                                fighter.name(),
                                fighter.species().name().equals("-")
                                                || fighter.species().name().equals(fighter.name())
                                        ? ""
                                        : fighter.species().name(),
                                health(fighter),
                                fighter.species().attacks().isEmpty()
                                        ? fighter.attack()
                                        : FighterWords.attacks(fighter),
                                fighter.defense(),
                                toHit.apply(fighter),
                                evasion.apply(fighter),
                                hits.apply(fighter),
                                crits.apply(fighter),
                                blows.apply(fighter),
                                initiative.apply(fighter),
                                FighterWords.effects(fighter),
                                gear(fighter)),
                        "Character",
                        "Species",
                        "Health",
                        "Attack",
                        "Defence",
                        "To-hit",
                        "Evasion",
                        "Hits",
                        "Crits",
                        "Blows",
                        "Initiative",
                        "Effects",
                        "Items")));
    }

    /** A column that is blank, and so left out, when everyone has the default. */
    private static Function<Fighter, Object> ifUsed(
            List<Fighter> fighters, Function<Fighter, Object> cell, Object usual) {
        return fighters.stream().map(cell).allMatch(usual::equals) ? fighter -> "" : cell;
    }

    private static Function<Fighter, Object> ofAttacks(Function<SpeciesAttack, Object> value) {
        return fighter -> FighterWords.ofEachAttack(fighter, value);
    }

    private static String critChance(SpeciesAttack attack) {
        return BigDecimal.valueOf(attack.critChance().orElseThrow())
                        .movePointRight(2)
                        .stripTrailingZeros()
                        .toPlainString()
                + "%";
    }

    public static void step(String number, StepResult step, Page page) {
        if (step.log().isPresent()) {
            DuelReport.describe(number, step.log().get(), page);
        } else if (step.battleLog().isPresent()) {
            BattleReport.describe(number, step.battleLog().get(), step.battle().orElseThrow(), page);
        } else if (step.battle().isPresent()) {
            page.paragraph(number + step.summary() + ". "
                    + BattleReport.ending(step.battle().get()));
        } else if (step.refusal().isPresent()) {
            page.paragraph(number + step.summary() + ": refused, as "
                    + step.refusal().get().text() + ".");
        } else if (step.fight().isPresent()) {
            page.paragraph(number + DuelReport.ending(step.fight().get()));
        } else {
            page.paragraph(number + step.summary() + "."
                    + step.changed().stream()
                            .map(now -> " " + now + ": health " + now.health() + ", attack " + now.attack()
                                    + ", defence " + now.defense() + ".")
                            .collect(joining()));
        }
    }

    private static void duels(List<DuelLog> duels, TournamentResult tournament, Page page) {
        List<Match<?>> results = tournament.results();
        if (duels.isEmpty() || duels.size() > page.room(8)) {
            return;
        }
        page.heading("Duels");
        for (DuelLog duel : duels) {
            Match<Fighter> match = duel.match().orElseThrow();
            Fixture fixture = match.fixture();
            boolean isFinal =
                    fixture.index() == results.get(results.size() - 1).fixture().index()
                            && !tournament.format().allowsDraws();
            String round = fixture.stage() != Fixture.Stage.MAIN
                    ? TournamentReport.name(fixture.stage())
                    : isFinal ? "Final" : "Round " + fixture.round();
            DuelReport.describe(
                    round + (match.bestOf() > 1 ? ", bout " + (match.games().size() + 1) : "") + ": ", duel, page);
        }
        int untold = results.stream().mapToInt(match -> match.games().size()).sum() - duels.size();
        if (untold > 0) {
            page.paragraph("… and " + Phrases.count(untold, "more duel") + ".");
        }
    }

    private static String health(Fighter fighter) {
        return !fighter.isAlive()
                ? "dead"
                : fighter.health() + (fighter.health() < fighter.fullHealth() ? " of " + fighter.fullHealth() : "");
    }

    private static String gear(Fighter fighter) {
        return fighter.items().stream().limit(12).map(Item::toString).collect(joining(", "))
                + (fighter.items().size() > 12 ? ", …" : "");
    }
}
