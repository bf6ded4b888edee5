package io.muster.front;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FormFieldsTest {
    @Test
    void theQueryComesFirstAndWhatCannotBeDecodedIsLeftOut() {
        FormFields form = FormFields.of(
                "a=1&bad=%zz",
                "application/x-www-form-urlencoded; charset=UTF-8",
                "a=2&name=Jos%C3%A9+%E5%A4%9C&sum=1=1&&bare".getBytes(UTF_8));

        assertThat(form.fields().asMap())
                .isEqualTo(Map.of(
                        "a", List.of("1", "2"), "name", List.of("José 夜"), "sum", List.of("1=1"), "bare", List.of("")));
    }

    @Test
    void anUploadKeepsItsNameAndItsBytes() throws IOException {
        String name = "排班".repeat(100) + ".csv";
        FormFields form = FormFields.of(
                null,
                "multipart/form-data; boundary=x",
                ("--x\r\nContent-Disposition: form-data; name=\"zone\"\r\n\r\nKöln\r\n--x\r\nContent-Disposition: form-data; name=\"file\"; filename=\""
                                + name + "\"\r\n\r\na\r\nb\r\n\r\n--x--\r\n")
                        .getBytes(UTF_8));

        assertThat(form.fields().get("zone")).containsExactly("Köln");
        assertThat(form.files().get(0).getSubmittedFileName()).isEqualTo(name);
        assertThat(form.files().get(0).getInputStream().readAllBytes())
                .asString()
                .isEqualTo("a\r\nb\r\n");
    }
}
