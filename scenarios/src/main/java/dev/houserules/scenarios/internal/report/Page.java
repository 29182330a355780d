package dev.houserules.scenarios.internal.report;

import dev.houserules.scenarios.internal.text.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Collects the blocks that a result describes itself in, and knows how much room there is for them. */
public final class Page {
    /** How long the lists on a page may be. */
    public enum Room {
        /** Only the data rows are wanted. */
        NONE,
        TERMINAL,
        /** Ten times a terminal's. */
        BROWSER,
        UNLIMITED
    }

    private final Room room;
    private final List<Block> blocks = new ArrayList<>();

    private Page(Room room) {
        this.room = room;
    }

    /** The blocks that a description adds to an empty page. */
    public static List<Block> blocks(Room room, Consumer<Page> description) {
        Page page = new Page(room);
        description.accept(page);
        return List.copyOf(page.blocks);
    }

    public void add(Block block) {
        blocks.add(block);
    }

    public void heading(String text) {
        add(new Block.Heading(text));
    }

    public void paragraph(String text) {
        add(new Block.Prose(text));
    }

    public void proclaim(String text) {
        add(new Block.Proclamation(text));
    }

    /** How many of something there is room for, given how many suit a terminal. */
    public int room(int onATerminal) {
        return switch (room) {
            case NONE -> 0;
            case TERMINAL -> onATerminal;
            case BROWSER -> 10 * onATerminal;
            case UNLIMITED -> Integer.MAX_VALUE / 2;
        };
    }

    /** Whether everything was asked for, as by {@code --verbose}. */
    public boolean isUnlimited() {
        return room == Room.UNLIMITED;
    }

    /** Describes as many as there is room for, and says how many were left out. */
    public <T> void some(List<T> all, int onATerminal, String noun, Consumer<List<T>> description) {
        int shown = Math.min(all.size(), room(onATerminal));
        description.accept(all.subList(0, shown));
        if (shown < all.size()) {
            paragraph(Phrases.leftOut((long) all.size() - shown, noun));
        }
    }
}
