package io.muster.platform.text;

import io.muster.platform.Refusal;
import java.nio.charset.Charset;

/** The older encodings in which spreadsheets still save text. */
public final class Encodings {
    private Encodings() {}

    /** Its usual name. Refuses one that is unknown. */
    public static String named(String name) {
        try {
            return Charset.forName(name).name();
        } catch (IllegalArgumentException unknown) {
            throw Refusal.invalid("encoding", "must name an encoding, such as windows-1252");
        }
    }

    public static String usualIn(Language language) {
        return language == Language.CHINESE ? "GB18030" : "windows-1252";
    }
}
