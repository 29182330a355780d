package dev.houserules.scenarios;

import dev.houserules.chance.Chance;
import dev.houserules.chance.Dice;
import java.util.List;

/** A custom game that makes each kind of draw, for the stored replays. */
public final class EveryDraw implements CustomGame<EveryDraw.Setup, EveryDraw.Draws> {
    public record Setup(Dice dice, List<String> cards) {}

    public record Draws(
            int below,
            int between,
            boolean happens,
            List<String> picked,
            List<String> shuffled,
            int rolled,
            int forked,
            int named,
            int split,
            long bits,
            String top) {}

    @Override
    public String name() {
        return "every-draw";
    }

    @Override
    public Class<Setup> setupType() {
        return Setup.class;
    }

    @Override
    public Class<Draws> resultType() {
        return Draws.class;
    }

    @Override
    public Draws play(Setup setup, Chance chance) {
        return new Draws(
                chance.below(1000),
                chance.between(-500, 500),
                chance.happens(0.3),
                chance.pick(setup.cards(), 2),
                chance.shuffle(setup.cards()),
                setup.dice().roll(chance),
                chance.fork(7).below(1000),
                chance.fork("bank").below(1000),
                chance.split().below(1000),
                chance.nextLong(),
                chance.<String>shuffle(setup.cards()).get(0));
    }
}
