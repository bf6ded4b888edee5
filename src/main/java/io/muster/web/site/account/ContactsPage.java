package io.muster.web.site.account;

import static java.util.Objects.requireNonNullElse;

import io.muster.delivery.mail.Mails;
import io.muster.delivery.sms.SmsOutbox;
import io.muster.people.account.Channels;
import io.muster.people.account.CodeRequests;
import io.muster.people.account.Contacts;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.ClientAddress;
import io.muster.platform.http.Lane;
import io.muster.web.Fields;
import io.muster.web.Redirects;
import io.muster.web.site.PageResponse;
import io.muster.web.site.SitePage;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import java.util.Map;
import java.util.Objects;

/** A person's number and address, their proof, and where notices go. */
@WebServlet(urlPatterns = "/contacts", asyncSupported = true)
@Lane(Workload.PASSWORDS)
public class ContactsPage extends SitePage {
    @Inject
    Contacts contacts;

    @Inject
    SmsOutbox messages;

    @Inject
    CodeRequests codes;

    @Inject
    Mails mails;

    @Inject
    ClientAddress client;

    @Override
    protected PageResponse show(Exchange exchange) {
        Caller caller = visit.caller();
        boolean taken = exchange.refusal() != null && exchange.refusal().is(RefusalCode.PHONE_TAKEN);
        return new PageResponse.View(
                "contacts",
                Map.of(
                        "channels",
                        contacts.of(caller, caller.accountId()),
                        "sms",
                        messages.areSent(),
                        "mail",
                        mails.areSent(),
                        "contested",
                        messages.areSent() && (taken || exchange.fields().flag("coded"))));
    }

    @Override
    protected PageResponse submit(Exchange exchange) {
        Caller caller = visit.caller();
        Fields form = exchange.fields();
        Channels before = contacts.of(caller, caller.accountId());
        String action = form.text("action");
        String unproven = before.nextPhone() == null ? before.phone() : before.nextPhone();
        switch (action) {
            case "byMail" -> contacts.choose(caller, now -> new Contacts.ChannelChoice(form.flag("on"), now.bySms()));
            case "bySms" -> contacts.choose(caller, now -> new Contacts.ChannelChoice(now.byMail(), form.flag("on")));
            case "codeSent" -> set(new Contacts.OwnContact(unproven, null, null, null));
            case "keep" -> {
                if (!form.text("kept").equals(before.phone())) {
                    throw Refusal.of(RefusalCode.PRECONDITION_FAILED);
                }
                set(new Contacts.OwnContact(before.phone(), null, null, null));
            }
            case "linkSent" -> set(new Contacts.OwnContact(null, before.email(), null, null));
            case "proven" ->
                set(new Contacts.OwnContact(unproven, null, null, requireNonNullElse(form.textOrNull("code"), "-")));
            case "contest" -> {
                codes.request(client.get(), new CodeRequests.CodeRequest(form.text("contact")));
                exchange.request().setAttribute("codeSent", true);
                return show(exchange);
            }
            case "contact" -> {
                change(form);
                if (!Objects.equals(contacts.of(caller, caller.accountId()).nextPhone(), before.nextPhone())
                        && form.textOrNull("otherCode") == null) {
                    return new PageResponse.Redirect(Redirects.noting("/contacts", "codeSent"));
                }
            }
            default -> throw Refusal.notFound("action", action);
        }
        return new PageResponse.Redirect(
                Redirects.noting("/contacts", action.matches("by.*|contact|keep") ? "saved" : action));
    }

    private void change(Fields form) {
        String typed = form.text("contact");
        boolean address = typed.contains("@");
        try {
            set(new Contacts.OwnContact(
                    address ? null : typed,
                    address ? typed : null,
                    form.text("currentPassword"),
                    form.text("otherCode")));
        } catch (Refusal refusal) {
            throw refusal.errors().isEmpty() ? refusal : Refusal.invalid("contact", "is not valid");
        }
    }

    private void set(Contacts.OwnContact contact) {
        contacts.set(visit.caller(), client.get(), contact, visit.language());
    }
}
