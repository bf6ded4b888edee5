package io.muster.files.imports;

import io.muster.people.member.Question;
import io.muster.people.qualification.Qualification;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A table of people. A column that is headed by one of the organization's questions holds its answers, and one that is headed by a qualification its last days. */
final class MemberTable extends Table {
    static final Field NAME = new Field(
            "name fullname worker workername member volunteer employee employeename 姓名 名字 名称 员工姓名 工人姓名 人员 人员姓名");
    static final Field GIVEN_NAME = new Field("firstname givenname forename 名 vorname");
    static final Field FAMILY_NAME = new Field("lastname familyname surname 姓 nachname familienname");
    static final Field PHONE = new Field(
            "phone mobile mobilephone mobilenumber mobileno cell cellphone phonenumber phoneno telephone telephonenumber tel contactnumber 手机 手机号 手机号码 电话 电话号码 联系电话 联系方式 handy handynummer mobil mobilnummer telefon telefonnummer");
    static final Field EMAIL =
            new Field("email emailaddress mail mailaddress 邮箱 电子邮箱 电子邮件 邮件 邮箱地址 emailadresse mailadresse");
    static final Field NOTE = new Field("note notes comment comments remark remarks 备注 说明 notiz bemerkung anmerkung");
    static final Field BIRTH_DATE =
            new Field("birthdate dateofbirth birthday dob born 出生日期 生日 出生年月日 geburtsdatum geburtstag");

    static final Field QUALIFICATIONS =
            new Field("qualifications qualification certificates certificate 资质 证书 qualifikation qualifikationen");

    private static final List<Field> FIELDS = List.of(NAME, GIVEN_NAME, FAMILY_NAME, PHONE, EMAIL, NOTE, BIRTH_DATE);

    /** They give way to a header that says "mobile". */
    private static final Set<String> ANY_NUMBER = Set.of(
            "phone",
            "phonenumber",
            "phoneno",
            "telephone",
            "telephonenumber",
            "tel",
            "contactnumber",
            "电话",
            "电话号码",
            "联系电话",
            "联系方式",
            "telefon",
            "telefonnummer");

    final Map<Question, Field> questions = new LinkedHashMap<>();

    final Map<Qualification, Field> certificates = new LinkedHashMap<>();
    final QualificationNames qualifications;

    MemberTable(List<Question> asked, List<Qualification> known) {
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
                        Optional.of(QUALIFICATIONS).filter(listed -> !qualifications.isEmpty() && listed.isNamed(key)));
    }

    @Override
    int fewestColumns() {
        return 2;
    }

    @Override
    List<Field> essentials() {
        return List.of(PHONE, EMAIL);
    }

    @Override
    List<Field> missing() {
        return Stream.concat(
                        Stream.of(NAME).filter(name -> !has(NAME) && !has(GIVEN_NAME) && !has(FAMILY_NAME)),
                        Stream.of(PHONE).filter(phone -> !has(PHONE) && !has(EMAIL)))
                .toList();
    }

    @Override
    String noHeader() {
        return "noMemberHeader";
    }

    @Override
    boolean isVague(String header) {
        return ANY_NUMBER.contains(Field.keyOf(header));
    }
}
