package dev.houserules.cli.arcade;

import dev.houserules.chance.Chance;
import dev.houserules.dodger.Playfield;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;

/** The art, drawn to the sizes that the engine collides. */
final class Sprites {
    private static final Color STEEL = new Color(238, 242, 248);
    private static final Color OUTLINE = new Color(30, 42, 66);
    private static final Color RED = new Color(222, 58, 48);
    private static final Color FLAME = new Color(255, 176, 46);
    private static final Color SHIELD = new Color(90, 240, 190);
    private static final int CLOUDS = 7;
    private static final int STARS = 70;

    private static final Path2D HULL = polygon(2, 10, 38, 8, 50, 10, 62, 14, 50, 18, 8, 18, 2, 15);
    private static final Path2D TAIL = polygon(0, 0, 7, 0, 16, 10, 3, 11);
    private static final Path2D FAR_WING = polygon(22, 2, 27, 2, 36, 9, 25, 9);
    private static final Path2D WING = polygon(24, 14, 40, 14, 24, 25, 17, 25);
    private static final Path2D CANOPY = polygon(37, 9, 41, 5, 46, 6, 52, 11);
    private static final Path2D ROCKET = polygon(5, 2, 19, 2, 19, 8, 5, 8);
    private static final Path2D NOSE = polygon(0, 5, 5, 2, 5, 8);
    private static final Path2D FINS = polygon(13, 5, 18, 0, 20, 0, 20, 10, 18, 10);
    private static final Path2D BADGE = polygon(12, 1, 22, 5, 21, 15, 12, 23, 3, 15, 2, 5);

    private Sprites() {}

    static void sky(Graphics2D g, boolean night, double seconds) {
        g.setPaint(new GradientPaint(
                0,
                0,
                night ? Color.BLACK : new Color(58, 140, 226),
                0,
                Playfield.HEIGHT,
                night ? new Color(6, 8, 22) : new Color(150, 208, 250)));
        g.fillRect(0, 0, Playfield.WIDTH, Playfield.HEIGHT);
        // A fixed seed puts the same stars and clouds in every frame.
        Chance scenery = Chance.seeded(11);
        for (int i = 0; i < STARS; i++) {
            Ellipse2D star =
                    new Ellipse2D.Double(scenery.below(Playfield.WIDTH), scenery.below(Playfield.HEIGHT), 2, 2);
            g.setColor(new Color(255, 255, 255, scenery.between(70, 220)));
            if (night) {
                g.fill(star);
            }
        }
        g.setColor(night ? new Color(226, 228, 214) : new Color(255, 238, 150));
        g.fillOval(660, 70, 62, 62);
        for (int i = 0; i < CLOUDS; i++) {
            double size = scenery.between(7, 14) / 10.0;
            double x = Playfield.WIDTH - (scenery.below(1000) + seconds * 55 * size) % (Playfield.WIDTH + 200);
            cloud(
                    g,
                    x,
                    20 + 80 * i + scenery.below(30),
                    size,
                    night ? new Color(70, 78, 104, 90) : new Color(255, 255, 255, 150));
        }
    }

    private static void cloud(Graphics2D g, double x, double y, double size, Color colour) {
        Area whole =
                new Area(new RoundRectangle2D.Double(x, y + 24 * size, 130 * size, 30 * size, 30 * size, 30 * size));
        whole.add(new Area(new Ellipse2D.Double(x + 20 * size, y + 8 * size, 44 * size, 42 * size)));
        whole.add(new Area(new Ellipse2D.Double(x + 48 * size, y - 4 * size, 58 * size, 54 * size)));
        g.setColor(colour);
        g.fill(whole);
    }

    static void plane(Graphics2D g, double x, double y, boolean shielded) {
        g.translate(x, y);
        g.setColor(FLAME);
        g.fill(polygon(2, 11, -9, 13, 2, 15));
        part(g, FAR_WING, RED.darker());
        part(g, TAIL, RED);
        part(g, CANOPY, new Color(110, 220, 255));
        part(g, HULL, STEEL);
        part(g, WING, RED);
        if (shielded) {
            Ellipse2D bubble = new Ellipse2D.Double(-8, -10, Playfield.PLANE_WIDTH + 16, Playfield.PLANE_HEIGHT + 20);
            g.setColor(new Color(90, 240, 190, 70));
            g.fill(bubble);
            g.setColor(SHIELD);
            g.draw(bubble);
        }
        g.translate(-x, -y);
    }

    /** A faster missile has a longer flame. */
    static void missile(Graphics2D g, double x, double y, int speed) {
        int flame = 8 + Math.min(40, speed);
        g.translate(x, y);
        g.setPaint(new GradientPaint(20, 0, FLAME, 20 + flame, 0, new Color(255, 90, 30, 40)));
        g.fill(polygon(19, 2, 20 + flame, 5, 19, 8));
        part(g, FINS, RED);
        part(g, ROCKET, new Color(205, 210, 200));
        part(g, NOSE, RED);
        g.translate(-x, -y);
    }

    static void pickup(Graphics2D g, int x, int y, double seconds) {
        double glow = 7 + 3 * Math.sin(6 * seconds);
        g.translate(x, y);
        g.setColor(new Color(90, 240, 190, 80));
        g.fill(new Ellipse2D.Double(-glow, -glow, Playfield.PICKUP_SIZE + 2 * glow, Playfield.PICKUP_SIZE + 2 * glow));
        part(g, BADGE, SHIELD);
        g.setColor(OUTLINE);
        g.drawLine(12, 6, 12, 17);
        g.drawLine(7, 11, 17, 11);
        g.translate(-x, -y);
    }

    static void explosion(Graphics2D g, double x, double y) {
        List<Color> layers = List.of(new Color(222, 58, 48, 220), FLAME, new Color(255, 246, 200));
        for (int layer = 0; layer < layers.size(); layer++) {
            double[] points = new double[2 * 22];
            for (int i = 0; i < 22; i++) {
                double radius = (46 - 13 * layer) * (i % 2 == 0 ? 1 : 0.55);
                points[2 * i] = x + radius * Math.cos(i * Math.PI / 11 + layer);
                points[2 * i + 1] = y + radius * Math.sin(i * Math.PI / 11 + layer);
            }
            g.setColor(layers.get(layer));
            g.fill(polygon(points));
        }
    }

    private static void part(Graphics2D g, Path2D shape, Color colour) {
        g.setColor(colour);
        g.fill(shape);
        g.setColor(OUTLINE);
        g.draw(shape);
    }

    private static Path2D polygon(double... points) {
        Path2D path = new Path2D.Double();
        path.moveTo(points[0], points[1]);
        for (int i = 2; i < points.length; i += 2) {
            path.lineTo(points[i], points[i + 1]);
        }
        path.closePath();
        return path;
    }
}
