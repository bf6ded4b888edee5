package io.muster.money.payrun;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What a line of a run is for. */
public enum LineKind {
    @JsonProperty("shift")
    SHIFT,
    /** A shift was corrected or undone after a run had it. */
    @JsonProperty("difference")
    DIFFERENCE,
    @JsonProperty("bonus")
    BONUS,
    @JsonProperty("deduction")
    DEDUCTION,
    @JsonProperty("advance")
    ADVANCE
}
