package dev.houserules.middleearth;

import dev.houserules.chance.Dice;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The Power Glove: worth nothing by itself, and the sum of its gems with them. It changes hands with its gems. */
public final class Glove implements Item {
    private static final Glove EMPTY = new Glove(null, 0, Dice.fixed(0), 0, Modifiers.NONE);

    /** A gem and those set before it, which are shared with the glove as it was. */
    private static final class Setting {
        final Gem gem;
        final @Nullable Setting earlier;

        Setting(Gem gem, @Nullable Setting earlier) {
            this.gem = gem;
            this.earlier = earlier;
        }
    }

    private final @Nullable Setting last;
    private final int count;
    private final Dice attack;
    private final int defense;
    private final Modifiers modifiers;

    private Glove(@Nullable Setting last, int count, Dice attack, int defense, Modifiers modifiers) {
        this.last = last;
        this.count = count;
        this.attack = attack;
        this.defense = defense;
        this.modifiers = modifiers;
    }

    /** Returns the glove with no gems. */
    public static Glove empty() {
        return EMPTY;
    }

    /** Returns this glove with one more gem. Its totals stay within 100,000 of 0. */
    public Glove with(Gem gem) {
        return new Glove(
                new Setting(gem, last),
                count + 1,
                Limits.attack(attack.plus(gem.attack())),
                Limits.signed("a defence", defense + gem.defense()),
                modifiers.plus(gem.modifiers()));
    }

    /** Returns the gems in the order they were set. */
    public List<Gem> gems() {
        Gem[] gems = new Gem[count];
        int at = count;
        for (Setting setting = last; setting != null; setting = setting.earlier) {
            gems[--at] = setting.gem;
        }
        return List.of(gems);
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
    public Modifiers modifiers() {
        return modifiers;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Glove that && count == that.count && gems().equals(that.gems());
    }

    @Override
    public int hashCode() {
        return gems().hashCode();
    }

    /** Returns the name and any gems, such as {@code power-glove [ruby]}. */
    @Override
    public String toString() {
        return count == 0 ? name() : name() + " " + gems();
    }
}
