package io.muster.people.organization;

import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/** An organization's colour. Whichever it chooses, the pages take shades of it that can be read, by WCAG's contrast of 4.5. */
public record Colour(int red, int green, int blue) {
    public static final String FORM = "#[0-9a-f]{6}";
    public static final Colour MUSTER = of("#1f6248");

    /** The pages' own backgrounds that contrast least with an accent, as in muster.css. */
    private static final Colour LIGHT_PAGE = of("#e9ece8");

    private static final Colour DARK_PAGE = of("#2c3531");
    private static final Colour WHITE = of("#ffffff");
    private static final Colour BLACK = of("#000000");
    private static final double LEGIBLE = 4.6;

    /** {@code accent} is for text and buttons, and {@code soft} for a background under it. */
    public record Shades(Colour accent, Colour soft) {}

    /** From a text of the {@link #FORM}. */
    public static Colour of(String text) {
        int value = Integer.parseInt(text.substring(1), 16);
        return new Colour(value >> 16, (value >> 8) & 0xff, value & 0xff);
    }

    public Shades onLight() {
        return shades(towards(WHITE, 88), LIGHT_PAGE, BLACK);
    }

    public Shades onDark() {
        return shades(towards(DARK_PAGE, 85), DARK_PAGE, WHITE);
    }

    @Override
    public String toString() {
        return "#%02x%02x%02x".formatted(red, green, blue);
    }

    private Shades shades(Colour soft, Colour page, Colour extreme) {
        return new Shades(
                IntStream.range(0, 100)
                        .mapToObj(percent -> towards(extreme, percent))
                        .filter(shade -> Math.min(shade.contrastWith(soft), shade.contrastWith(page)) >= LEGIBLE)
                        .findFirst()
                        .orElse(extreme),
                soft);
    }

    private Colour towards(Colour other, int percent) {
        IntBinaryOperator mix = (own, theirs) -> (own * (100 - percent) + theirs * percent) / 100;
        return new Colour(
                mix.applyAsInt(red, other.red), mix.applyAsInt(green, other.green), mix.applyAsInt(blue, other.blue));
    }

    private double contrastWith(Colour other) {
        double ratio = (luminance() + 0.05) / (other.luminance() + 0.05);
        return Math.max(ratio, 1 / ratio);
    }

    private double luminance() {
        return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
    }

    private static double linear(int channel) {
        double share = channel / 255.0;
        return share <= 0.04045 ? share / 12.92 : Math.pow((share + 0.055) / 1.055, 2.4);
    }
}
