package io.muster.api.openapi;

import com.google.common.base.CaseFormat;
import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.Locale;
import java.util.Map;

/** Names each operation after its verb and its path, as a generated client's method: {@code createJob}, {@code listJobSignUps}, {@code admitSignUp}. A name lasts as long as its route. */
final class OperationIds {
    /** Where the rule gives a poor name, or one name twice. */
    private static final Map<String, String> CHOSEN = Map.ofEntries(
            Map.entry("POST /tokens", "logIn"),
            Map.entry("DELETE /mails/failed", "deleteFailedMails"),
            Map.entry("POST /mails/failed/retry", "retryFailedMails"),
            Map.entry("DELETE /sms/failed", "deleteFailedSms"),
            Map.entry("POST /sms/failed/retry", "retryFailedSms"),
            Map.entry("DELETE /deliveries/failed", "deleteFailedDeliveries"),
            Map.entry("POST /deliveries/failed/retry", "retryFailedDeliveries"),
            Map.entry("POST /organizations/{id}/plan/invite", "inviteToGaps"),
            Map.entry("DELETE /tokens/current", "logOut"),
            Map.entry("GET /access-log", "listWholeAccessLog"),
            Map.entry("POST /organizations/{id}/close", "closeOrganization"),
            Map.entry("DELETE /organizations/{id}/close", "keepOrganizationOpen"),
            Map.entry("DELETE /organizations/{id}/farewells/{accountId}", "stayAMember"),
            Map.entry("POST /jobs/{id}/sign-ups", "signUp"),
            Map.entry("POST /jobs/{id}/check-ins", "checkInByCode"),
            Map.entry("POST /jobs/{id}/check-outs", "checkOutByCode"),
            Map.entry("POST /jobs/{id}/answers", "answerForJob"),
            Map.entry("PATCH /jobs/{id}/and-later", "updateJobAndLater"),
            Map.entry("POST /sign-ups/{id}/no-show", "markNoShow"),
            Map.entry("POST /pay-runs/{id}/paid", "markPayRunPaid"),
            Map.entry("POST /me/password", "changeMyPassword"),
            Map.entry("POST /me/contacts", "changeMyContacts"),
            Map.entry("POST /me/notices/read", "markMyNoticesRead"),
            Map.entry("POST /accounts/{id}/calendar", "createAccountCalendar"),
            Map.entry("POST /webhooks/{id}/secret", "renewWebhookSecret"),
            Map.entry("POST /organizations/{id}/job-imports", "importJobs"),
            Map.entry("POST /organizations/{id}/member-imports", "importMembers"),
            Map.entry("GET /organizations/{id}/changes", "listChanges"),
            Map.entry("GET /calendars/{token}.ics", "downloadCalendar"));

    private OperationIds() {}

    /** {@code lists} says whether it answers with a page. */
    static String of(String verb, String path, boolean lists) {
        String chosen = CHOSEN.get(verb + " " + path);
        if (chosen != null) {
            return chosen;
        }
        var words = new ArrayList<String>();
        for (String segment : Splitter.on('/')
                .omitEmptyStrings()
                .split(path.replaceFirst("^/organizations/\\{id}(?=/)", "").replaceFirst("^/me/", "/my/"))) {
            int last = words.size() - 1;
            if (!segment.startsWith("{")) {
                words.add(segment.replace('.', '-'));
            } else if (words.get(last).startsWith("by-")) {
                words.set(last - 1, singular(words.get(last - 1)));
            } else {
                words.set(last, singular(words.get(last)));
            }
        }
        int last = words.size() - 1;
        String action = switch (verb) {
            case "GET" -> path.contains(".") ? "download" : lists ? "list" : "get";
            case "PATCH" -> "update";
            case "POST" -> words.get(last).endsWith("s") ? "create" : words.remove(last);
            default -> verb.toLowerCase(Locale.ROOT);
        };
        if (action.equals("create")
                || action.equals("confirm")
                || (verb.equals("POST") && path.matches("/crews/\\w+"))) {
            words.set(words.size() - 1, singular(words.get(words.size() - 1)));
        }
        return CaseFormat.LOWER_HYPHEN.to(CaseFormat.LOWER_CAMEL, action + "-" + String.join("-", words));
    }

    private static String singular(String word) {
        return word.replaceFirst("ies$", "y").replaceFirst("(?<!^sm)s$", "");
    }
}
