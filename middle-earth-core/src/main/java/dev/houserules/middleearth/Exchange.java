package dev.houserules.middleearth;

/** Two fighters after {@link Fighter#give}. */
public final class Exchange {
    private final Fighter giver;
    private final Fighter receiver;

    Exchange(Fighter giver, Fighter receiver) {
        this.giver = giver;
        this.receiver = receiver;
    }

    /** Returns the giver, without the items. */
    public Fighter giver() {
        return giver;
    }

    /** Returns the receiver, with the items. */
    public Fighter receiver() {
        return receiver;
    }
}
