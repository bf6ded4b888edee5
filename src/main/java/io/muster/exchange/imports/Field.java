package io.muster.exchange.imports;

import io.muster.platform.text.Texts;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** What a column can mean, and the headers that say so. Case, spaces and punctuation do not count. */
enum Field {
    TITLE("title job jobname jobtitle name shift shiftname role position task 岗位 岗位名称 职位 职位名称 工作 工作名称 班次 班次名称 标题 名称"),
    LOCATION("location place venue site address where 地点 工作地点 地址 位置"),
    DESCRIPTION("description details notes note 描述 说明 备注 岗位描述 工作内容"),
    DATE("date startdate shiftdate workdate day 日期 开始日期 工作日期"),
    START("start starttime starts startsat startat startdatetime begin begins from 开始 开始时间 上班时间 起始时间"),
    END_DATE("enddate 结束日期"),
    END("end endtime ends endsat endat enddatetime finish finishtime to until 结束 结束时间 下班时间"),
    HOURS("time times shifttime hours 时间 时段 工作时间"),
    CAPACITY("capacity places slots spots headcount workers people staff positions needed 名额 人数 招聘人数 需求人数"),
    RATE("hourlyrate rate payrate hourlypay hourlywage wage rateperhour payperhour 时薪 小时工资 每小时工资"),
    CURRENCY("currency 币种 货币"),
    TIME_ZONE("timezone zone tz 时区"),
    AUTO_ADMIT("autoadmit 自动录用"),
    OPENS("opensat opens signupopens 报名开始 报名开始时间"),
    CLOSES("closesat closes signupcloses deadline 报名截止 报名截止时间");

    /** Headers that may also mean something else, and so give way to a clearer one: "Name" beside "Job", "Day" beside "Date". */
    private static final Set<String> VAGUE = Set.of(
            "name",
            "shift",
            "role",
            "position",
            "task",
            "day",
            "address",
            "notes",
            "note",
            "staff",
            "workers",
            "people",
            "hours",
            "zone",
            "名称",
            "班次",
            "地址",
            "备注");

    /** Separated by spaces. */
    private final String headers;

    Field(String headers) {
        this.headers = headers;
    }

    static Optional<Field> named(String header) {
        String key = keyOf(header);
        return Arrays.stream(values())
                .filter(field -> (" " + field.headers + " ").contains(" " + key + " "))
                .findFirst();
    }

    static boolean isVague(String header) {
        return VAGUE.contains(keyOf(header));
    }

    String usualHeader() {
        return headers.substring(0, headers.indexOf(' '));
    }

    /** Without a remark in brackets, as in "Rate (EUR)". */
    private static String keyOf(String header) {
        return Normalizer.normalize(Texts.shorten(header, 100), Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[(\\[].*[)\\]]|[^\\p{L}\\d]", "");
    }
}
