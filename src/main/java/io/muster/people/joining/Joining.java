package io.muster.people.joining;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import io.muster.people.account.AccountMatcher;
import io.muster.people.account.Accounts;
import io.muster.people.account.Contacts;
import io.muster.people.account.ListedAccounts;
import io.muster.people.account.Profile;
import io.muster.people.account.Tokens;
import io.muster.people.account.WayIn;
import io.muster.people.member.MemberAnswers;
import io.muster.people.member.Members;
import io.muster.people.member.Memberships;
import io.muster.people.member.Question;
import io.muster.people.member.Questions;
import io.muster.people.organization.Organizations;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Transactions;
import io.muster.platform.config.Settings;
import io.muster.platform.security.RateLimit;
import io.muster.platform.text.Contact;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.Language;
import io.muster.platform.text.Search;
import io.muster.platform.text.SingleLine;
import io.muster.platform.text.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.validation.constraints.Size;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes a member of whoever has a join link, or comes from a job's page where the organization allows that. It needs no mail server and no SMS provider. */
@ApplicationScoped
public class Joining {
    /**
     * Somebody who is logged in gives only the token.
     *
     * @param password that of a new account, or of the one that has the number or the address
     * @param code proves the number, where another account has it
     * @param newAccount with a code: takes the number from an account that only claims it, unless the password is that account's
     * @param answers by the id of their question
     * @param organizationId instead of a token, for one with {@code openJoining}
     */
    public record Joiner(
            @Nullable String token,
            @Size(max = 200) @SingleLine @Nullable String name,
            @Nullable String phone,
            @Nullable String email,
            @Size(max = Texts.MAX_PASSWORD) @Nullable String password,
            @Size(max = 100) @Nullable String code,
            @Nullable Boolean newAccount,
            @Nullable Language language,
            @Nullable Map<String, @Nullable String> answers,
            @Nullable Long organizationId) {
        public Joiner {
            name = Texts.tidyOrNull(name);
            code = Texts.tidyOrNull(code);
        }
    }

    /** {@code token} is that of a new login, unless they came with one. */
    public record Joined(
            long accountId, long organizationId, @Nullable String token, boolean accepted) {}

    /** What a link leads to. */
    public record Welcome(
            long organizationId,
            String organization,
            List<Question> questions,
            boolean needsAcceptance,
            @Nullable String intro) {}

    /** Open joining needs no link and no proof, so one client must not be able to fill the list. */
    private final RateLimit strangers = new RateLimit(100, Duration.ofHours(1), RefusalCode.TOO_MANY_JOINERS);

    @Inject
    Settings settings;

    @Inject
    PosterClaims claims;

    @Inject
    JoinLinks links;

    @Inject
    Memberships memberships;

    @Inject
    Members members;

    @Inject
    Questions questions;

    @Inject
    MemberAnswers answers;

    @Inject
    AccountMatcher accountMatcher;

    @Inject
    Accounts accounts;

    @Inject
    ListedAccounts listed;

    @Inject
    Contacts contacts;

    @Inject
    Tokens tokens;

    @Inject
    Organizations organizations;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    @Inject
    Clock clock;

    /** Changes nothing. Refuses a link that no longer works. */
    public Welcome inspect(@Nullable String token, @Nullable Long organizationId) {
        JoinLink link = find(token, organizationId);
        if (!link.works(clock.instant())) {
            throw Refusal.deadLink();
        }
        return new Welcome(
                link.organizationId(),
                organizations.get(link.organizationId()).name(),
                questions.of(link.organizationId()),
                link.needsAcceptance(),
                link.intro());
    }

    /** Whether this installation lets an organization have open joining. */
    public boolean takesStrangers() {
        return settings.takesStrangers();
    }

    /** Also for a link that no longer works. */
    public List<Question> questionsOf(@Nullable String token, @Nullable Long organizationId) {
        return questions.of(find(token, organizationId).organizationId());
    }

    /** The link's organization, if the caller is a member already. */
    public Optional<Long> alreadyIn(Caller caller, String token) {
        return Optional.of(links.find(token).organizationId())
                .filter(id -> memberships.isActive(id, caller.accountId()));
    }

    /** Safe to repeat, also after the last use: a member who gives their password again is logged in, and uses nothing up. */
    public Joined join(Optional<Caller> caller, String client, Joiner input, Language fallback) {
        return join(caller, client, input, fallback, false);
    }

    /** With {@code onlyAsNamed}, an account of another name is refused: people who share a phone share its password too. */
    public Joined join(Optional<Caller> caller, String client, Joiner input, Language fallback, boolean onlyAsNamed) {
        inputs.check(input);
        JoinLink link = find(input.token(), input.organizationId());
        Map<Long, String> given =
                answers.parse(link.organizationId(), null, requireNonNullElse(input.answers(), Map.of()), true);
        if (caller.isPresent() && input.password() == null) {
            long id = caller.get().accountId();
            return admit(
                    link,
                    () -> {
                        accounts.lock(List.of(id));
                        accounts.profile(id).requireEnabled();
                        return id;
                    },
                    given,
                    false);
        }
        Language language = requireNonNullElse(input.language(), fallback);
        List<Contact> typed = listedFirst(
                link, Contact.given(input.phone(), input.email(), members.phonesOf(link.organizationId(), language)));
        Optional<ListedAccounts.Holding> holder =
                listed.holdersOf(typed.subList(0, 1)).values().stream().findAny();
        boolean known = holder.isPresent();
        if (!known && !link.works(clock.instant())) {
            // Before the hash, so that a dead link costs nothing.
            throw Refusal.deadLink();
        }
        if (!known && !link.isStored()) {
            strangers.take(client);
        }
        var person = new AccountMatcher.Person(
                input.name(),
                typed,
                requireNonNullElse(input.password(), ""),
                language,
                Boolean.TRUE.equals(input.newAccount()));
        if (input.code() == null && link.works(clock.instant())) {
            holder.filter(ListedAccounts.Holding::vacant)
                    .ifPresent(vacant -> claims.awaitCoordinator(link.organizationId(), vacant, person));
        }
        Supplier<Joined> attempt = () -> {
            Supplier<Profile> account = input.code() == null
                    ? accountMatcher.claiming(client, person)
                    : accountMatcher.withCode(client, person, input.code());
            return admit(
                    link,
                    () -> requireNamed(account.get(), onlyAsNamed && input.code() == null ? input.name() : null)
                            .id(),
                    given,
                    true);
        };
        Joined joined;
        try {
            joined = attempt.get();
        } catch (Refusal refusal) {
            if (known
                    || input.code() != null
                    || !refusal.is(person.contacts().get(0).taken().code())) {
                throw refusal;
            }
            // The same form, sent twice, has just made the account.
            joined = attempt.get();
        }
        if (!known) {
            typed.forEach(contact -> offerProof(client, contact));
        }
        return joined;
    }

    private JoinLink find(@Nullable String token, @Nullable Long organizationId) {
        if ((token == null) == (organizationId == null)) {
            throw Refusal.invalid("token", "must be given, or else organizationId");
        } else if (token != null) {
            return links.find(token);
        } else if (!settings.takesStrangers()
                || !organizations.get(requireNonNull(organizationId)).openJoining()) {
            throw Refusal.deadLink();
        }
        return JoinLink.openTo(requireNonNull(organizationId), clock.instant());
    }

    private Joined admit(JoinLink seen, Supplier<Long> lockedAccount, Map<Long, String> given, boolean logIn) {
        return transactions.call(() -> {
            JoinLink link = seen.isStored() ? links.lock(seen.id()) : seen;
            long id = lockedAccount.get();
            if (memberships.join(link.organizationId(), id, link.way(), id)) {
                link.use(clock.instant());
            }
            answers.replace(
                    link.organizationId(), id, Maps.filterValues(given, value -> !value.isEmpty()), Caller.of(id));
            return new Joined(
                    id,
                    link.organizationId(),
                    logIn ? tokens.logInAs(id, WayIn.JOINING).token() : null,
                    memberships
                            .notAcceptedAmong(link.organizationId(), List.of(id))
                            .isEmpty());
        });
    }

    /** A list may have had only the address of somebody who now gives a number too. */
    private List<Contact> listedFirst(JoinLink link, List<Contact> typed) {
        if (typed.size() == 1) {
            return typed;
        }
        Map<String, ListedAccounts.Holding> holders = listed.holdersOf(typed);
        ListedAccounts.Holding byAddress = holders.get(typed.get(1).key());
        return holders.size() == 1
                        && byAddress != null
                        && !byAddress.proven()
                        && memberships.isActive(link.organizationId(), byAddress.accountId())
                ? Lists.reverse(typed)
                : typed;
    }

    private static Profile requireNamed(Profile account, @Nullable String name) {
        if (name != null && !Search.fold(name).equals(Search.fold(account.name()))) {
            throw Refusal.of(RefusalCode.OTHER_NAME).with("accountName", account.name());
        }
        return account;
    }

    private void offerProof(String client, Contact contact) {
        try {
            contacts.askForProof(client, contact);
        } catch (Refusal limited) {
            // They have joined, and can ask for it on their account's page.
        }
    }
}
