package io.muster.web.admin.people;

import io.muster.people.member.LoginLinks;
import io.muster.people.member.Member;
import io.muster.people.member.MemberStatus;
import io.muster.people.member.Members;
import io.muster.people.member.Twins;
import io.muster.web.Fields;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.OrganizationPage;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Two members side by side, to keep one of them. */
@Named
@ViewScoped
@AdminView("/admin/merge")
public class MergePage extends OrganizationPage {

    private List<Member> both = List.of();
    private Set<Long> mayGo = Set.of();

    @Inject
    Members members;

    @Inject
    LoginLinks loginLinks;

    @Inject
    Twins twins;

    @Override
    protected void prepare(Fields address) {
        both = Stream.of("id", "twin")
                .map(name -> members.get(caller(), organizationId, address.id(name)))
                .toList();
        mayGo = Set.copyOf(loginLinks.onlyTheirsAmong(
                organizationId, both.stream().map(Member::accountId).toList()));
    }

    public void keep(Member kept) {
        twins.merge(
                caller(),
                organizationId,
                kept.accountId(),
                new Twins.Twin(otherThan(kept).accountId()));
        doneAt(addressOf("member", kept.accountId()), "merged");
    }

    public boolean mayKeep(Member kept) {
        return kept.status() == MemberStatus.ACTIVE
                && !otherThan(kept).onTheStaff()
                && mayGo.contains(otherThan(kept).accountId());
    }

    public Member otherThan(Member one) {
        return both.get(both.get(0).accountId() == one.accountId() ? 1 : 0);
    }

    public List<Member> both() {
        return both;
    }
}
