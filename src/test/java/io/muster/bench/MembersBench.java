package io.muster.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Maps;
import com.google.common.math.Quantiles;
import io.muster.testing.Employer;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Importing and searching 500 and 5,000 members. */
@Timeout(value = 30, unit = TimeUnit.MINUTES)
class MembersBench {
    private static final List<Integer> SIZES = List.of(500, 5000);
    private static final String FAMILY_NAMES = "王李张刘陈杨黄赵吴周";

    private final List<String> rows = new ArrayList<>();
    private final List<Runnable> verdicts = new ArrayList<>();

    @Test
    void fiveHundredAndFiveThousandMembers() {
        var last = new HashMap<Integer, Employer>();
        compare("Import, with a note, a birth date and an answer", 12, 3, size -> {
            Employer employer = Employer.on(Stage.SHARED.one());
            employer.coordinator()
                    .post(employer.path() + "/questions", Map.of("label", "身份证号", "type", "text"))
                    .expect(201);
            last.put(size, employer);
            String file = IntStream.range(0, size)
                    .mapToObj(i -> FAMILY_NAMES.charAt(i % 10) + Character.toString(0x5000 + i) + ","
                            + Employer.newNumber() + ",叉车,1990-03-24,11010119900324001X\n")
                    .collect(Collectors.joining("", "姓名,手机号,备注,出生日期,身份证号\n", ""));
            return SizeBench.seconds(() -> assertThat(employer.coordinator()
                            .post(employer.path() + "/member-imports", file)
                            .number("created"))
                    .isEqualTo((long) size));
        });
        Function<Integer, String> number = size -> last.get(size)
                .coordinator()
                .get(last.get(size).path() + "/members?q=" + URLEncoder.encode(Character.toString(0x5000 + 499), UTF_8))
                .text("/items/0/phone");
        Map<Integer, String> numbers = Maps.toMap(SIZES, number::apply);
        search("Search for one name", last, size -> "周" + Character.toString(0x5000 + 499), 1);
        search("Search for one number", last, size -> numbers.get(size).substring(3), 1);
        search("Search that finds nobody", last, size -> "nobody", 0);
        search("First 50 of a family name", last, size -> "王", 50);
        Report.table("500 and 5,000 members", "| | 500, ms | 5,000, ms |\n|---|---|---|", rows);
        verdicts.forEach(Runnable::run);
    }

    private void search(String name, Map<Integer, Employer> employers, Function<Integer, String> text, int found) {
        compare(
                name,
                2,
                150,
                size -> SizeBench.seconds(() -> assertThat(employers
                                .get(size)
                                .coordinator()
                                .get(employers.get(size).path() + "/members?limit=50&q="
                                        + URLEncoder.encode(text.apply(size), UTF_8))
                                .json()
                                .get("items"))
                        .hasSize(found)));
    }

    /** The sizes take turns, and as many turns again come first to warm up. */
    private void compare(String name, double target, int turns, Function<Integer, Double> seconds) {
        List<List<Double>> all = Stream.generate(
                        () -> SIZES.stream().map(seconds).toList())
                .limit(2L * turns)
                .toList()
                .subList(turns, 2 * turns);
        double small =
                Quantiles.median().compute(all.stream().map(turn -> turn.get(0)).toList());
        double large =
                Quantiles.median().compute(all.stream().map(turn -> turn.get(1)).toList());
        rows.add(String.format(Locale.ROOT, "| %s | %.1f | %.1f |", name, small * 1000, large * 1000));
        verdicts.add(() -> Report.atMost(target, name + ", ten times the size", large / small));
    }
}
