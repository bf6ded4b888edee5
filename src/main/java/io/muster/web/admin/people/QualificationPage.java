package io.muster.web.admin.people;

import io.muster.people.member.Member;
import io.muster.people.member.MemberQualifications;
import io.muster.people.organization.Feature;
import io.muster.people.qualification.Grant;
import io.muster.people.qualification.Qualifications;
import io.muster.people.selection.MemberFilter;
import io.muster.people.selection.MemberSearch;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import io.muster.web.Fields;
import io.muster.web.Form;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.OpenTo;
import io.muster.web.admin.OrganizationPage;
import io.muster.web.admin.Pager;
import io.muster.web.admin.PartOf;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One qualification, and granting it to many members at once. */
@Named
@ViewScoped
@AdminView("/admin/qualification")
@PartOf(Feature.RULES)
@OpenTo(Right.MEMBERS)
public class QualificationPage extends OrganizationPage {
    static final class NameForm extends Form {
        public String name = "";
    }

    final NameForm form = new NameForm();

    final GrantForm grantForm = new GrantForm();
    private long id;
    private String name = "";
    private List<Member> selected = new ArrayList<>();

    @Inject
    Qualifications qualifications;

    @Inject
    MemberQualifications memberQualifications;

    @Inject
    MemberSearch members;

    private final Pager<Member> list =
            pager(paging -> members.list(caller(), organizationId, MemberFilter.finding(search(), null), null, paging));

    @Override
    protected void prepare(Fields address) {
        id = address.id("id");
    }

    @Override
    protected void refresh() {
        name = qualifications.list(caller(), organizationId).stream()
                .filter(one -> one.id() == id)
                .findAny()
                .orElseThrow(() -> Refusal.notFound("qualification", id))
                .name();
        form.name = name;
        super.refresh();
    }

    public void grant() {
        if (selected.isEmpty()) {
            throw Refusal.of(RefusalCode.NOTHING_SELECTED);
        }
        int count = selected.size();
        memberQualifications.grantAll(
                caller(),
                organizationId,
                id,
                new MemberQualifications.BulkGrant(
                        selected.stream().map(Member::accountId).toList(), grantForm.lastValidDay()));
        selected = new ArrayList<>();
        done(texts.of("grantedTo", count));
    }

    /** A phone has no room for the table's head, where the box for this is. */
    public void tickAll() {
        selected = new ArrayList<>(list.items());
    }

    public void rename() {
        qualifications.rename(caller(), organizationId, id, new Qualifications.QualificationDraft(form.name));
        done(texts.of("done.saved"));
    }

    public void delete() {
        qualifications.delete(caller(), organizationId, id);
        doneAt("/admin/rules", "removed");
    }

    /** Null unless they hold it. */
    public @Nullable Grant grantOf(Member member) {
        return member.qualifications().stream()
                .filter(grant -> grant.qualificationId() == id)
                .findAny()
                .orElse(null);
    }

    public String name() {
        return name;
    }

    public Pager<Member> list() {
        return list;
    }

    public List<Member> getSelected() {
        return selected;
    }

    public void setSelected(@Nullable List<Member> selected) {
        this.selected = Objects.requireNonNullElse(selected, new ArrayList<>());
    }
}
