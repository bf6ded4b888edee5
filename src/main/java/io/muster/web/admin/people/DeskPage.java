package io.muster.web.admin.people;

import static java.util.Objects.requireNonNull;

import io.muster.attendance.thanks.Desk;
import io.muster.attendance.thanks.MemberHours;
import io.muster.people.organization.Feature;
import io.muster.platform.Refusal;
import io.muster.platform.Right;
import io.muster.web.Fields;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.OpenTo;
import io.muster.web.admin.OrganizationPage;
import io.muster.web.admin.PartOf;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds a member, marks their arrival, and hands out their perks. */
@Named
@ViewScoped
@AdminView("/admin/desk")
@PartOf(Feature.PERKS)
@OpenTo(Right.DOOR)
public class DeskPage extends OrganizationPage {

    private String asked = "";
    private List<MemberHours.HoursAndPerks> found = List.of();
    private Desk.@Nullable HandOut last;

    @Inject
    Desk desk;

    @Override
    protected void prepare(Fields address) {
        asked = address.text("q").strip();
    }

    @Override
    protected void refresh() {
        found = desk.find(caller(), organizationId, asked);
    }

    public void setArrived(MemberHours.HoursAndPerks member, boolean arrived) {
        desk.setArrived(caller(), organizationId, member.accountId(), arrived);
        done(arrived ? texts.of("hasArrived", member.name()) : texts.of("done.saved"));
    }

    /** If another desk was first, the page shows that. */
    public void handOut(MemberHours.HoursAndPerks member, MemberHours.PerkBalance seen) {
        try {
            last = desk.handOut(
                    caller(),
                    organizationId,
                    member.accountId(),
                    seen.perk().id(),
                    new Desk.HandOutRequest(seen.handedOut()));
        } catch (Refusal refusal) {
            refresh();
            throw refusal;
        }
        done(texts.of("giveIt", member.name(), seen.perk().name()));
    }

    public void takeBack(MemberHours.HoursAndPerks member, MemberHours.PerkBalance seen) {
        desk.takeBack(
                caller(), organizationId, member.accountId(), seen.perk().id(), requireNonNull(seen.lastHandOutId()));
        done(texts.of("done.saved"));
    }

    public boolean mayTakeBack(MemberHours.PerkBalance seen) {
        return seen.lastHandOutId() != null
                && (may(Right.MEMBERS) || (last != null && last.id() == seen.lastHandOutId()));
    }

    public boolean isHere(MemberHours.HoursAndPerks member) {
        return desk.isRecent(member.arrivedAt());
    }

    public boolean hasAsked() {
        return !asked.isEmpty();
    }

    public List<MemberHours.HoursAndPerks> found() {
        return found;
    }
}
