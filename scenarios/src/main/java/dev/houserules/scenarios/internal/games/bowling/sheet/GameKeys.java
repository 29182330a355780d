package dev.houserules.scenarios.internal.games.bowling.sheet;

import dev.houserules.scenarios.internal.source.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The keys that a scenario would write for a game, with cells as their values so that faults point into the table. */
record GameKeys(List<Node.Entry> entries) {
    static final GameKeys NONE = new GameKeys(List.of());

    GameKeys with(String key, Node.Scalar value) {
        return with(key, value, value);
    }

    GameKeys with(String key, Optional<? extends Node.Scalar> value) {
        return value.isPresent() ? with(key, value.get()) : this;
    }

    GameKeys with(String key, Node.Scalar at, Node value) {
        List<Node.Entry> more = new ArrayList<>(entries.size() + 1);
        more.addAll(entries);
        more.add(new Node.Entry(at.with(key), value, false));
        return new GameKeys(more);
    }

    Node.Mapping at(Node place) {
        return new Node.Mapping(place, entries);
    }
}
