package io.muster.demo;

import io.muster.people.account.Accounts;
import io.muster.people.account.NewAccount;
import io.muster.people.joining.JoinLinks;
import io.muster.people.member.MemberAnswers;
import io.muster.people.member.MemberEdits;
import io.muster.people.member.NewMembers;
import io.muster.people.member.QuestionDraft;
import io.muster.people.member.Questions;
import io.muster.people.member.Role;
import io.muster.platform.Caller;
import io.muster.platform.config.Settings;
import io.muster.platform.json.Json;
import io.muster.platform.runtime.Console;
import io.muster.platform.text.Language;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The demo's members: questions and answers, door staff, workers with only a number, and a poster. */
@ApplicationScoped
class DemoPeople {
    static final int WITH_A_NUMBER = 10;
    private static final List<String> SIZES = List.of("S", "M", "L", "XL");

    @Inject
    Accounts accounts;

    @Inject
    NewMembers newMembers;

    @Inject
    MemberEdits edits;

    @Inject
    Questions questions;

    @Inject
    MemberAnswers answers;

    @Inject
    JoinLinks links;

    @Inject
    Console console;

    @Inject
    Settings settings;

    /** From a range that North America keeps for fiction. */
    static String number(int index) {
        return "+1202555" + String.format(Locale.ROOT, "%04d", 100 + index);
    }

    void add(Caller coordinator, long organizationId, List<Caller> workers, String password) {
        long size = questions
                .create(
                        coordinator,
                        organizationId,
                        new QuestionDraft(
                                "T-shirt size", QuestionDraft.QuestionType.CHOICE, false, SIZES, true, null, null))
                .id();
        questions.create(
                coordinator,
                organizationId,
                new QuestionDraft(
                        "Emergency contact", QuestionDraft.QuestionType.TEXT, false, null, false, null, null));
        for (Caller worker : workers.subList(0, WITH_A_NUMBER)) {
            var given = new HashMap<String, @Nullable String>();
            given.put(String.valueOf(size), SIZES.get((int) (worker.accountId() % SIZES.size())));
            answers.change(coordinator, organizationId, worker.accountId(), new MemberAnswers.AnswerChanges(given));
        }
        // Two of one name, as a coordinator's list has them.
        IntStream.of(20, 21)
                .forEach(index -> newMembers.add(
                        coordinator,
                        organizationId,
                        new NewMembers.NewMember("王伟", number(index), null, Language.CHINESE),
                        Language.ENGLISH));
        long door = accounts.create(Caller.MUSTER, new NewAccount(null, number(30), "Demo Door", password, null))
                .id();
        newMembers.add(
                coordinator,
                organizationId,
                new NewMembers.NewMember("Demo Door", number(30), null, null),
                Language.ENGLISH);
        edits.accept(Caller.of(door), organizationId, door);
        edits.edit(
                coordinator,
                organizationId,
                door,
                Json.parse(new byte[0]).put("role", Role.DOOR.slug()),
                Language.ENGLISH);
        console.note("Demo door staff: " + number(30));
        console.note("Join by phone: "
                + links.create(coordinator, organizationId, new JoinLinks.NewJoinLink(null, null, null, null))
                        .url());
        console.note("The SMS that were sent, for the administrator: " + settings.publicUrl() + "/admin/system/sms");
    }
}
