package io.muster.files.imports;

import java.util.regex.Pattern;

/**
 * The workbook reader fails on a cell of type {@code d}, which holds an ISO date. This gives those the type {@code e}, whose value it
 * hands over as it stands. It follows one part of the archive from buffer to buffer.
 */
final class DateCells {
    private static final Pattern TYPE_SO_FAR = Pattern.compile("<(?:\\w+:)?c\\s(?:.*\\s)?t=[\"']", Pattern.DOTALL);
    private static final int LONGEST_TAG = 200;

    private final StringBuilder tag = new StringBuilder();

    void retype(byte[] xml, int length) {
        for (int i = 0; i < length; i++) {
            char next = (char) xml[i];
            if (next == 'd'
                    && !tag.isEmpty()
                    && "\"'".indexOf(tag.charAt(tag.length() - 1)) >= 0
                    && TYPE_SO_FAR.matcher(tag).matches()) {
                xml[i] = 'e';
            }
            if (next == '<' || next == '>' || tag.length() == LONGEST_TAG) {
                tag.setLength(0);
            }
            if (next == '<' || !tag.isEmpty()) {
                tag.append(next);
            }
        }
    }
}
