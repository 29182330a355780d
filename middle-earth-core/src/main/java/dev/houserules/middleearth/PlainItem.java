package dev.houserules.middleearth;

import dev.houserules.chance.Dice;

record PlainItem(String name, Item.Kind kind, Dice attack, int defense, Modifiers modifiers) implements Item {
    @Override
    public String toString() {
        return name;
    }
}
