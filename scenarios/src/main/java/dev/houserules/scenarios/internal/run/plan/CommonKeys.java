package dev.houserules.scenarios.internal.run.plan;

import dev.houserules.scenarios.internal.facts.Estimate;
import dev.houserules.scenarios.internal.form.Form;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.form.ValueReader;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.source.Node;
import java.util.List;

/** The keys that every game takes. */
public final class CommonKeys {
    public static final Key<Node.Scalar> GAME = Key.of("game", ValueReaders.TEXT, "Which rules to play.");
    public static final Key<Node.Scalar> NAME = Key.of("name", ValueReaders.NAME, "What reports call it.");
    public static final Key<Node.Scalar> DESCRIPTION = Key.of("description", ValueReaders.TEXT, "A note for readers.");
    public static final Key<List<Node.Scalar>> TAGS =
            Key.of("tags", ValueReaders.list(ValueReaders.NAME), "Labels that --tag selects by.");
    public static final Key<Long> SEED = Key.of(
            "seed",
            ValueReaders.wholeLong(Long.MIN_VALUE, Long.MAX_VALUE),
            "Fixes every random draw. The default is 1.");
    public static final Key<Integer> TRIALS =
            Key.of("trials", ValueReaders.whole(1, Estimate.MAX_TRIALS), "How many times to play when sampling.");
    public static final ValueReader<Integer> VERSION_NUMBER =
            ValueReaders.whole(1, Integer.MAX_VALUE).map(CommonKeys::known);
    public static final Key<Integer> VERSION = Key.of("version", VERSION_NUMBER, "The version of the file format: 1.");
    public static final Form FORM = Form.of("a scenario", GAME, NAME, DESCRIPTION, TAGS, SEED, VERSION, TuneKeys.TUNE);

    private CommonKeys() {}

    private static int known(int version) {
        if (version > 1) {
            throw new IllegalArgumentException("this file is of format version " + version
                    + ", and this release reads version 1; use a later release");
        }
        return version;
    }
}
