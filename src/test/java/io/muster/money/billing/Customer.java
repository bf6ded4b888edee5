package io.muster.money.billing;

import io.muster.money.payrun.Agency;
import io.muster.testing.Client;
import io.muster.testing.Employer;
import io.muster.testing.Reply;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** One of an {@link Agency}'s clients. */
public record Customer(Employer employer, long id) {
    private static final AtomicInteger NAMES = new AtomicInteger();

    /** With further fields given as name, value. */
    public static Customer of(Employer employer, Object... more) {
        var body = new HashMap<Object, Object>(Map.of("name", "Quayside " + NAMES.incrementAndGet()));
        for (int i = 0; i < more.length; i += 2) {
            body.put(more[i], more[i + 1]);
        }
        return new Customer(
                employer,
                employer.coordinator()
                        .post(employer.path() + "/clients", body)
                        .expect(201)
                        .id());
    }

    public String path() {
        return employer.path() + "/clients/" + id;
    }

    public long job(int day, Object... terms) {
        return new Agency(employer).job(day, theirs(terms));
    }

    /** Eight hours at 20, unless the terms say otherwise. Returns the sign-up's id. */
    public long worked(Client worker, int day, Object... terms) {
        return new Agency(employer).worked(worker, day, theirs(terms));
    }

    /** A bill of one shift. Returns its id. */
    public long billed(Client worker, int day) {
        worked(worker, day, "billingRate", "77.77");
        return bill(day, day).expect(201).id();
    }

    public Reply bill(int from, int to) {
        return employer.coordinator().post(employer.path() + "/bills", request(from, to));
    }

    public Reply preview(int from, int to) {
        return employer.coordinator()
                .post(employer.path() + "/bills?dryRun=true", request(from, to))
                .expect(200);
    }

    public Map<String, Object> request(int from, int to) {
        Map<String, Object> request = Agency.period(from, to, "CNY");
        request.put("clientId", id);
        return request;
    }

    /** The path and query of a new link. */
    public String link() {
        return employer.coordinator()
                .post(path() + "/links")
                .expect(201)
                .text("url")
                .replaceFirst(".*/", "/");
    }

    private Object[] theirs(Object... terms) {
        return Stream.concat(Stream.of("clientId", id, "hourlyRate", "20"), Stream.of(terms))
                .toArray();
    }
}
