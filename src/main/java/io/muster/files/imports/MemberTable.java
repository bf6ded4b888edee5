package io.muster.files.imports;

import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import io.muster.people.member.Question;
import io.muster.people.qualification.Qualification;
import io.muster.people.team.Team;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A table of people. A column that is headed by one of the organization's questions holds its answers, and one that is headed by a qualification its last days. */
final class MemberTable extends Table {
    static final Field NAME = new Field(
            "name fullname worker workername member volunteer employee employeename 姓名 名字 名称 员工姓名 工人姓名 人员 人员姓名");
    static final Field GIVEN_NAME = new Field("firstname givenname forename 名 vorname");
    static final Field MIDDLE_NAME = new Field("middlename additionalname 中间名 weiterevornamen zweitervorname");
    static final Field FAMILY_NAME = new Field("lastname familyname surname 姓 nachname familienname");
    static final Field PHONE = new Field(
            "phone phonenumber phoneno primaryphone phone1value telephone telephonenumber tel contactnumber 电话 电话号码 联系电话 联系方式 telefon telefonnummer");

    /** A member has one number: the first of these that their row fills in. */
    static final List<Field> NUMBERS = List.of(
            new Field(
                    "mobile mobilephone mobilenumber mobileno cell cellphone 手机 手机号 手机号码 移动电话 handy handynummer mobil mobilnummer mobiltelefon"),
            PHONE,
            new Field("homephone landline 住宅电话 座机 festnetz telefonprivat"),
            new Field("workphone businessphone 办公电话 商务电话 telefongeschäftlich"));

    static final Field EMAIL = new Field(
            "email emailaddress primaryemail email1value mail mailaddress 邮箱 电子邮箱 电子邮件 邮件 邮箱地址 emailadresse mailadresse");
    static final Field NOTE = new Field("note notes comment comments remark remarks 备注 说明 notiz bemerkung anmerkung");
    static final Field BIRTH_DATE =
            new Field("birthdate dateofbirth birthday dob born 出生日期 生日 出生年月日 geburtsdatum geburtstag");

    static final Field QUALIFICATIONS =
            new Field("qualifications qualification certificates certificate 资质 证书 qualifikation qualifikationen");

    static final Field TEAMS = new Field("teams team 团队 班组 小组");
    static final Field TAGS = new Field("tags schlagwörter schlagworte 标签");

    /** By the names of their components in {@link PayoutDetails}. */
    static final Map<String, Field> PAYOUT = Map.of(
            "holder", new Field("accountholder holder payee kontoinhaber kontoinhaberin 户名 开户名 收款人 收款人姓名 持卡人"),
            "iban", new Field("iban ibannumber ibannummer"),
            "alipay", new Field("alipay alipayaccount alipaykonto 支付宝 支付宝账号 支付宝账户 支付宝帐号"),
            "bankAccount", new Field("bankaccount bankaccountnumber accountnumber kontonummer 银行卡号 银行卡 银行账号"),
            "bankName", new Field("bank bankname kreditinstitut 开户行 开户银行 银行"));

    /** In Muster's own download, the first and the last of the columns that come before the qualifications and questions. */
    private static final Field FIRST_EXPORTED = new Field("workerid personenid 人员编号");

    private static final Field LAST_EXPORTED = new Field("blockeduntil gesperrtbis 暂停报名至");

    /** So many columns come after them, up to this one. */
    private static final int EXPORTED_LAST = 5;

    private static final Field MINUTES_WORKED = new Field("minutesworked geleisteteminuten 已完成分钟");

    private static final List<Field> FIELDS = Stream.concat(
                    Stream.of(NAME, GIVEN_NAME, MIDDLE_NAME, FAMILY_NAME, EMAIL, NOTE, BIRTH_DATE), NUMBERS.stream())
            .toList();

    final Map<Question, Field> questions = new LinkedHashMap<>();

    final Map<Qualification, Field> certificates = new LinkedHashMap<>();
    final QualificationNames qualifications;
    final TeamNames teams;

    private int lastExported = -1;

    MemberTable(List<Question> asked, List<Qualification> known, List<Team> teams) {
        this.teams = new TeamNames(teams);
        qualifications = new QualificationNames(known);
        known.forEach(qualification -> certificates.put(qualification, new Field(Field.keyOf(qualification.name()))));
        asked.forEach(question -> questions.put(question, new Field(Field.keyOf(question.label()))));
    }

    /** "Phone (in an emergency)" is the question of that label, if there is one, and a plain "Phone" never is. */
    @Override
    Optional<Field> fieldOf(String header) {
        String key = Field.keyOf(header);
        Optional<Field> own =
                FIELDS.stream().filter(field -> field.isNamed(key)).findAny();
        Optional<Field> asked = questions.entrySet().stream()
                .filter(question -> question.getKey().label().equalsIgnoreCase(header))
                .map(Map.Entry::getValue)
                .findAny();
        return own.filter(field -> asked.isEmpty() || !header.matches(".*[(（\\[].*"))
                .or(() -> asked)
                .or(() -> questions.values().stream()
                        .filter(field -> !key.isEmpty() && field.isNamed(key))
                        .findFirst())
                .or(() -> qualifications
                        .named(header)
                        .or(() -> qualifications.named(header.replaceFirst(
                                "(?i)\\s*[(（]?(?:valid until|gültig bis|until|expires|expiry(?: date)?|有效期至?|到期日?)[)）]?$",
                                "")))
                        .map(certificates::get))
                .or(() ->
                        Optional.of(QUALIFICATIONS).filter(listed -> !qualifications.isEmpty() && listed.isNamed(key)))
                .or(() -> Optional.of(TEAMS).filter(listed -> !teams.all().isEmpty() && listed.isNamed(key)))
                .or(() -> Optional.of(TAGS).filter(listed -> listed.isNamed(key)))
                .or(() -> PAYOUT.values().stream()
                        .filter(field -> field.isNamed(key))
                        .findAny());
    }

    /** In Muster's own download the place of a column decides, so a question may be named like any other column. */
    @Override
    Optional<Field> fieldAt(List<Cell> header, int column) {
        String text = header.get(column).text();
        if (column == 0 && FIRST_EXPORTED.isNamed(Field.keyOf(text))) {
            lastExported = Iterables.indexOf(header, cell -> LAST_EXPORTED.isNamed(Field.keyOf(cell.text())));
        }
        if (isExport()
                && column >= header.size() - EXPORTED_LAST
                && MINUTES_WORKED.isNamed(
                        Field.keyOf(header.get(header.size() - 1).text()))) {
            return Stream.of(TEAMS, TAGS)
                    .filter(field -> field.isNamed(Field.keyOf(text)))
                    .findAny();
        } else if (column <= lastExported) {
            return Stream.concat(FIELDS.stream(), PAYOUT.values().stream())
                    .filter(field -> field.isNamed(Field.keyOf(text)))
                    .findAny();
        }
        return Stream.concat(
                        Maps.filterKeys(
                                certificates,
                                qualification -> qualification.name().equals(text))
                                .values()
                                .stream(),
                        Maps.filterKeys(questions, question -> question.label().equals(text)).values().stream())
                .filter(field -> isExport() && !has(field))
                .findFirst()
                .or(() -> fieldOf(text));
    }

    boolean isExport() {
        return lastExported >= 0;
    }

    @Override
    int fewestColumns() {
        return 2;
    }

    @Override
    List<Field> essentials() {
        return Stream.concat(NUMBERS.stream(), Stream.of(EMAIL)).toList();
    }

    @Override
    List<Field> missing() {
        return Stream.concat(
                        Stream.of(NAME).filter(name -> !has(NAME) && !has(GIVEN_NAME) && !has(FAMILY_NAME)),
                        Stream.of(PHONE).filter(phone -> essentials().stream().noneMatch(this::has)))
                .toList();
    }

    @Override
    String noHeader() {
        return "noMemberHeader";
    }

    @Override
    boolean isVague(String header) {
        return false;
    }
}
