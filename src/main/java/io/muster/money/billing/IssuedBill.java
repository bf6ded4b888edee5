package io.muster.money.billing;

import io.muster.money.payrun.PayRunSummary.RunStatus;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.json.Json;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A bill's own row. It is issued open, and then paid or voided. Only voiding is for good. */
@Entity
@Table(name = "bill")
@SuppressWarnings("UnusedVariable") // most fields are read only by JPA
class IssuedBill {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private long id;

    @Column(name = "organization_id")
    private long organizationId;

    private long number;

    @Column(name = "client_id")
    private long clientId;

    private String client;
    private @Nullable String address;

    @Enumerated(EnumType.STRING)
    private RunStatus status;

    private String currency;

    // ISO text, because a driver may shift a DATE by the JVM's zone.
    @Column(name = "first_day")
    private String firstDay;

    @Column(name = "last_day")
    private String lastDay;

    @Column(name = "issued_on")
    private String issuedOn;

    private BigDecimal net;

    @Column(name = "tax_percent")
    private BigDecimal taxPercent;

    private BigDecimal tax;

    /** JSON, or null for none. */
    @Column(name = "left_out")
    private @Nullable String leftOut;

    @Column(name = "created_by")
    private long createdBy;

    @Column(name = "closed_by")
    private @Nullable Long closedBy;

    @Column(name = "closed_at")
    private @Nullable Instant closedAt;

    protected IssuedBill() {}

    IssuedBill(Bill draft, long number, List<BillPlan.Omitted> omitted) {
        organizationId = draft.organizationId();
        this.number = number;
        clientId = draft.clientId();
        client = draft.client();
        address = draft.address();
        status = RunStatus.OPEN;
        currency = draft.currency();
        firstDay = draft.from().toString();
        lastDay = draft.to().toString();
        issuedOn = draft.issuedOn().toString();
        net = draft.net();
        taxPercent = draft.taxPercent();
        tax = draft.tax();
        leftOut = Json.writeList(omitted);
        createdBy = draft.createdBy();
    }

    long id() {
        return id;
    }

    /** Returns false if it has that status already. */
    boolean mark(RunStatus target, long actorId, Instant now) {
        if (status == target) {
            return false;
        } else if (status == RunStatus.VOID) {
            throw Refusal.of(RefusalCode.BILL_VOID);
        } else if (status == RunStatus.PAID && target == RunStatus.VOID) {
            throw Refusal.of(RefusalCode.BILL_PAID);
        }
        status = target;
        closedBy = target == RunStatus.OPEN ? null : actorId;
        closedAt = target == RunStatus.OPEN ? null : now;
        return true;
    }
}
