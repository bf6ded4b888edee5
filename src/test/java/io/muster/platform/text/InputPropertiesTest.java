package io.muster.platform.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.http.Problem;
import io.muster.platform.json.Json;
import io.muster.staffing.job.JobDraft;
import java.util.ArrayList;
import java.util.Set;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;

class InputPropertiesTest {
    @Property(seed = "1", tries = 200)
    void pagesCoverAListExactly(
            @ForAll Set<@LongRange(min = 1, max = 1L << 53) Long> ids, @ForAll @IntRange(min = 1, max = 9) int limit) {
        var seen = new ArrayList<Long>();
        for (String cursor = ""; cursor != null; ) {
            var paging = new Paging(limit, cursor);
            Page<Long> page = paging.byId(
                    ids.stream()
                            .sorted()
                            .filter(id -> id > paging.afterId())
                            .limit(paging.fetchSize())
                            .toList(),
                    id -> id);
            assertThat(page.items()).hasSizeLessThanOrEqualTo(limit);
            seen.addAll(page.items());
            cursor = page.next();
        }
        assertThat(seen).isEqualTo(ids.stream().sorted().toList());
    }

    @Property(seed = "2", tries = 2000)
    void anyBodyIsReadOrRefusedByField(@ForAll("bodies") String body) {
        try {
            assertThat(Json.bind(Json.parse(body.getBytes(UTF_8)), JobDraft.class)
                            .title())
                    .isNotNull();
        } catch (Refusal refusal) {
            assertThat(Problem.statusOf(refusal.code())).isEqualTo(400);
            assertThat(refusal.facts()).containsKey("field");
        }
    }

    @Provide
    Arbitrary<String> bodies() {
        Arbitrary<String> names =
                Arbitraries.of(JobDraft.class.getRecordComponents()).map(java.lang.reflect.RecordComponent::getName);
        Arbitrary<String> values = Arbitraries.oneOf(
                Arbitraries.of(
                        "null",
                        "true",
                        "-0",
                        "1e400",
                        "[]",
                        "{}",
                        "[[1]]",
                        "\"\"",
                        "\"2031-03-04T08:00:00Z\"",
                        "\"18.50\""),
                Arbitraries.bigIntegers().map(String::valueOf),
                Arbitraries.strings().ofMaxLength(8),
                Arbitraries.strings().ofMaxLength(8).map(Json::write));
        return Arbitraries.maps(names, values)
                .ofMaxSize(3)
                .map(fields -> fields.entrySet().stream()
                        .map(field -> "\"" + field.getKey() + "\":" + field.getValue())
                        .collect(Collectors.joining(",", "{", "}")));
    }
}
