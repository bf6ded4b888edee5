package io.muster.files.imports;

import static java.util.Objects.requireNonNull;

import io.muster.files.exports.PlanKey;
import io.muster.platform.text.Texts;
import io.muster.staffing.job.JobField;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a column can mean, and the headers that say so. Case, spaces and punctuation do not count. Every field of a job is
 * one, under its own name unless more are listed here.
 */
final class Field {
    /** Separated by spaces, with the usual one first. */
    private static final Map<String, String> HEADERS = Map.ofEntries(
            Map.entry(
                    "title",
                    "title job jobname jobtitle name shift shiftname position task 岗位 岗位名称 职位 职位名称 工作 工作名称 班次 班次名称 标题 名称 titel schicht schichtname bezeichnung aufgabe tätigkeit"),
            Map.entry("role", "role 角色 工种 rolle funktion"),
            Map.entry("teamId", "team teamname 团队 班组 小组"),
            Map.entry("creditFactor", "creditfactor 工时系数 anrechnungsfaktor"),
            Map.entry("needed", "neededatleast 至少需要 mindestensgebraucht"),
            Map.entry("earlyAccess", "earlyaccess 优先报名 frühzugang"),
            Map.entry("confirmMinutes", "confirmminutes 提前确认分钟 rückfrageminuten"),
            Map.entry("releaseUnconfirmed", "releaseunconfirmed 未确认则释放 unbestätigtefreigeben"),
            Map.entry("selfCheckIn", "selfcheckin 自助签到 selbstcheckin"),
            Map.entry("drawAt", "drawat 抽签时间 auslosung"),
            Map.entry(
                    "location",
                    "location place venue site address where 地点 工作地点 地址 位置 ort einsatzort standort treffpunkt adresse"),
            Map.entry(
                    "description",
                    "description details notes note 描述 说明 备注 岗位描述 工作内容 beschreibung hinweise bemerkung notiz"),
            Map.entry(
                    "startsAt",
                    "start starttime starts startsat startat startdatetime begin begins from 开始 开始时间 上班时间 起始时间 beginn von anfang startzeit schichtbeginn"),
            Map.entry(
                    "endsAt",
                    "end endtime ends endsat endat enddatetime finish finishtime to until 结束 结束时间 下班时间 ende bis endzeit schichtende"),
            Map.entry(
                    "capacity",
                    "capacity places slots spots headcount workers people staff positions needed 名额 人数 招聘人数 需求人数 plätze anzahl personen helfer bedarf kapazität"),
            Map.entry(
                    "hourlyRate",
                    "hourlyrate rate payrate hourlypay hourlywage wage rateperhour payperhour 时薪 小时工资 每小时工资 stundenlohn stundensatz lohn"),
            Map.entry("currency", "currency 币种 货币 währung"),
            Map.entry("timeZone", "timezone zone tz 时区 zeitzone"),
            Map.entry(
                    "requires",
                    "requires qualification qualifications requiredqualifications certificate certificates requirements 所需资质 资质 资质要求 证书 qualifikation qualifikationen nötigequalifikationen"),
            Map.entry("minAge", "minage minimumage 最低年龄 最小年龄 mindestalter"),
            Map.entry("visibility", "visibility membersonly 可见范围 仅限成员 sichtbarkeit sichtbarfür nurmitglieder"),
            Map.entry(
                    "shiftRate",
                    "shiftrate shiftpay shiftwage dayrate dailyrate dailywage ratepershift paypershift 日薪 日工资 班薪 每班工资 schichtlohn tagessatz tageslohn"),
            Map.entry("pieceRate", "piecerate rateperpiece payperpiece 计件单价 件单价 stücklohn"),
            Map.entry("pieceUnit", "pieceunit 计件单位 stückeinheit"),
            Map.entry("allowances", "allowances allowance 补贴 津贴 zulagen zulage"),
            Map.entry("breakMinutes", "breakminutes unpaidbreak 休息分钟 休息时长 pausenminuten unbezahltepause"),
            Map.entry("paidTime", "paidtime 计薪时间 bezahltezeit bezahltwird"),
            Map.entry("roundingMinutes", "roundingminutes rounding 取整分钟 rundungsminuten rundung"),
            Map.entry("overtime", "overtime overtimetiers 加班倍率 überstunden"),
            Map.entry("client", "client customer 客户 用工单位 kunde"),
            Map.entry("billingRate", "billingrate billrate 时价 结算单价 客户单价 verrechnungssatz stundensatzfürdenkunden"),
            Map.entry("billingShiftRate", "billingshiftrate 每班结算价 schichtpreis"),
            Map.entry("billingPieceRate", "billingpiecerate 计件结算价 stückpreis"),
            Map.entry("autoAdmit", "autoadmit 自动录用 automatischbestätigen"),
            Map.entry("opensAt", "opensat opens signupopens 报名开始 报名开始时间 anmeldestart anmeldebeginn"),
            Map.entry("closesAt", "closesat closes signupcloses deadline 报名截止 报名截止时间 anmeldeschluss"));

    private static final Map<String, Field> OF_A_JOB = JobField.all().stream()
            .map(JobField::name)
            .collect(Collectors.toMap(Function.identity(), name -> new Field(HEADERS.getOrDefault(name, keyOf(name)))));

    static final Field DATE = new Field("date startdate shiftdate workdate day 日期 开始日期 工作日期 datum tag startdatum");
    static final Field START = of("startsAt");
    static final Field END_DATE = new Field("enddate 结束日期 enddatum");
    static final Field END = of("endsAt");
    static final Field HOURS = new Field("time times shifttime hours 时间 时段 工作时间 uhrzeit zeit");
    static final Field TITLE = of("title");
    static final Field ROLE = of("role");
    static final Field KEY = new Field(keyOf(PlanKey.HEADER) + " muster键 musterschlüssel");
    static final Field CAPACITY = of("capacity");
    static final Field RATE = of("hourlyRate");
    static final List<Field> RATES = Stream.of(
                    "hourlyRate", "shiftRate", "pieceRate", "billingRate", "billingShiftRate", "billingPieceRate")
            .map(Field::of)
            .toList();
    static final Field CURRENCY = of("currency");
    static final Field TIME_ZONE = of("timeZone");

    private static final Map<String, Field> BY_HEADER = Stream.concat(
                    OF_A_JOB.values().stream(), Stream.of(DATE, END_DATE, HOURS, KEY))
            .flatMap(field -> field.headers.stream().map(header -> Map.entry(header, field)))
            .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));

    /** Headers that may also mean something else, and so give way to a clearer one: "Name" beside "Job", "Day" beside "Date". */
    private static final Set<String> VAGUE = Set.of(
            "name",
            "shift",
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
            "备注",
            "schicht",
            "aufgabe",
            "tätigkeit",
            "tag",
            "adresse",
            "hinweise",
            "bemerkung",
            "notiz",
            "personen",
            "helfer",
            "anzahl",
            "lohn",
            "zeit");

    private final List<String> headers;

    /** The headers are separated by spaces, with the usual one first. */
    Field(String headers) {
        this.headers = List.of(headers.split(" "));
    }

    static Field of(String jobField) {
        return requireNonNull(OF_A_JOB.get(jobField), jobField);
    }

    static Optional<Field> named(String header) {
        String key = keyOf(header);
        return Optional.ofNullable(BY_HEADER.getOrDefault(key, BY_HEADER.get(withoutOwner(key))));
    }

    static boolean isVague(String header) {
        return VAGUE.contains(keyOf(header)) || !BY_HEADER.containsKey(keyOf(header));
    }

    boolean isNamed(String key) {
        return headers.contains(key);
    }

    String usualHeader() {
        return headers.get(0);
    }

    /** "Job description" is the description. Such a header gives way to a plain one. A "shift rate" is no hourly rate. */
    private static String withoutOwner(String key) {
        return key.replaceFirst("^(?:job|shift(?!rate|wage|pay)|event|task|work|岗位|职位|班次|工作|活动)", "");
    }

    /** Without a remark in brackets, as in "Rate (EUR)". */
    static String keyOf(String header) {
        return Normalizer.normalize(Texts.shorten(header, 100), Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[(\\[].*[)\\]]|[^\\p{L}\\d]", "");
    }
}
