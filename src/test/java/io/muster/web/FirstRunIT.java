package io.muster.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.DecodeHintType;
import com.google.zxing.client.j2se.BufferedImageLuminanceSource;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import io.muster.people.account.Owner;
import io.muster.testing.Browser;
import io.muster.testing.Machine;
import io.muster.testing.Node;
import io.muster.testing.OwnNodes;
import io.muster.testing.Slow;
import java.io.ByteArrayInputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayDeque;
import java.util.Base64;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

/** {@code server-config/run} with no setting: no mail server, no SMS provider and no region for numbers. */
@OwnNodes
@Slow
class FirstRunIT {
    private static final Pattern UNUSED = Pattern.compile(
            "(?i)\\b(pay\\w*|(un)?paid|rates?|currency|clients?|bills?|teams?|perks?|qualifications?|locks|caches)\\b");

    @Test
    void fromAnEmptyDatabaseToAClubAndAWorkerWhoHasOnlyAPhone() {
        try (Node node = new Node("first-run").start();
                Browser desk = Browser.desktop(node);
                Browser phone = Browser.phone(node, "--accept-lang=zh-CN")) {
            String link = aClubGetsTenShiftsAndALink(node, desk);
            aMemberComesByThatLink(node, desk, link);

            desk.open("/admin/organizations")
                    .type("What is it?", "AGENCY")
                    .type("Name of a new organization", "港口劳务")
                    .type("Time zone", "Asia/Shanghai")
                    .press("Create")
                    .inspect("first-job")
                    .press("One shift in detail");
            LocalDate day = LocalDate.now(ZoneOffset.UTC).plusDays(3);
            desk.type("Title", "装卸")
                    .type("Starts", day + "T08:00")
                    .type("Ends", day + "T16:00")
                    .type("Places", "30")
                    .press("Create the shift");
            desk.press("Print a poster by which workers join")
                    .inspect("first-links")
                    .press("Make a join link")
                    .sees("works only on this computer")
                    .inspect("first-poster");
            // As a camera reads it.
            String poster = textOf((String) desk.script("return document.querySelector('.poster img').src"));

            phone.open(poster.replaceFirst("http://[^/]+", ""))
                    .sees("加入", "港口劳务")
                    .inspect("poster-1-join");
            phone.type("姓名", "王伟")
                    .type("手机号", "138 0013 8000")
                    .type("密码（至少 8 个字符）", Owner.PASSWORD)
                    .press("加入");
            phone.sees("港口劳务 的班次", "装卸").inspect("poster-2-shifts").press("报名");
            phone.sees("名额已为您保留").inspect("poster-3-place");

            desk.open("/admin/job?id=11")
                    .sees("王伟", "+8613800138000")
                    .click("//tbody//div[contains(@class,'ui-chkbox-box')]")
                    .press("Approve")
                    .sees("Approved: 1");
            phone.open("/me")
                    .press("通知 1")
                    .sees("报名成功：装卸", "您的名额已确认")
                    .inspect("poster-4-notice")
                    .open("/me")
                    .press("通知");

            theCoordinatorKeepsTheList(desk, phone);
            node.anonymous().logIn("13800138000", Owner.PASSWORD);
            assertThat(node.log()).doesNotContain("\tat ");
        }
    }

    private static String aClubGetsTenShiftsAndALink(Node node, Browser desk) {
        var screens = new LinkedHashMap<String, String>();
        Runnable look = () -> screens.merge(desk.address().replaceFirst("\\?.*", ""), desk.text(), String::concat);
        LocalDate saturday = LocalDate.now(ZoneOffset.UTC).plusMonths(2).with(DayOfWeek.SATURDAY);
        desk.open("/login");
        look.run();
        desk.logIn(node.printed("Administrator"), node.printed("Password"))
                .sees("First steps")
                .inspect("first-organization");
        look.run();
        desk.type("Name of a new organization", "Rowing Club")
                .type("Time zone", "Europe/Berlin")
                .press("Create")
                .sees("One row for each shift");
        desk.type("Title 1", "Bar")
                .type("Day 1", saturday.toString())
                .type("From 1", "18:00")
                .type("To 1", "22:00")
                .type("Places 1", "2")
                .press("Add a row");
        desk.type("Day 2", saturday.plusWeeks(1).toString())
                .type("From 2", "18:00")
                .type("To 2", "22:00");
        IntStream.rangeClosed(3, 10).forEach(rows -> desk.press("Add a row").sees("Create " + rows + " shifts"));
        desk.type("To 3", "")
                .type("Places 7", "")
                .press("Create 10 shifts")
                .sees("Row 3: Enter an end", "Row 7: Enter the number of places")
                .inspect("club-rows");
        look.run();
        desk.type("To 3", "22:00")
                .type("Places 7", "3")
                .press("Create 10 shifts")
                .sees("The shifts are made", "18:00–22:00 Bar · 3 places")
                .finds("document.getElementById('picture').naturalWidth", 750L)
                .inspect("club-share");
        look.run();

        assertThat(screens).containsOnlyKeys("/login", "/admin/organizations", "/admin/shifts", "/admin/share");
        assertThat(screens.values()).noneMatch(UNUSED.asPredicate());
        assertThat(node.anonymous().all("/jobs"))
                .map(job -> job.get("date").asString())
                .isEqualTo(IntStream.range(0, 10)
                        .mapToObj(week -> saturday.plusWeeks(week).toString())
                        .toList());
        String link = (String) desk.script("return document.getElementById('link').textContent");
        assertThat(textOf((String) desk.script("return document.getElementById('picture').src")))
                .isEqualTo(link);
        return URI.create(link).getPath();
    }

    private static void aMemberComesByThatLink(Node node, Browser desk, String link) {
        try (Browser phone = Browser.phone(node)) {
            phone.open(link).press("Tell me of new shifts").sees("Join Rowing Club");
            phone.open(link).sees("Rowing Club").press("Sign up").inspect("club-join");
            phone.type("Name", "Kim")
                    .type("Phone number", "+49 151 23456789")
                    .type("Password (8 characters or more)", Owner.PASSWORD)
                    .press("Join and sign up")
                    .sees("You are in");
            List.of("/", "/jobs/1", "/me", "/account", "/notices", "/organizations", "/alerts")
                    .forEach(
                            page -> assertThat(phone.open(page).text()).as(page).doesNotContainPattern(UNUSED));
        }
        // Every page that a link leads to, with its folded parts. Only the settings name what could be switched on.
        var waiting = new ArrayDeque<>(List.of("/admin", "/admin/look", "/admin/tokens"));
        var seen = new HashSet<>(Set.of("/admin", "/admin/organization", "/admin/download"));
        while (!waiting.isEmpty()) {
            String address = waiting.remove();
            desk.open(address).script("document.querySelectorAll('details').forEach(part => part.open = true)");
            assertThat(desk.text()).as(address).doesNotContainPattern(UNUSED);
            ((List<?>)
                            desk.script(
                                    "return [...document.querySelectorAll('a[href^=\"/admin/\"]')].map(link => link.getAttribute('href'))"))
                    .stream()
                            .map(String::valueOf)
                            .filter(found ->
                                    !found.startsWith("/admin/system") && seen.add(found.replaceFirst("\\?.*", "")))
                            .forEach(waiting::add);
        }
        assertThat(seen).contains("/admin/sign-up", "/admin/member", "/admin/edit");
        assertThat(desk.open("/admin/pay-runs").text()).contains("switched off");
    }

    private static void theCoordinatorKeepsTheList(Browser desk, Browser phone) {
        desk.press("Members")
                .press("Questions")
                .type("Question", "T恤")
                .type("Kind of answer", "choice")
                .press("Save")
                .seesBeside("Options", "A choice needs");
        desk.type("Options", "S\nM").press("Save").sees("S, M").inspect("members-questions");
        Path file = Machine.folder("members").resolve("名单.csv");
        Machine.unchecked(
                () -> Files.writeString(file, "姓名,手机号,T恤,出生日期\n王伟,13800138000,M,\n王伟,139 0013 9001,S,1990/3/24\n"));
        desk.press("Import members")
                .type("File", file.toString())
                .press("Preview")
                .sees("1 new, 1 there already")
                .inspect("members-import")
                .press("Import these");
        desk.sees("+8613800138000", "+8613900139001", "Never logged in").inspect("members-list");
        desk.type("Name, number or address", "139-0013-9001")
                .press("Find")
                .press("王伟", "9001")
                .type("Phone number", "139 0013")
                .press("Save")
                .seesBeside("Phone number", "Enter a phone number");
        desk.type("Phone number", "139 0013 9000")
                .type("Note", "叉车")
                .press("Save")
                .sees("+8613900139000")
                .type("T恤", "M")
                .press("Save the answers")
                .sees("Changed: Answers");
        desk.press("Login link").sees("It works once").inspect("members-one");

        phone.open(desk.text().replaceFirst("(?s).*http://[^/]+(\\S+).*", "$1")).inspect("login-link");
        phone.type("New password (8 characters or more)", Owner.PASSWORD)
                .press("Log in")
                .sees("You are logged in");
        assertThat(phone.open("/organizations").inspect("own-organizations").valueOf("T恤 (optional)"))
                .isEqualTo("M");
        desk.press("Make door staff").press("Yes").sees("is now: Door staff");
        phone.open("/admin")
                .press("装卸")
                .inspect("door-staff")
                .press("Check in", "王伟")
                .sees("王伟 is checked in");
    }

    private static String textOf(String dataUrl) {
        byte[] png = Base64.getDecoder().decode(dataUrl.substring(dataUrl.indexOf(',') + 1));
        return Machine.unchecked(() -> new QRCodeReader()
                .decode(
                        new BinaryBitmap(new HybridBinarizer(
                                new BufferedImageLuminanceSource(ImageIO.read(new ByteArrayInputStream(png))))),
                        Map.of(DecodeHintType.TRY_HARDER, true))
                .getText());
    }
}
