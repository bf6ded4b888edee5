package io.muster.files.imports;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Employer;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A further list of members fills in what is missing, replaces nothing, and makes no twin. */
class LaterListsIT extends OverHttp {
    private static final String IBAN = "DE89370400440532013000";

    @Test
    void aNewNumberIsAddedAndKnownAgain() {
        String email = Employer.newAddress();
        List<String> numbers = List.of(Employer.newNumber(), Employer.newNumber());
        String member = employer.pathOf(idIn(send("name,email\nAnn," + email)));

        numbers.forEach(number -> assertThat(
                        send("name,email,phone\nAnn," + email + "," + number).text("/warnings/0/message"))
                .startsWith(number + " is new"));

        assertThat(coordinator.get(member).texts("phone", "/otherContacts/0")).isEqualTo(numbers);
        numbers.forEach(number -> assertThat(send("name,phone\nAnn," + number).text("/members/0/outcome"))
                .isEqualTo("KNOWN"));
        assertThat(send("name,phone\nBo," + numbers.get(1)).text("/members/0/outcome"))
                .isEqualTo("CREATED");
    }

    @Test
    void aLandlineFindsTheMemberOfThatNameAndNobodyElseInTheHouse() {
        String home = Employer.newNumber();
        long ann = idIn(send("name,mobile,home phone\nAnn,," + home));
        String both = "name,mobile,home phone\nAnn," + Employer.newNumber() + "," + home + "\nBo,"
                + Employer.newNumber() + "," + home;

        assertThat(send(both).texts("/members/0/accountId", "/members/1/outcome"))
                .containsExactly(String.valueOf(ann), "CREATED");
        assertThat(send(both).json().findValuesAsString("message")).noneMatch(warning -> warning.contains("is new"));
        assertThat(coordinator
                        .get(employer.path() + "/members?q=" + home.substring(1))
                        .json()
                        .get("items")
                        .findValuesAsString("name"))
                .containsExactly("Ann", "Bo");
    }

    @Test
    void aListPutsNoNumberOnAnAccountThatHasProvenItsAddress() {
        Client worker = employer.member();
        String number = Employer.newNumber();
        String name = worker.get("/me").text("name");

        send("name,email,phone\n" + name + "," + worker.email() + "," + number);

        assertThat(worker.get("/me").json().get("phone").isNull()).isTrue();
        assertThat(idIn(send("name,phone\n" + name + "," + number))).isEqualTo(worker.accountId());
        assertThat(worker.get("/accounts/" + worker.accountId() + "/export").body())
                .contains(number);
    }

    @Test
    void payoutDetailsAreShownStoredAndNeverReplaced() {
        String number = Employer.newNumber();
        String list = "姓名,手机号,IBAN,支付宝账号,银行卡号\nAnn," + number + ",%s,ann@example.org,6222 0212 3456 7890 123";

        assertThat(coordinator
                        .post(employer.path() + "/member-imports", list.formatted("DE00370400440532013000"))
                        .expect(422)
                        .text("/errors/0/column"))
                .isEqualTo("IBAN");
        assertThat(coordinator
                        .post(employer.path() + "/member-imports?dryRun=true", list.formatted(IBAN))
                        .text("/members/0/payout/iban"))
                .isEqualTo(IBAN);
        String payout = employer.pathOf(idIn(send(list.formatted(IBAN)))) + "/payout";
        assertThat(send(list.formatted("DE02120300000000202051")).text("/warnings/0/message"))
                .contains("other payout details");

        assertThat(coordinator.get(payout).texts("holder", "iban", "alipay", "bankAccount"))
                .containsExactly("Ann", IBAN, "ann@example.org", "6222021234567890123");
    }

    @Test
    void aRowOfAnotherNameGivesNobodyItsBankAccount() {
        Client worker = employer.member();

        assertThat(send("name,email,IBAN\nSomebody Else," + worker.email() + "," + IBAN)
                        .body())
                .contains("payout details were left out");

        assertThat(worker.get("/accounts/" + worker.accountId() + "/export")
                        .json()
                        .get("payoutDetails"))
                .isEmpty();
    }

    @Test
    void twoRowsOfOneMemberBothCountAndARowOfAnotherNameDoesNot() {
        String email = Employer.newAddress();
        String number = Employer.newNumber();
        String member = employer.pathOf(idIn(send("name,email,phone\nAnn," + email + "," + number)));
        admin.patch(member.replaceFirst(".*/members", "/accounts"), Map.of("email", email))
                .expect(200);

        assertThat(send("name,email,birth date\nHans," + email + ",1975-01-02").body())
                .contains("left out");
        assertThat(send("name,email,phone,note,birth date\nAnn," + email + ",,Drives,\nAnn,," + number + ",,2010-03-04")
                        .body())
                .contains("Row 2 is the same member");

        assertThat(coordinator.get(member).texts("note", "birthDate")).containsExactly("Drives", "2010-03-04");
    }

    @Test
    void aNumberThatAnotherAccountHasMakesNoTwinEither() {
        String email = Employer.newAddress();
        String number = Employer.newNumber();
        Employer.on(Cluster.first()).joiner("Ann", number);
        long id = idIn(send("name,email\nAnn," + email));

        send("name,email,phone\nAnn," + email + "," + number);

        assertThat(idIn(send("name,phone\nAnn," + number))).isEqualTo(id);
    }

    private static long idIn(Reply result) {
        return result.json().at("/members/0/accountId").asLong();
    }

    private Reply send(String list) {
        return coordinator.post(employer.path() + "/member-imports", list).expect(201);
    }
}
