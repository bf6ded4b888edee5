package io.muster.promises;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.platform.json.Json;
import io.muster.testing.Client;
import io.muster.testing.Machine;
import io.muster.testing.Node;
import io.muster.testing.Reply;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import tools.jackson.databind.JsonNode;

/**
 * What a release answered about its stored data.
 *
 * @param secrets what was shown only once, such as tokens, and the ids of records to work with, by what each is for
 */
record Recording(Map<String, String> secrets, List<Exchange> exchanges) {
    /** {@code who} names a token among the secrets. With an idempotency key it is a repeated POST, and else a GET. */
    record Request(String who, String path, String idempotencyKey) {
        Reply send(Node node, Map<String, String> secrets) {
            Client client = node.anonymous().as(0, secrets.get(who));
            return idempotencyKey == null
                    ? client.get(path)
                    : client.with("Idempotency-Key", idempotencyKey).post(path);
        }
    }

    record Exchange(Request request, int status, String body) {}

    /** A later release may say more, but nothing else. */
    void assertSameAnswers(Node node) {
        assertThat(exchanges).isNotEmpty().allSatisfy(then -> {
            String path = then.request().path();
            Reply now = then.request().send(node, secrets).expect(then.status());
            if (path.endsWith(".ics")) {
                assertThat(now.body().lines())
                        .as(path)
                        .containsAll(then.body()
                                .lines()
                                .filter(line -> !line.startsWith("DTSTAMP"))
                                .toList());
            } else {
                assertHolds(
                        path,
                        tree(path, now.body()),
                        Corrections.of(tree(path, then.body()), then.request().who(), secrets));
            }
        });
    }

    private static void assertHolds(String where, JsonNode now, JsonNode then) {
        assertThat(now.getNodeType()).as(where).isEqualTo(then.getNodeType());
        if (then.isObject()) {
            then.forEachEntry((field, value) -> assertHolds(where + " ." + field, now.path(field), value));
        } else if (then.isArray()) {
            assertThat(now.size()).as("the length of %s", where).isEqualTo(then.size());
            IntStream.range(0, then.size()).forEach(i -> assertHolds(where + "[" + i + "]", now.get(i), then.get(i)));
        } else {
            assertThat(now).as(where).isEqualTo(then);
        }
    }

    /**
     * A table's rows become objects by the columns' positions, so that columns may only be added at the end. Those of the
     * members go by header, because the organization's qualifications and questions always come last.
     */
    private static JsonNode tree(String path, String body) {
        if (!path.contains(".csv")) {
            return Json.read(body, JsonNode.class);
        }
        List<CSVRecord> table = Machine.unchecked(() -> CSVParser.parse(Corrections.ofTable(body), CSVFormat.RFC4180))
                .getRecords();
        Function<Integer, String> key = path.contains("/members.csv") ? table.get(0)::get : String::valueOf;
        List<Map<String, String>> rows = table.stream()
                .map(row -> IntStream.range(0, row.size()).boxed().collect(Collectors.toMap(key, row::get)))
                .toList();
        return Json.read(Json.write(rows), JsonNode.class);
    }
}
