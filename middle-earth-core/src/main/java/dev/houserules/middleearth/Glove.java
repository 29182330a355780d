package dev.houserules.middleearth;

import dev.houserules.chance.Dice;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The Power Glove: worth nothing by itself, and the sum of its gems with them. It changes hands with its gems. */
public final class Glove implements Item {
    private static final Glove EMPTY = new Glove(List.of(), Dice.fixed(0), 0);

    private final List<Gem> gems;
    private final Dice attack;
    private final int defense;

    private Glove(List<Gem> gems, Dice attack, int defense) {
        this.gems = gems;
        this.attack = attack;
        this.defense = defense;
    }

    /** Returns the glove with no gems. */
    public static Glove empty() {
        return EMPTY;
    }

    /** Returns this glove with one more gem. Its totals stay within 100,000 of 0. */
    public Glove with(Gem gem) {
        Gem[] more = gems.toArray(new Gem[gems.size() + 1]);
        more[gems.size()] = gem;
        return new Glove(
                List.of(more),
                Limits.attack(attack.plus(gem.attack())),
                Limits.signed("a defence", defense + gem.defense()));
    }

    /** Returns the gems in the order they were set. */
    public List<Gem> gems() {
        return gems;
    }

    /** Returns {@code power-glove}, whatever its gems. */
    @Override
    public String name() {
        return "power-glove";
    }

    @Override
    public Kind kind() {
        return Kind.POWER;
    }

    @Override
    public Dice attack() {
        return attack;
    }

    @Override
    public int defense() {
        return defense;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Glove that && gems.equals(that.gems);
    }

    @Override
    public int hashCode() {
        return gems.hashCode();
    }

    /** Returns the name and any gems, such as {@code power-glove [ruby]}. */
    @Override
    public String toString() {
        return gems.isEmpty() ? name() : name() + " " + gems;
    }
}
