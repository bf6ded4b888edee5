package io.muster.platform.upkeep;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.muster.platform.text.Texts;
import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** What stands between an installation and production. It is {@code ready} if no finding is {@code open}. */
public record Readiness(boolean ready, String version, List<Finding> findings) {
    /** How one thing stands. */
    public record Finding(String name, State state, String detail) {}

    /** {@code advice} is worth reading, and may be what the operator wants. */
    @Schema(name = "FindingState")
    public enum State {
        @JsonProperty("ok")
        OK,
        @JsonProperty("advice")
        ADVICE,
        @JsonProperty("open")
        OPEN
    }

    /** For a terminal. */
    public String inWords() {
        return findings.stream()
                        .map(finding -> "%-7s%s\n".formatted(Texts.slug(finding.state()), finding.detail()))
                        .collect(Collectors.joining())
                + "Muster " + version
                + (ready ? " is ready for production." : " is not ready for production: see the lines marked open.");
    }
}
