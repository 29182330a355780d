package dev.houserules.cli.arcade;

import dev.houserules.dodger.Flight;
import dev.houserules.dodger.Missiles;
import dev.houserules.dodger.Playfield;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** Paints a frame: the scene, the score, and the words of the current screen. */
final class Screens {
    private static final Font TITLE = new Font(Font.SANS_SERIF, Font.BOLD, 54);
    private static final Font LARGE = new Font(Font.SANS_SERIF, Font.BOLD, 24);
    private static final Font SMALL = new Font(Font.SANS_SERIF, Font.PLAIN, 17);
    private static final Color PANEL = new Color(10, 22, 48, 205);
    private static final Color GOLD = new Color(255, 214, 90);

    private record Line(String text, Font font, Color colour) {}

    private Screens() {}

    static void paint(Arcade arcade, Graphics2D g) {
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        Program.Round round = arcade.round().orElse(null);
        Sprites.sky(g, round != null && round.flight().isNight(), arcade.secondsShown());
        if (round == null) {
            Sprites.plane(g, 369, 70 + 8 * Math.sin(2 * arcade.secondsShown()), false);
            panel(
                    g,
                    List.of(
                            new Line("DODGER", TITLE, Color.WHITE),
                            small("Welcome, pilot! Each missile you dodge is 10 points."),
                            new Line(
                                    practice(arcade)
                                            .orElse("Record: " + arcade.record().orElse(0)),
                                    LARGE,
                                    GOLD),
                            large("Press P to play"),
                            small("Arrows fly  ·  P pauses  ·  Esc quits"),
                            small(
                                    arcade.offersShields()
                                            ? "Catch a shield to survive one hit"
                                            : "There are no shields in this game")));
            return;
        }
        // The score goes behind the scene, so that it never hides a missile.
        scoreboard(g, round, arcade);
        scene(g, round.flight(), arcade.lag(), arcade.secondsShown());
        if (arcade.screen() == Arcade.Screen.PAUSED) {
            panel(g, List.of(new Line("PAUSED", TITLE, Color.WHITE), small("P carries on  ·  Esc quits")));
        } else if (arcade.screen() == Arcade.Screen.OVER) {
            panel(g, ending(arcade, round.flight()));
        }
    }

    private static void scene(Graphics2D g, Flight flight, double lag, double seconds) {
        flight.pickup().ifPresent(pickup -> Sprites.pickup(g, pickup.x(), pickup.y(), seconds));
        Sprites.plane(g, flight.planeX(), flight.planeY(), flight.hasShield());
        Missiles missiles = flight.missiles();
        for (int i = 0; i < missiles.count(); i++) {
            Sprites.missile(g, missiles.x(i) + lag * missiles.speed(i), missiles.y(i), missiles.speed(i));
        }
        if (flight.hasCrashed()) {
            Sprites.explosion(
                    g, flight.planeX() + Playfield.PLANE_WIDTH / 2.0, flight.planeY() + Playfield.PLANE_HEIGHT / 2.0);
        }
    }

    private static void scoreboard(Graphics2D g, Program.Round round, Arcade arcade) {
        OptionalLong record = arcade.record();
        plaque(
                g,
                "Score " + round.flight().score() + "     Level "
                        + round.flight().level(),
                LARGE,
                false);
        String aim = record.isPresent() ? "Record " + record.getAsLong() : round.title();
        plaque(g, arcade.practiceLevel().isPresent() ? "Practice: no record" : aim, SMALL, true);
    }

    private static Optional<String> practice(Arcade arcade) {
        return arcade.practiceLevel().stream()
                .mapToObj(level -> "Practice from level " + level + ": no record")
                .findFirst();
    }

    private static List<Line> ending(Arcade arcade, Flight flight) {
        boolean live = arcade.record().isPresent();
        List<Line> lines = new ArrayList<>(List.of(
                new Line(live ? "GAME OVER" : "END OF RUN", TITLE, Color.WHITE),
                large("Score " + flight.score() + "     Level " + flight.level())));
        if (live) {
            lines.add(
                    arcade.isNewRecord()
                            ? new Line("New record! Congratulations!", LARGE, GOLD)
                            : small(practice(arcade)
                                    .orElse("The record is " + arcade.record().getAsLong())));
        }
        lines.add(small((live ? "P plays a new game" : "P shows the next run") + "  ·  Esc quits"));
        return lines;
    }

    /** White on a dark plate reads on either sky. */
    private static void plaque(Graphics2D g, String text, Font font, boolean right) {
        g.setFont(font);
        int width = g.getFontMetrics().stringWidth(text) + 24;
        int x = right ? Playfield.WIDTH - 10 - width : 10;
        g.setColor(new Color(10, 22, 48, 130));
        g.fillRoundRect(x, 8, width, font.getSize() + 14, 14, 14);
        g.setColor(Color.WHITE);
        g.drawString(text, x + 12, 12 + font.getSize());
    }

    private static void panel(Graphics2D g, List<Line> lines) {
        int height =
                40 + lines.stream().mapToInt(line -> line.font.getSize() + 20).sum();
        int y = (Playfield.HEIGHT - height) / 2;
        g.setColor(PANEL);
        g.fillRoundRect(130, y, Playfield.WIDTH - 260, height, 28, 28);
        g.setColor(new Color(255, 255, 255, 70));
        g.drawRoundRect(130, y, Playfield.WIDTH - 260, height, 28, 28);
        for (Line line : lines) {
            y += line.font.getSize() + 20;
            g.setFont(line.font);
            g.setColor(line.colour);
            g.drawString(line.text, (Playfield.WIDTH - g.getFontMetrics().stringWidth(line.text)) / 2, y);
        }
    }

    private static Line large(String text) {
        return new Line(text, LARGE, Color.WHITE);
    }

    private static Line small(String text) {
        return new Line(text, SMALL, new Color(214, 226, 245));
    }
}
