package dev.houserules.cli.arcade;

import dev.houserules.cli.io.UserError;
import dev.houserules.dodger.Difficulty;
import dev.houserules.scenarios.internal.Games;
import dev.houserules.scenarios.internal.LoadedScenario;
import dev.houserules.scenarios.internal.Loader;
import dev.houserules.scenarios.internal.dodger.DifficultyKeys;
import dev.houserules.scenarios.internal.keys.ValueReaders;
import dev.houserules.scenarios.internal.play.PlaySettings;
import dev.houserules.scenarios.internal.read.FaultException;
import dev.houserules.scenarios.internal.read.Faults;
import dev.houserules.scenarios.internal.read.Node;
import dev.houserules.scenarios.internal.read.SourceText;
import dev.houserules.scenarios.internal.read.YamlReader;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** {@code --difficulty}: the curve, how it was written (for a save to carry), and whether shields are on. */
public record ChosenDifficulty(Difficulty curve, Object written, boolean shields) {
    /** Takes a preset's name, a dodger scenario, or a file that is a bare difficulty. */
    public static ChosenDifficulty of(String presetOrFile) {
        Faults faults = new Faults();
        Node name = SourceText.of("--difficulty", "").start().with(presetOrFile);
        Optional<Difficulty> preset = DifficultyKeys.TYPE.read(name, "--difficulty", faults);
        if (preset.isPresent()) {
            return new ChosenDifficulty(preset.get(), presetOrFile, true);
        }
        try {
            return read(Path.of(presetOrFile));
        } catch (NoSuchFileException e) {
            throw new UserError(faults.errors().get(0).message() + " (and there is no file of that name)");
        } catch (IOException e) {
            throw new UserError("cannot read " + presetOrFile + ": " + SourceText.why(e));
        } catch (FaultException e) {
            throw new UserError(e.fault().headline());
        }
    }

    private static ChosenDifficulty read(Path file) throws IOException {
        List<Node> documents = new ArrayList<>();
        YamlReader.read(SourceText.read(file), documents::add);
        if (documents.isEmpty()) {
            throw new UserError(file + " is empty");
        }
        Node node = documents.get(0);
        if (node instanceof Node.Mapping map && map.get("game").isPresent()) {
            LoadedScenario scenario = Loader.load(file).get(0);
            if (!scenario.isValid()) {
                throw new UserError(scenario.replay(PlaySettings.defaults())
                        .problems()
                        .get(0)
                        .headline());
            }
            if (scenario.game().orElseThrow() != Games.DODGER) {
                throw new UserError(file + " is not a dodger scenario");
            }
            if (map.get("difficulty").isEmpty()) {
                return new ChosenDifficulty(Difficulty.formula(), "formula", shields(node));
            }
        }
        Node curve = node instanceof Node.Mapping map ? map.get("difficulty").orElse(node) : node;
        Faults faults = new Faults();
        return new ChosenDifficulty(
                DifficultyKeys.TYPE
                        .read(curve, "difficulty", faults)
                        .orElseThrow(() -> new UserError(faults.errors().get(0).headline())),
                curve.plain(),
                shields(node));
    }

    /** In the window, shields are on unless the file turns them off. */
    private static boolean shields(Node file) {
        Faults faults = new Faults();
        Optional<Node> written = file instanceof Node.Mapping map ? map.get("shields") : Optional.empty();
        return written.map(value -> ValueReaders.YES_OR_NO
                        .read(value, "shields", faults)
                        .orElseThrow(() -> new UserError(faults.errors().get(0).headline())))
                .orElse(true);
    }
}
