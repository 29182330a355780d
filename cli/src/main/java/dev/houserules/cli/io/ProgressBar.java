package dev.houserules.cli.io;

import java.util.Locale;
import java.util.function.BiConsumer;

/** One line on standard error that is redrawn while trials or seeds run, and wiped after. Only on a terminal. */
public final class ProgressBar implements BiConsumer<Long, Long> {
    private static final int WIDTH = 30;

    private final Streams streams;

    public ProgressBar(Streams streams) {
        this.streams = streams;
    }

    @Override
    public void accept(Long done, Long all) {
        if (streams.terminals().err()) {
            int filled = (int) (done * WIDTH / all);
            streams.out().flush();
            streams.err()
                    .print("\r\u001B[K"
                            + (done >= all
                                    ? ""
                                    : "█".repeat(filled)
                                            + "░".repeat(WIDTH - filled)
                                            + String.format(Locale.ROOT, " %,d of %,d", done, all)));
            streams.err().flush();
        }
    }
}
