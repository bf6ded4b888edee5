package io.muster.web;

import io.muster.money.billing.Customer;
import io.muster.money.payrun.Agency;
import io.muster.testing.Client;
import io.muster.testing.Employer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Every admin view in the source, so that a new one cannot go untested. */
public final class AdminViews {
    private static final Set<String> OF_A_JOB = Set.of(
            "job",
            "waitlist",
            "door",
            "message",
            "history",
            "edit",
            "repeat",
            "pick",
            "finish",
            "site-code",
            "sign-off");

    private AdminViews() {}

    /** The account is a member of the job's organization. */
    public static List<String> addresses(Client admin, long job, long signUp, long account) {
        String organization = admin.get("/jobs/" + job).text("organizationId");
        long link = admin.post("/organizations/" + organization + "/join-links")
                .expect(201)
                .id();
        long qualification = admin.post(
                        "/organizations/" + organization + "/qualifications", Map.of("name", "Licence " + link))
                .expect(201)
                .id();
        admin.post(
                        "/organizations/" + organization + "/adjustments",
                        Map.of(
                                "workerId",
                                account,
                                "kind",
                                "bonus",
                                "amount",
                                "1",
                                "currency",
                                "CHF",
                                "label",
                                "Thanks"))
                .expect(201);
        long run = admin.post("/organizations/" + organization + "/pay-runs", Agency.period(1, 1, "CHF"))
                .expect(201)
                .id();
        var customer = Customer.of(new Employer(admin, Long.parseLong(organization), admin));
        long bill = customer.billed(customer.employer().worker(), 50);
        Map<String, String> queries = Map.of(
                "bill",
                "?id=" + bill,
                "client",
                "?organization=" + organization + "&id=" + customer.id(),
                "pay-run",
                "?id=" + run,
                "worker-pay",
                "?organization=" + organization + "&id=" + account,
                "qualification",
                "?organization=" + organization + "&id=" + qualification,
                "sign-up",
                "?id=" + signUp,
                "account",
                "?id=" + account,
                "member",
                "?organization=" + organization + "&id=" + account,
                "merge",
                "?organization=" + organization + "&id=" + account + "&twin=" + account,
                "poster",
                "?organization=" + organization + "&id=" + link);
        Path root = Path.of("src/main/webapp");
        try (Stream<Path> files = Files.walk(root)) {
            return files.map(file -> "/" + root.relativize(file))
                    .filter(path -> path.startsWith("/admin") && path.endsWith(".xhtml"))
                    .map(path -> path.replace(".xhtml", ""))
                    .map(path -> path
                            + (OF_A_JOB.contains(nameOf(path)) ? "?id=" + job : queries.getOrDefault(nameOf(path), "")))
                    .sorted()
                    .toList();
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    static String nameOf(String address) {
        return address.replaceFirst(".*/", "").replaceFirst("\\?.*", "");
    }
}
