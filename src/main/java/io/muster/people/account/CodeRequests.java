package io.muster.people.account;

import static java.util.Objects.requireNonNull;

import io.muster.delivery.mail.MailRequests;
import io.muster.delivery.mail.Recipient;
import io.muster.delivery.sms.SmsOutbox;
import io.muster.people.proof.PhoneCodes;
import io.muster.platform.Accepted;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Transactions;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.muster.platform.security.RateLimit;
import io.muster.platform.text.Contact;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.Language;
import io.muster.platform.text.Phones;
import io.muster.platform.text.SingleLine;
import io.muster.platform.text.Texts;
import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Takes requests for a code by SMS, and lets in whoever has one. As for a reset mail, the answer is the same for every number. */
@ApplicationScoped
public class CodeRequests {
    private static final String PURPOSE = "CODE";
    private static final String FOR_SUCCESSOR = "NEXT_NUMBER";

    /** A code goes only to a number that an account has. */
    public record CodeRequest(@NotBlank @Size(max = 100) String phone) {}

    /**
     * The password is the new one. An account that only claims the number also needs its {@code name}, or else its own password.
     *
     * @param newAccount with a name: takes the number from such an account, for a new one
     */
    public record CodeConfirmation(
            @NotBlank @Size(max = 100) String phone,
            @NotBlank @Size(max = 100) String code,

            @NotNull @Size(min = Texts.MIN_PASSWORD, max = Texts.MAX_PASSWORD)
            String password,

            @Size(max = 200) @SingleLine @Nullable String name,
            @Nullable Boolean newAccount) {
        public CodeConfirmation {
            name = Texts.tidyOrNull(name);
        }
    }

    @Inject
    MailRequests requests;

    @Inject
    PhoneCodes codes;

    @Inject
    SmsOutbox messages;

    @Inject
    AccountStore accounts;

    @Inject
    AccountMatcher accountMatcher;

    @Inject
    Tokens tokens;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    @Inject
    Settings settings;

    private RateLimit perClient;

    @PostConstruct
    void limit() {
        perClient = new RateLimit(
                settings.get(Setting.SMS_REQUEST_LIMIT), Duration.ofMinutes(10), RefusalCode.TOO_MANY_CODE_REQUESTS);
    }

    public Accepted request(String client, CodeRequest input) {
        inputs.check(input);
        return take(client, PURPOSE, spellingOf(input.phone()), Language.ENGLISH);
    }

    /** For the number that is to replace the caller's, which no account may have yet. */
    void requestForSuccessor(String client, Contact number, Language language) {
        take(client, FOR_SUCCESSOR, number.value(), language);
    }

    private Accepted take(String client, String purpose, String phone, Language language) {
        if (!messages.areSent()) {
            throw Refusal.of(RefusalCode.NO_SMS);
        }
        perClient.take(client);
        transactions.run(() ->
                requests.add(new MailRequests.Request(purpose, new Recipient(phone, "", language), null, null, null)));
        return Accepted.REQUEST;
    }

    public Tokens.Entered confirm(String client, CodeConfirmation input, Language language) {
        inputs.check(input);
        String phone = accounts.byLogin(spellingOf(input.phone()))
                .map(holder -> holder.profile().phone())
                .orElseThrow(() -> Refusal.of(RefusalCode.INVALID_CODE));
        Supplier<Profile> account = accountMatcher.withCode(
                client,
                new AccountMatcher.Person(
                        input.name(),
                        List.of(new Contact(phone)),
                        input.password(),
                        language,
                        Boolean.TRUE.equals(input.newAccount())),
                input.code());
        return transactions.call(() -> tokens.enter(account.get().id(), WayIn.CODE));
    }

    void decide(@Observes MailRequests.Due due) {
        if (due.request().purpose().equals(FOR_SUCCESSOR)) {
            codes.send(due.request().to().email(), due.request().to().language(), due.requestedAt());
        } else if (due.request().purpose().equals(PURPOSE)) {
            accounts.byLogin(due.request().to().email())
                    .filter(holder ->
                            !holder.profile().disabled() || !holder.channels().phoneProven())
                    .map(Account::profile)
                    .ifPresent(
                            holder -> codes.send(requireNonNull(holder.phone()), holder.language(), due.requestedAt()));
        }
    }

    /** In E.164, or its digits where only the accounts can tell its country. */
    private String spellingOf(String typed) {
        Phones phones = settings.phones();
        return phones.read(typed).isEmpty() && !phones.meaningsOf(typed).isEmpty()
                ? Phones.digitsOf(typed)
                : phones.require("phone", typed);
    }
}
