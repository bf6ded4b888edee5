package io.muster.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.muster.platform.Refusal;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class FormTest {
    record Stored(@Nullable String note, @Nullable Integer limit) {}

    static final class Typed extends Form {
        String note = "";

        @Nullable
        Integer limit;
    }

    @Test
    void followsWhatOthersChangeAndKeepsWhatWasTyped() {
        var form = new Typed();
        form.follow(new Stored(null, 3));
        assertThat(form.changes().isEmpty()).isTrue();

        form.note = "Drives";
        form.follow(new Stored(null, 4));
        assertThat(form.limit).isEqualTo(4);
        assertThat(form.changes().toString()).isEqualTo("{\"note\":\"Drives\"}");

        form.limit = null;
        form.follow(new Stored("Cooks", 4));
        assertThat(form.note).isEqualTo("Cooks");
        assertThat(form.changes().toString()).isEqualTo("{\"limit\":null}");
    }

    @Test
    void aSkippedTimeIsRefusedAndARepeatedOneIsTheFirst() {
        ZoneId berlin = ZoneId.of("Europe/Berlin");
        assertThatThrownBy(() -> Form.instant("at", LocalDateTime.parse("2031-03-30T02:30"), berlin))
                .isInstanceOfSatisfying(
                        Refusal.class,
                        refusal -> assertThat(refusal.facts().get("field")).isEqualTo("at"));
        assertThat(Form.instant("at", LocalDateTime.parse("2031-10-26T02:30"), berlin))
                .isEqualTo(Instant.parse("2031-10-26T00:30:00Z"));
    }
}
