package io.muster.people.organization;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.color.ColorSpace;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class ColourTest {
    @Property(seed = "31", tries = 300)
    void everyColourGetsShadesThatCanBeReadOnEveryBackground(@ForAll @IntRange(max = 0xffffff) int rgb) {
        Colour chosen = Colour.of("#%06x".formatted(rgb));
        Colour.Shades light = chosen.onLight();
        Colour.Shades dark = chosen.onDark();

        assertThat(List.of("#ffffff", "#f5f6f3", light.soft().toString()))
                .allMatch(page -> contrast(light.accent().toString(), page) >= 4.5);
        assertThat(List.of("#121715", "#1c2320", "#0e1311", dark.soft().toString()))
                .allMatch(page -> contrast(dark.accent().toString(), page) >= 4.5);
    }

    @Example
    void oneThatCanBeReadStaysAsItIs() {
        assertThat(Colour.of("#7a3fb8").onLight().accent()).hasToString("#7a3fb8");
        assertThat(contrast("#777777", "#ffffff")).isBetween(4.47, 4.49);
    }

    /** By the JDK's own conversion of sRGB. */
    private static double contrast(String one, String other) {
        DoubleSummaryStatistics both = Stream.of(one, other)
                .mapToDouble(text -> {
                    float[] linear = Color.decode(text)
                            .getColorComponents(ColorSpace.getInstance(ColorSpace.CS_LINEAR_RGB), null);
                    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05;
                })
                .summaryStatistics();
        return both.getMax() / both.getMin();
    }
}
