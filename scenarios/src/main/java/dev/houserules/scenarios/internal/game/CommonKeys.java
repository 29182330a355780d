package dev.houserules.scenarios.internal.game;

import dev.houserules.scenarios.internal.read.Form;
import dev.houserules.scenarios.internal.read.Key;
import dev.houserules.scenarios.internal.read.Node;
import dev.houserules.scenarios.internal.read.Type;
import dev.houserules.scenarios.internal.read.Types;
import java.util.List;

/** The keys that every game takes. */
public final class CommonKeys {
    public static final Key<Node.Scalar> GAME = Key.of("game", Types.TEXT, "Which rules to play.");
    public static final Key<Node.Scalar> NAME = Key.of("name", Types.NAME, "What reports call it.");
    public static final Key<Node.Scalar> DESCRIPTION = Key.of("description", Types.TEXT, "A note for readers.");
    public static final Key<List<Node.Scalar>> TAGS =
            Key.of("tags", Types.list(Types.NAME), "Labels that --tag selects by.");
    public static final Key<Long> SEED = Key.of(
            "seed", Types.wholeLong(Long.MIN_VALUE, Long.MAX_VALUE), "Fixes every random draw. The default is 1.");
    public static final Key<Integer> TRIALS =
            Key.of("trials", Types.whole(1, Settings.MAX_TRIALS), "How many times to play when sampling.");
    public static final Type<Integer> VERSION_NUMBER =
            Types.whole(1, Integer.MAX_VALUE).map(CommonKeys::known);
    public static final Key<Integer> VERSION = Key.of("version", VERSION_NUMBER, "The version of the file format: 1.");
    public static final Form FORM = Form.of("a scenario", GAME, NAME, DESCRIPTION, TAGS, SEED, VERSION);

    private CommonKeys() {}

    private static int known(int version) {
        if (version > 1) {
            throw new IllegalArgumentException("this file is of format version " + version
                    + ", and this release reads version 1; use a later release");
        }
        return version;
    }
}
