package dev.houserules.cli;

import dev.houserules.scenarios.UserText;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Standard output that remembers why it failed, which {@code System.out} does not. */
final class Stdout extends OutputStream {
    private final OutputStream out = new FileOutputStream(FileDescriptor.out);
    private @Nullable String failure;

    @Override
    public void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int length) throws IOException {
        try {
            out.write(bytes, from, length);
        } catch (IOException e) {
            failure = UserText.reason(e);
            throw e;
        }
    }

    /** A reader that has seen enough, such as {@code head}, closes the pipe; that is no failure. */
    Optional<String> failure() {
        return Optional.ofNullable(failure)
                .filter(why -> !why.toLowerCase(Locale.ROOT).contains("pipe"));
    }
}
