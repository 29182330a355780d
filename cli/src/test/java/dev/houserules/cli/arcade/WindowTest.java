package dev.houserules.cli.arcade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.houserules.cli.io.SaveFile;
import dev.houserules.cli.io.Streams;
import java.awt.Color;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.event.KeyEvent;
import java.awt.image.BufferedImage;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Drives the real window with real key events, and looks at the real screen. CI has Xvfb, so there it must run. */
class WindowTest {
    private static final int GOLD = new Color(255, 214, 90).getRGB();

    @TempDir
    Path folder;

    @Test
    @Timeout(90)
    void welcomePlayEndAndANewRecord() throws Exception {
        assumeTrue(!GraphicsEnvironment.isHeadless() || Boolean.getBoolean("everything"), "there is no display");
        Path difficulty =
                Files.writeString(folder.resolve("quick.yaml"), "{spawn-ms: 100, min-speed: 60, max-speed: 90}");
        Path record = Files.writeString(folder.resolve("punt_max.txt"), "10");
        Streams streams = new Streams(
                InputStream.nullInputStream(),
                new PrintWriter(Writer.nullWriter()),
                new PrintWriter(Writer.nullWriter()),
                Streams.Terminals.NONE,
                true);
        Arcade arcade = new Arcade(new LiveGames(
                difficulty.toString(),
                1,
                HighScore.at(record, streams),
                new SaveFile(null, List.of(), streams),
                streams));
        CompletableFuture<Void> window = CompletableFuture.runAsync(() -> ArcadeWindow.show(arcade));
        Robot robot = new Robot();

        await(() -> showsGold(robot)
                && java.awt.KeyboardFocusManager.getCurrentKeyboardFocusManager()
                                .getFocusOwner()
                        != null);
        assertThat(arcade.round()).isEmpty();
        tap(robot, KeyEvent.VK_P);
        await(() -> arcade.screen() == Arcade.Screen.PLAYING);
        robot.keyPress(KeyEvent.VK_UP);
        await(() -> arcade.round().orElseThrow().flight().planeY() < 288);
        robot.keyRelease(KeyEvent.VK_UP);
        await(() -> !showsGold(robot));
        await(() -> arcade.screen() == Arcade.Screen.OVER && showsGold(robot));
        robot.delay(1000);
        assertThat(showsGold(robot)).as("the congratulation stays").isTrue();
        assertThat(record)
                .hasContent(Long.toString(arcade.round().orElseThrow().flight().score()));

        tap(robot, KeyEvent.VK_P);
        await(() -> arcade.screen() == Arcade.Screen.PLAYING);
        tap(robot, KeyEvent.VK_ESCAPE);
        window.get();
    }

    /** Only the record on the welcome screen, and the congratulation, are gold. */
    private static boolean showsGold(Robot robot) {
        BufferedImage screen = robot.createScreenCapture(
                new Rectangle(Toolkit.getDefaultToolkit().getScreenSize()));
        return IntStream.of(screen.getRGB(0, 0, screen.getWidth(), screen.getHeight(), null, 0, screen.getWidth()))
                        .filter(pixel -> pixel == GOLD)
                        .count()
                > 200;
    }

    private static void tap(Robot robot, int key) {
        robot.keyPress(key);
        robot.keyRelease(key);
    }

    private static void await(BooleanSupplier condition) throws InterruptedException {
        while (!condition.getAsBoolean()) {
            Thread.sleep(20);
        }
    }
}
