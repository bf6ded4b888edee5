package io.muster.staffing.allocation.crew;

import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import jakarta.persistence.CollectionTable;
import jakarta.persistence.Column;
import jakarta.persistence.ElementCollection;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.JoinColumn;
import jakarta.persistence.Table;
import jakarta.persistence.Version;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** People who gather for one job. Members come and go until it signs up, and never after that. A change needs the job's lock. */
@Entity
@Table(name = "crew")
@SuppressWarnings("UnusedVariable") // some fields are read only by JPA
class Crew {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private long id;

    @Version
    private int version;

    @Column(name = "job_id")
    private long jobId;

    @Column(name = "leader_id")
    private long leaderId;

    @Column(name = "signed_up")
    private boolean signedUp;

    @ElementCollection
    @CollectionTable(name = "crew_member", joinColumns = @JoinColumn(name = "crew_id"))
    @Column(name = "account_id")
    private Set<Long> memberIds = new HashSet<>();

    protected Crew() {}

    Crew(long jobId, long leaderId) {
        this.jobId = jobId;
        this.leaderId = leaderId;
        memberIds.add(leaderId);
    }

    long id() {
        return id;
    }

    boolean signedUp() {
        return signedUp;
    }

    boolean has(long accountId) {
        return memberIds.contains(accountId);
    }

    void requireForming() {
        if (signedUp) {
            throw Refusal.of(RefusalCode.CREW_SIGNED_UP);
        }
    }

    void join(long accountId) {
        requireForming();
        if (memberIds.size() >= Crews.LARGEST) {
            throw Refusal.of(RefusalCode.CREW_FULL, Crews.LARGEST);
        }
        memberIds.add(accountId);
    }

    /** Returns whether the crew goes on, which it does not without its leader. */
    boolean leave(long accountId) {
        requireForming();
        if (accountId == leaderId) {
            return false;
        }
        memberIds.remove(accountId);
        return true;
    }

    /** In the order of their ids. Refuses if they are too few, or not those whom the leader saw. */
    List<Long> membersToSignUp(@Nullable List<Long> expectedMembers) {
        List<Long> members = memberIds.stream().sorted().toList();
        if (expectedMembers != null && !new HashSet<>(expectedMembers).equals(Set.copyOf(members))) {
            throw Refusal.of(RefusalCode.CREW_CHANGED);
        } else if (members.size() < 2) {
            throw Refusal.of(RefusalCode.CREW_OF_ONE);
        }
        return members;
    }

    void markAsSignedUp() {
        signedUp = true;
    }
}
