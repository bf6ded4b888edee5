package io.muster.files.imports;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.regex.Pattern;

/**
 * Follows a workbook's parts as they unpack, and refuses what the reader would need too much memory for. The reader holds
 * one row at a time, and all the shared strings. The sizes that an archive states can lie, so this counts.
 */
final class WorkbookSizes {
    private static final long MOST_UNPACKED = 100L << 20;
    private static final long MOST_KEPT = 24L << 20;
    private static final int LONGEST_PIECE = 1 << 20;
    private static final int LONGEST_NAME = 40;

    /** The reader keeps these whole: the lists of sheets and of parts. */
    private static final Pattern INDEX = Pattern.compile("(?i).*(workbook\\.xml|\\.rels|content_types]\\.xml)");

    /** A tag, perhaps behind a byte order mark. */
    private static final Pattern XML_START = Pattern.compile("[\\xEF\\xBB\\xBF\\xFE\\xFF\\x00\\s]*(<|$)");

    private final StringBuilder name = new StringBuilder();
    private long unpacked;
    private long kept;
    private boolean index;
    private boolean first;
    private boolean xml;
    private char previous;
    private boolean inOpeningTag;
    private boolean inName;
    private boolean inRow;
    private boolean inString;
    private boolean inCellTag;
    private int capitals;

    /** Bytes since the row or the shared string began, and outside those since the last tag. */
    private int piece;

    void beginPart(String partName) {
        index = INDEX.matcher(partName).matches();
        xml = false;
        first = true;
        inName = inRow = inString = inCellTag = inOpeningTag = false;
        piece = 0;
    }

    void count(byte[] bytes, int length) {
        unpacked += length;
        if (unpacked > MOST_UNPACKED) {
            throw RowError.tooLarge("unpacksTooFar");
        }
        if (first && length > 0) {
            first = false;
            xml = XML_START
                    .matcher(new String(bytes, 0, Math.min(length, 16), ISO_8859_1))
                    .lookingAt();
        }
        for (int i = 0; xml && i < length; i++) {
            // UTF-16 has a zero beside each of the characters that matter here.
            if (bytes[i] != 0) {
                follow((char) bytes[i]);
            }
        }
    }

    private void follow(char next) {
        if (next == '<') {
            name.setLength(0);
            inName = true;
            piece = inRow || inString ? piece : 0;
        } else if (inName
                && (next == '>' || next <= ' ' || (next == '/' && !name.isEmpty()) || name.length() == LONGEST_NAME)) {
            inName = false;
            tag(name.indexOf("/") == 0, name.substring(Math.max(name.indexOf("/"), name.indexOf(":")) + 1));
        } else if (inName) {
            name.append(next);
        }
        if (next == '>') {
            if (inOpeningTag && previous == '/') {
                inRow = inString = false;
            }
            inCellTag = inOpeningTag = false;
        }
        previous = next;
        capitals = inCellTag && next >= 'A' && next <= 'Z' ? capitals + 1 : 0;
        if (capitals > 3) {
            // The last column is XFD, and the reader makes room for every column before a cell.
            throw OtherFormats.named("damaged");
        } else if (++piece > LONGEST_PIECE) {
            throw RowError.tooLarge("longRow");
        } else if ((inString || index) && ++kept > MOST_KEPT) {
            throw RowError.tooLarge("tooManyStrings");
        }
    }

    private void tag(boolean closing, String local) {
        inCellTag = !closing && local.equals("c");
        if (local.equals("row") || local.equals("si")) {
            inOpeningTag = !closing;
            inRow = !closing && local.equals("row");
            inString = !closing && local.equals("si");
            piece = 0;
        }
    }
}
