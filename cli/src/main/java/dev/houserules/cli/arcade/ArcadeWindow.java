package dev.houserules.cli.arcade;

import dev.houserules.cli.io.UserError;
import dev.houserules.dodger.Keys;
import dev.houserules.dodger.Playfield;
import java.awt.AWTError;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GraphicsEnvironment;
import java.awt.Toolkit;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;

/** The Swing window: keys in, frames out. */
public final class ArcadeWindow {
    private static final int FRAME_MS = 15;
    private static final Map<Integer, Keys> ARROWS = Map.of(
            KeyEvent.VK_UP,
            Keys.UP,
            KeyEvent.VK_DOWN,
            Keys.DOWN,
            KeyEvent.VK_LEFT,
            Keys.LEFT,
            KeyEvent.VK_RIGHT,
            Keys.RIGHT);

    private final Arcade arcade;
    private final CountDownLatch closed;
    private final JFrame frame = new JFrame("Dodger");
    private final javax.swing.Timer timer = new javax.swing.Timer(FRAME_MS, event -> nextFrame());
    private long lastFrame = System.nanoTime();

    /** A key that is held repeats, and would flicker between play and pause. */
    private boolean playKeyDown;

    private ArcadeWindow(Arcade arcade, CountDownLatch closed) {
        this.arcade = arcade;
        this.closed = closed;
    }

    /** Returns when the window has been closed. */
    public static void show(Arcade arcade) {
        requireDisplay();
        CountDownLatch closed = new CountDownLatch(1);
        try {
            SwingUtilities.invokeAndWait(() -> new ArcadeWindow(arcade, closed).open());
            closed.await();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (java.lang.reflect.InvocationTargetException e) {
            throw noDisplay();
        }
    }

    private static void requireDisplay() {
        try {
            if (GraphicsEnvironment.isHeadless()
                    || GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices().length == 0) {
                throw noDisplay();
            }
        } catch (AWTError | LinkageError e) {
            throw noDisplay();
        }
    }

    private static UserError noDisplay() {
        return new UserError(
                "the dodger needs a display for its window, and there is none; `scenario run` plays dodger scenarios without one");
    }

    private void open() {
        JComponent view = new JComponent() {
            @Override
            protected void paintComponent(Graphics graphics) {
                Screens.paint(arcade, (Graphics2D) graphics);
            }
        };
        view.setPreferredSize(new Dimension(Playfield.WIDTH, Playfield.HEIGHT));
        frame.addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
                press(event.getKeyCode());
            }

            @Override
            public void keyReleased(KeyEvent event) {
                playKeyDown &= event.getKeyCode() != KeyEvent.VK_P;
                Optional.ofNullable(ARROWS.get(event.getKeyCode())).ifPresent(arcade::release);
            }
        });
        WindowAdapter events = new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                close();
            }

            @Override
            public void windowLostFocus(WindowEvent event) {
                playKeyDown = false;
                arcade.releaseAll();
            }
        };
        frame.addWindowListener(events);
        frame.addWindowFocusListener(events);
        frame.add(view);
        frame.setResizable(false);
        frame.pack();
        frame.setLocationRelativeTo(null);
        frame.setVisible(true);
        frame.requestFocus();
        lastFrame = System.nanoTime();
        timer.start();
    }

    private void press(int key) {
        if (key == KeyEvent.VK_ESCAPE) {
            close();
        } else if (key == KeyEvent.VK_P && !playKeyDown) {
            playKeyDown = true;
            arcade.playOrPause();
        } else {
            Optional.ofNullable(ARROWS.get(key)).ifPresent(arcade::press);
        }
    }

    private void nextFrame() {
        long now = System.nanoTime();
        arcade.advance(now - lastFrame);
        lastFrame = now;
        frame.repaint();
        // X11 buffers drawing, which shows as stutter.
        Toolkit.getDefaultToolkit().sync();
    }

    private void close() {
        timer.stop();
        arcade.end();
        frame.dispose();
        closed.countDown();
    }
}
