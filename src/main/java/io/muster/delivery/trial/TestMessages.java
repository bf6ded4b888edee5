package io.muster.delivery.trial;

import io.muster.delivery.mail.Mails;
import io.muster.delivery.mail.Recipient;
import io.muster.delivery.outbox.MessagePrecondition;
import io.muster.delivery.outbox.Urgency;
import io.muster.delivery.sms.Sms;
import io.muster.delivery.sms.SmsOutbox;
import io.muster.platform.Accepted;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Transactions;
import io.muster.platform.config.Settings;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.Language;
import io.muster.platform.text.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.Map;

/** They go through the outbox as any other does, so its pages show what became of them. */
@ApplicationScoped
public class TestMessages {
    /** An address for a mail, or a number for an SMS. */
    public record TestMessage(@NotBlank @Size(max = 254) String contact) {}

    @Inject
    Mails mails;

    @Inject
    SmsOutbox messages;

    @Inject
    Transactions transactions;

    @Inject
    Settings settings;

    @Inject
    Inputs inputs;

    public Accepted send(Caller caller, TestMessage input, Language language) {
        caller.requireAdministrator();
        inputs.check(input);
        String to = Texts.address(input.contact());
        if (to.matches(Texts.EMAIL)) {
            if (!mails.areSent()) {
                throw Refusal.of(RefusalCode.NO_MAIL_SERVER);
            }
            transactions.run(() -> mails.queue(new Recipient(to, "", language), "test", "/", Map.of(), "", null));
            return Accepted.REQUEST;
        }
        String phone = settings.phones()
                .read(to)
                .orElseThrow(() -> Refusal.invalid("contact", "must be an address, or a number with its country"));
        if (!messages.areSent()) {
            throw Refusal.of(RefusalCode.NO_SMS);
        }
        // As a code, which is the one template that every account at Aliyun has.
        transactions.run(() -> messages.queueAll(List.of(new Sms(
                phone,
                new MessagePrecondition(Sms.CODE, ""),
                "Muster: test 000000",
                Map.of("code", "000000"),
                Urgency.AWAITED,
                null))));
        return Accepted.REQUEST;
    }
}
