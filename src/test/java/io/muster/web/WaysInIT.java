package io.muster.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.people.account.Owner;
import io.muster.staffing.allocation.crew.Friends;
import io.muster.testing.Cluster;
import io.muster.testing.Employer;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import io.muster.testing.Smtp;
import io.muster.testing.Visitor;
import java.io.StringReader;
import java.util.regex.Pattern;
import net.fortuna.ical4j.data.CalendarBuilder;
import org.junit.jupiter.api.Test;

/** No way in loses where somebody was going, or what their account says. */
class WaysInIT extends OverHttp {
    @Test
    void aNewcomerWhoRegistersFromACrewsLinkEndsAtTheCrew() {
        String crew = "/crew?token="
                + Friends.gather(employer.job(3), employer.workers(1)).token();
        var phone = new Visitor(anonymous.fromElsewhere());
        String join = linkIn(phone.open(phone.open(crew).expect(303).header("Location")), "/join");
        String email = Employer.newAddress();
        phone.open(join);
        phone.submit(join, "name", "Ann", "email", email).expect(200);

        var mailProgram = new Visitor(anonymous);
        String link = Smtp.awaitMail(email, 1).page().substring(1);
        mailProgram.open(link);

        assertThat(mailProgram
                        .submit(link, "name", "Ann", "password", Owner.PASSWORD)
                        .expect(303)
                        .header("Location"))
                .startsWith(crew);
    }

    @Test
    void aForgottenPasswordEndsAtThePageThatWasAskedFor() {
        Owner ann = Owner.on(Cluster.first());
        var phone = new Visitor(anonymous.fromElsewhere());
        phone.submit(linkIn(phone.open("/login?next=/pay"), "/forgot-password"), "email", ann.email())
                .expect(200);

        Reply done = phone.submit(Smtp.awaitMail(ann.email(), 1).page().substring(1), "password", "a new password");

        assertThat(linkIn(done.expect(200), "/login?email")).endsWith("next=%2Fpay");
    }

    @Test
    void onASharedPhoneEachAccountKeepsItsLanguage() {
        Owner ann = Owner.on(Cluster.first(), "language", "de");
        var phone = new Visitor(anonymous);
        phone.open("/language?to=zh-CN");
        phone.open("/login");
        phone.submit("/login", "email", ann.email(), "password", Owner.PASSWORD).expect(303);
        assertThat(admin.get("/accounts/" + ann.id()).text("language")).isEqualTo("de");

        phone.open("/account");
        phone.submit("/logout").expect(303);
        assertThat(phone.open("/login").body()).contains("lang=\"en\"");
    }

    @Test
    void aCalendarWithoutShiftsIsValidAndAndroidCanSubscribe() throws Exception {
        Visitor phone = Owner.on(Cluster.first()).visitor(Cluster.first());
        Reply made = phone.submit("/me", "action", "calendar", "nonce", "1").expect(200);
        assertThat(made.body()).contains("https://calendar.google.com/calendar/r?cid=webcal");

        String feed = anonymous
                .get(linkIn(made, "webcal:").replaceFirst(".*/api/v1", ""))
                .expect(200)
                .body();

        assertThat(feed).contains("BEGIN:VTIMEZONE", "TZOFFSETTO:+0000");
        assertThat(new CalendarBuilder()
                        .build(new StringReader(feed))
                        .validate()
                        .hasErrors())
                .isFalse();
    }

    private static String linkIn(Reply page, String start) {
        return Pattern.compile("href=\"(" + Pattern.quote(start) + "[^\"]*)")
                .matcher(page.body())
                .results()
                .findFirst()
                .orElseThrow()
                .group(1)
                .replace("&amp;", "&");
    }
}
