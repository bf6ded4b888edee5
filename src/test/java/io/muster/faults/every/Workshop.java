package io.muster.faults.every;

import io.muster.delivery.partner.FakePartner;
import io.muster.delivery.push.PushService;
import io.muster.testing.Client;
import io.muster.testing.Database;
import io.muster.testing.Employer;
import io.muster.testing.MySql;
import io.muster.testing.Node;
import io.muster.testing.SmsProviders;
import java.sql.SQLException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;

/** A node behind a tap, on a database of its own, with an employer and two members. */
record Workshop(
        Node node,
        StatementTap tap,
        Database database,
        Records records,
        Employer employer,
        Client ann,
        Client ben,
        PushService push,
        AtomicInteger days,
        AtomicReference<FakePartner> partner)
        implements AutoCloseable {

    static Workshop open(int number) {
        String name = "every_fault_" + number;
        Database database = MySql.require().database(name);
        var tap = new StatementTap(MySql.require().port());
        Node node = new Node(name)
                .with(database.settings())
                .with(SmsProviders.twilio())
                .with("MUSTER_DB_URL", tap.url(name))
                .with("MUSTER_LOCK_LEASE", "2s")
                // A reminder comes when its sweep does, and is no part of a write.
                .with("MUSTER_REMINDER_TIME", "1s")
                // Beyond the audit's patience, so that the sweep cannot stand in for a compensation.
                .with("MUSTER_RESERVATION_TIMEOUT", "10m")
                .with("MUSTER_TRUSTED_PROXIES", "127.0.0.1")
                .with("MUSTER_PHONE_REGION", "CN")
                .with("MUSTER_SMS_DAILY_LIMIT", 100_000)
                .start();
        tap.learnTheBackground();
        SmsProviders.storeKey(node.admin());
        Employer employer = Employer.on(node);
        return new Workshop(
                node,
                tap,
                database,
                new Records(database),
                employer,
                employer.member(),
                employer.member(),
                new PushService(node.admin()),
                new AtomicInteger(),
                new AtomicReference<>());
    }

    Client coordinator() {
        return employer.coordinator();
    }

    /** With one place, which a worker is told of. */
    long job() {
        return employer.job(1, "autoAdmit", true);
    }

    long place(Client worker, long job) {
        return worker.signUp(job).expect(201).id();
    }

    int nextDay() {
        return days.incrementAndGet();
    }

    String numberOfANewAccount() {
        return employer.admin()
                .post("/accounts", Map.of("name", "Ann", "phone", Employer.newNumber()))
                .expect(201)
                .text("phone");
    }

    /** The one before it is closed. */
    FakePartner newPartner() {
        Optional.ofNullable(partner.getAndSet(new FakePartner(employer.admin())))
                .ifPresent(FakePartner::close);
        return partner.get();
    }

    @Override
    public void close() throws SQLException {
        Optional.ofNullable(partner.get()).ifPresent(FakePartner::close);
        push.close();
        node.close();
        records.close();
    }
}
