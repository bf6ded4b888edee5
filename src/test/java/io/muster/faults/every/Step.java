package io.muster.faults.every;

import com.google.common.base.CharMatcher;
import io.muster.platform.text.Texts;
import java.util.regex.Pattern;

/** One statement of a write: its text without the values, and which of the write's statements with that text it is. */
record Step(String shape, int number, boolean commits) {
    private static final Pattern VALUE =
            Pattern.compile("'(?:[^'\\\\]++|\\\\.|'')*+'|(?<![\\w])-?\\d+(?:\\.\\d+)?", Pattern.DOTALL);

    /** How long a list is depends on what earlier writes have left. */
    private static final Pattern LIST = Pattern.compile("IN \\((?:NULL|\\?(?:, \\?)*+)\\)");

    static String shapeOf(String statement) {
        return CharMatcher.javaIsoControl()
                .or(CharMatcher.whitespace())
                .trimAndCollapseFrom(
                        LIST.matcher(VALUE.matcher(statement).replaceAll("?")).replaceAll("IN (?)"), ' ');
    }

    @Override
    public String toString() {
        return "#" + number + " " + Texts.shorten(shape, 150);
    }
}
