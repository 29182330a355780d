package dev.houserules.middleearth;

import static java.util.Objects.checkIndex;
import static java.util.Objects.requireNonNull;

import dev.houserules.chance.Dice;
import java.util.AbstractList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A fighter's items and their totals, as an immutable tree: no item, one item, or two halves. A change copies one path
 * and shares the rest, so a long history of one fighter stays small.
 */
final class Inventory extends AbstractList<Item> {
    static final Inventory EMPTY = new Inventory(null);

    final Dice attack;
    final long defense;
    final Modifiers modifiers;
    final boolean hasWeapon;

    private final @Nullable Item item;
    private final @Nullable Inventory left;
    private final @Nullable Inventory right;
    private final int size;
    private final int height;

    /** A Bloom filter of the names held, so that a search can skip a half that cannot have the name. */
    private final long names;

    private Inventory(@Nullable Item item) {
        this.item = item;
        this.left = null;
        this.right = null;
        this.size = item == null ? 0 : 1;
        this.height = 0;
        this.attack = item == null ? Dice.fixed(0) : item.attack();
        this.defense = item == null ? 0 : item.defense();
        this.modifiers = item == null ? Modifiers.NONE : item.modifiers();
        this.hasWeapon = item != null && item.kind() == Item.Kind.WEAPON;
        this.names = item == null ? 0 : bit(item.name());
    }

    private Inventory(Inventory left, Inventory right) {
        this.item = null;
        this.left = left;
        this.right = right;
        this.size = left.size + right.size;
        this.height = Math.max(left.height, right.height) + 1;
        this.attack = left.attack.plus(right.attack);
        this.defense = left.defense + right.defense;
        this.modifiers = left.modifiers.plus(right.modifiers);
        this.hasWeapon = left.hasWeapon || right.hasWeapon;
        this.names = left.names | right.names;
    }

    /** Adds items at the end. Throws {@link IllegalArgumentException} if their dice are past a limit. */
    Inventory plus(List<? extends Item> more) {
        Inventory all = this;
        for (Item next : more) {
            all = all.append(new Inventory(requireNonNull(next)));
        }
        return all;
    }

    Inventory without(int index) {
        return replace(index, EMPTY);
    }

    Inventory with(int index, Item replacement) {
        return replace(index, new Inventory(replacement));
    }

    /** Returns the index of the first item of this name at or after an index, or -1. */
    int find(String name, int from) {
        if (from >= size || (names & bit(name)) == 0) {
            return -1;
        }
        if (left == null || right == null) {
            return requireNonNull(item).name().equals(name) ? 0 : -1;
        }
        int inLeft = left.find(name, from);
        if (inLeft >= 0) {
            return inLeft;
        }
        int inRight = right.find(name, from - left.size);
        return inRight < 0 ? -1 : left.size + inRight;
    }

    /** As {@link #equals}, but skips what the two share. */
    @SuppressWarnings({"ReferenceEquality", "UndefinedEquals"}) // A shared half need not be compared.
    boolean holdsSameAs(Inventory other) {
        if (this == other || size != other.size) {
            return this == other;
        }
        if (left == null
                || right == null
                || other.left == null
                || other.right == null
                || left.size != other.left.size) {
            return equals(other);
        }
        return left.holdsSameAs(other.left) && right.holdsSameAs(other.right);
    }

    @Override
    public Item get(int index) {
        checkIndex(index, size);
        if (left == null || right == null) {
            return requireNonNull(item);
        }
        return index < left.size ? left.get(index) : right.get(index - left.size);
    }

    @Override
    public int size() {
        return size;
    }

    /** The right half grows as tall as the left before the tree does, which keeps the height logarithmic. */
    private Inventory append(Inventory one) {
        return left != null && right != null && right.height < left.height
                ? join(left, right.append(one))
                : join(this, one);
    }

    private Inventory replace(int index, Inventory replacement) {
        if (left == null || right == null) {
            return replacement;
        }
        return index < left.size
                ? join(left.replace(index, replacement), right)
                : join(left, right.replace(index - left.size, replacement));
    }

    private static Inventory join(Inventory left, Inventory right) {
        return left.isEmpty() ? right : right.isEmpty() ? left : new Inventory(left, right);
    }

    private static long bit(String name) {
        return 1L << (name.hashCode() & 63);
    }
}
