package io.muster.files.imports;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.muster.people.member.MemberDraft;
import io.muster.people.member.Question;
import io.muster.people.member.QuestionDraft;
import io.muster.people.qualification.Qualification;
import io.muster.platform.text.Contact;
import io.muster.platform.text.Phones;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class MemberFileTest {
    private static final List<Question> QUESTIONS = List.of(
            new Question(1, "T-shirt", QuestionDraft.QuestionType.CHOICE, true, List.of("S", "M"), false, false, false),
            new Question(2, "身份证号", QuestionDraft.QuestionType.TEXT, false, List.of(), false, false, false),
            new Question(
                    3, "Phone (emergency)", QuestionDraft.QuestionType.TEXT, false, List.of(), false, false, false));
    private static final String CLEAN =
            "name,phone,email,birth date,T-shirt\n王伟,+8613800138000,,1990-03-24,M\nAnn Lee,,ann@example.org,,\n";

    static Stream<byte[]> savedOtherwise() {
        return Stream.of(
                "工人名单\n姓名,手机号码,邮箱,出生日期,t-shirt\n王伟,１３８ ００１３ ８０００,,1990年3月24日,m\nAnn Lee,,ann@example.org,,\n合计,,,,\n"
                        .getBytes(Charset.forName("GB18030")),
                "\uFEFFFirst name;Last name;Tel;Mobile;E-Mail;DOB;T Shirt\r\n伟;王;010 1234;008613800138000;;24.03.1990;M\r\nAnn;Lee;;; mailto:ann@example.org ;;\r\n"
                        .getBytes(UTF_8),
                "Name\tPhone\tEmail\tBirthday\tT-shirt\n王伟\t=\"13800138000\"\t\t19900324\tM\nAnn Lee\t\tann@example.org\t\t"
                        .getBytes(StandardCharsets.UTF_16),
                Samples.workbook(List.of(
                        List.of("姓名", "电话", "Email", "生日", "T-shirt"),
                        List.of("王伟", 13800138000L, "", LocalDate.of(1990, 3, 24), "M"),
                        List.of("Ann Lee", "", "ann@example.org"))));
    }

    @ParameterizedTest
    @MethodSource("savedOtherwise")
    void aListAsPeopleSaveItGivesTheSamePeople(byte[] file) {
        assertThat(read(file).people().values())
                .containsExactlyElementsOf(read(CLEAN.getBytes(UTF_8)).people().values())
                .first()
                .isEqualTo(new MemberDraft(
                        "王伟",
                        List.of(new Contact("+8613800138000")),
                        List.of(),
                        null,
                        LocalDate.of(1990, 3, 24),
                        Map.of(1L, "M"),
                        Map.of(),
                        Set.of(),
                        Set.of(),
                        Set.of()));
    }

    @Test
    void aNumberThatHasLostDigitsIsRefused() {
        assertThatThrownBy(() -> read("姓名,手机号\n王伟,1.38E+10\n".getBytes(UTF_8)))
                .hasMessageContainingAll("Row 2, 手机号", "has lost digits");
        assertThatThrownBy(() -> read(Samples.workbook(
                        List.of(List.of("姓名", "手机号", "身份证号"), List.of("王伟", 13800138000L, 110101199003240011L)))))
                .hasMessageContainingAll("Row 2, 身份证号", "has lost digits");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
     name,phone/Ann,12345                          | Row 2, phone: '12345' is not a phone number
     name,phone,email/Ann,,                        | neither a phone number nor
     name,email/Ann,ann@                           | is not an e-mail address
     name,phone,T-shirt/Ann,13800138000,XXL        | is not one of S, M
     name,phone/Ann,13800138000/Bo,138 0013 8000   | Row 3: Row 2 has the same number
     name,phone/Lee, Ann,13800138000               | more cells than the header
     name,note/Ann,x                               | Row 1, phone: The header has no such column
     title,start,end/Bar,8,9                       | No header was found
     """)
    void aMistakeIsNamed(String rows, String message) {
        assertThatThrownBy(() -> read(rows.replace('/', '\n').getBytes(UTF_8))).hasMessageContaining(message);
    }

    @Test
    void somebodyWhoIsListedTwiceCountsOnceAndAQuestionIsNotTakenForTheirNumber() {
        MemberFile file =
                read("Phone (emergency),Name,Phone\n110,Ann,13800138000\n110,ANN,+86 138-0013-8000\n".getBytes(UTF_8));
        assertThat(file.people().values())
                .singleElement()
                .extracting(MemberDraft::answers)
                .isEqualTo(Map.of(3L, "110"));
        assertThat(file.warnings()).singleElement().extracting(RowError::row).isEqualTo(3);
    }

    @Test
    void aQualificationIsListedOrHasAColumnWithItsLastDay() {
        MemberFile file = read("""
    name;phone;叉车证有效期;Certificates
    Ann;13800138000;2031/3/24;first aid, advanced
    Ben;13800138001;长期;First aid、叉车证
    Cem;13800138002;no;
    """.getBytes(UTF_8));

        assertThat(file.people().values())
                .extracting(MemberDraft::qualifications)
                .containsExactly(
                        Map.of(1L, Optional.of(LocalDate.of(2031, 3, 24)), 2L, Optional.empty()),
                        Map.of(1L, Optional.empty(), 3L, Optional.empty()),
                        Map.of());
        assertThatThrownBy(() -> read("name,phone,qualifications\nAnn,13800138000,Crane".getBytes(UTF_8)))
                .hasMessageContaining("Crane");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        Name;Vorname;E-Mail/Petersen;Peter;p@example.org                    | Peter Petersen | p@example.org
        Name;Vorname;E-Mail/Peter Petersen;Peter;p@example.org              | Peter Petersen | p@example.org
        Name;Vorname;E-Mail/Werner;Werner;p@example.org                     | Werner Werner  | p@example.org
        First name;Middle name;Last name;Email/Ann;Mary;Lee;a@example.org   | Ann Mary Lee   | a@example.org
        Name;Handy/Ann;4915123456789                                        | Ann            | +4915123456789
        Name;Handy/Ann;447911123456                                         | Ann            | +447911123456
        Name;Handy/Ann;15123456789                                          | Ann            | +4915123456789
        Name;Telefon/Ann;0491 5123456                                       | Ann            | +494915123456
        Name;Primary Email;Home Phone;Mobile/Ann;a@example.org;;            | Ann            | a@example.org
        Name;Primary Email;Home Phone;Mobile/Ann;;030 23125123;             | Ann            | +493023125123
        """)
    void noPartOfANameOrNumberIsLostOrChanged(String rows, String name, String contact) {
        assertThat(read(rows.replace('/', '\n').getBytes(UTF_8), "DE").people().values())
                .singleElement()
                .satisfies(person -> {
                    assertThat(person.name()).isEqualTo(name);
                    assertThat(person.contacts()).containsExactly(new Contact(contact));
                });
    }

    @Test
    void aShortYearOfBirthIsInThePast() {
        assertThat(read("Name;Email;Birth date\nAnn;a@example.org;23.07.85\nBo;b@example.org;01.02.09".getBytes(UTF_8))
                        .people()
                        .values())
                .extracting(MemberDraft::birthDate)
                .containsExactly(LocalDate.of(1985, 7, 23), LocalDate.of(2009, 2, 1));
    }

    @Test
    void twoRowsOfOnePersonAreJoinedUnlessTheyContradictEachOther() {
        String first = "Name,Email,Phone,Qualifications,T-shirt\nAnn,a@example.org,,叉车证,S\n";
        assertThat(read((first + "Ann,a@example.org,13800138000,First aid,").getBytes(UTF_8))
                        .people()
                        .values())
                .singleElement()
                .satisfies(ann -> {
                    assertThat(ann.qualifications()).containsOnlyKeys(1L, 3L);
                    assertThat(ann.contacts())
                            .containsExactly(new Contact("+8613800138000"), new Contact("a@example.org"));
                    assertThat(ann.answers()).isEqualTo(Map.of(1L, "S"));
                });
        assertThatThrownBy(() -> read((first + "Ann,a@example.org,,,M").getBytes(UTF_8)))
                .hasMessageContainingAll("Row 3", "cannot be joined");
    }

    @Test
    void aSecondNumberIsNamedInAWarning() {
        assertThat(read("Name,Home phone,Mobile\nAnn,010 12345678,13800138000".getBytes(UTF_8))
                        .warnings())
                .extracting(RowError::column)
                .containsExactly("Home phone");
    }

    private static MemberFile read(byte[] file) {
        return read(file, "CN");
    }

    private static MemberFile read(byte[] file, String region) {
        return MemberFile.read(
                file,
                new ImportOptions(null, null, null, null, null, true),
                QUESTIONS,
                List.of(
                        new Qualification(1, "叉车证"),
                        new Qualification(2, "First aid, advanced"),
                        new Qualification(3, "First aid")),
                List.of(),
                new Phones(List.of(region)),
                2031,
                candidate -> {},
                payout -> {});
    }
}
