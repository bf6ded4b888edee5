package io.muster.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.people.account.Owner;
import io.muster.testing.Browser;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Employer;
import io.muster.testing.OverHttp;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** An admin form loses nothing that was typed, and overwrites nothing that was not seen. */
class CarelessFormsIT extends OverHttp {
    @Test
    void noSlipOnAFormLosesOrOverwritesAnything() {
        Owner root = Owner.on(Cluster.first());
        admin.put("/administrators/" + root.id()).expect(204);
        try (Browser desk = Browser.desktop(Cluster.first()).logIn(root.email(), Owner.PASSWORD)) {
            aJobsOlderFormSaysWhatHasChanged(desk);
            aMembersCardsKeepEachOthersTextAndRefuseAnImpossibleDate(desk);
            aRefusalKeepsANewAccountsPassword(desk);
            aChangeThatDoubleBooksIsShownFirst(desk);
        } finally {
            admin.delete("/administrators/" + root.id()).expect(204);
        }
    }

    private void aJobsOlderFormSaysWhatHasChanged(Browser desk) {
        long job = employer.job(30);
        desk.open("/admin/edit?id=" + job).type("Places", "45");
        coordinator
                .patch("/jobs/" + job, Map.of("capacity", 50, "role", "Packer"))
                .expect(200);

        desk.press("Save").sees("nothing was saved: Places 50");
        assertThat(coordinator.get("/jobs/" + job).number("capacity")).isEqualTo(50);

        desk.press("Save").sees("Saved");
        assertThat(coordinator.get("/jobs/" + job).texts("capacity", "role")).containsExactly("45", "Packer");
    }

    private void aMembersCardsKeepEachOthersTextAndRefuseAnImpossibleDate(Browser desk) {
        long id = employer.member().accountId();
        String member = employer.pathOf(id);
        coordinator.patch(member, Map.of("blockedUntil", "2199-04-30")).expect(200);
        coordinator
                .post(employer.path() + "/questions", Map.of("label", "Shoes", "type", "text"))
                .expect(201);
        desk.open("/admin/member?organization=" + employer.id() + "&id=" + id)
                .type("Note", "Drives")
                .type("Shoes", "42")
                .press("Save the answers")
                .sees("Changed: ");
        assertThat(desk.valueOf("Note")).isEqualTo("Drives");

        desk.script("document.getElementById('details:blockedUntil').focus()");
        desk.typeBlindly("0431").click("//form[@id='details']//button");
        assertThat(desk.script("return document.activeElement.validity.badInput"))
                .isEqualTo(true);
        assertThat(coordinator.get(member).text("blockedUntil")).isEqualTo("2199-04-30");
    }

    private void aChangeThatDoubleBooksIsShownFirst(Browser desk) {
        long early = employer.job(1, "startsAt", "2031-03-04T07:00:00Z", "endsAt", "2031-03-04T09:00:00Z");
        Client worker = employer.worker();
        worker.signUp(early).expect(201);
        worker.signUp(employer.job(1, "startsAt", "2031-03-04T10:00:00Z", "endsAt", "2031-03-04T12:00:00Z"))
                .expect(201);

        desk.open("/admin/edit?id=" + early)
                .type("Ends", "2031-03-04T12:00")
                .press("Save")
                .sees("Nothing has changed yet", "On two shifts at once")
                .inspect("change-preview");
        assertThat(coordinator.get("/jobs/" + early).text("endsAt")).isEqualTo("2031-03-04T09:00:00Z");
        desk.press("Save").sees("Saved");
        assertThat(coordinator.get("/jobs/" + early).text("endsAt")).isEqualTo("2031-03-04T11:00:00Z");
    }

    private void aRefusalKeepsANewAccountsPassword(Browser desk) {
        String email = Employer.newAddress();
        desk.open("/admin/system/accounts")
                .type("E-mail address", email)
                .type("Password (optional)", Owner.PASSWORD)
                .press("Create")
                .seesBeside("Name", "");

        desk.type("Name", "Ann").press("Create").sees("Created");

        anonymous.logIn(email, Owner.PASSWORD);
    }
}
