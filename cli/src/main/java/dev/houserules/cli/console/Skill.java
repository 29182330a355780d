package dev.houserules.cli.console;

import dev.houserules.bowling.BowlingGame;
import dev.houserules.bowling.Pins;
import dev.houserules.chance.Chance;
import java.util.List;

/** A simulated bowler, who throws pin by pin. It is for fun, and models no real one. */
enum Skill {
    BEGINNER(0.05, 0.15, 0.52),
    CASUAL(0.18, 0.38, 0.68),
    LEAGUE(0.42, 0.68, 0.78),
    PRO(0.65, 0.88, 0.84);

    private final double strike;
    private final double spare;
    private final double eachPin;

    Skill(double strike, double spare, double eachPin) {
        this.strike = strike;
        this.spare = spare;
        this.eachPin = eachPin;
    }

    BowlingGame bowl(BowlingGame game, Chance chance) {
        Pins standing = PinDeck.standing(game).orElseThrow();
        if (chance.happens(game.isFreshRack() ? strike : standing.isSplit() ? spare / 4 : spare)) {
            return game.leave(Pins.NONE);
        }
        double falls = game.isFreshRack() ? eachPin : eachPin / 2;
        List<Integer> pins = standing.numbers();
        int survivor = pins.get(chance.below(pins.size()));
        return game.leave(Pins.of(pins.stream()
                .mapToInt(Integer::intValue)
                .filter(pin -> pin == survivor || !chance.happens(falls))
                .toArray()));
    }
}
