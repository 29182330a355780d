package dev.houserules.cli;

import dev.houserules.scenarios.Sweep;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Option;

/** The {@code --vary} of {@code run} and {@code odds}. */
final class VaryOption {
    @Option(
            names = "--vary",
            paramLabel = "PATH=VALUES",
            description =
                    "Play once for each value, as in species.elf.health=400..600:50 or items.axe.attack=2d6,3d4. Two make a grid.")
    private List<String> variations = new ArrayList<>();

    Optional<Sweep> sweep() {
        Optional<Sweep> sweep = Optional.empty();
        for (String variation : variations) {
            Arguments.Assignment given = Arguments.assignment("--vary", variation, "species.elf.health=400..600:50");
            Optional<Sweep> before = sweep;
            sweep = Optional.of(Arguments.orRefuse(() -> before.isPresent()
                    ? before.get().and(given.path(), given.value())
                    : Sweep.of(given.path(), given.value())));
        }
        return sweep;
    }
}
