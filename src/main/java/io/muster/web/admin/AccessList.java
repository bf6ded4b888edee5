package io.muster.web.admin;

import com.google.common.base.Splitter;
import io.muster.people.access.AccessAction;
import io.muster.people.access.AccessLog;
import io.muster.people.member.KnownNames;
import io.muster.people.organization.OrganizationNames;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.web.Form;
import io.muster.web.Option;
import io.muster.web.PageTexts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The access log in words, for an organization's page and for the installation's. */
@ApplicationScoped
public class AccessList {
    private static final Pattern FILE =
            Pattern.compile("(organization|members|roster-of|roster|day-list|pay-run|payroll|pay)-(\\d+)(?:-(.*))?");

    /** What narrows the list. */
    public static final class AccessForm extends Form {
        public String action = "";
        public @Nullable Long accountId;
    }

    /** An entry in words. */
    public record AccessRow(
            Instant at, String organization, String actor, String action, String subject, String detail) {}

    @Inject
    AccessLog log;

    @Inject
    KnownNames names;

    @Inject
    OrganizationNames organizations;

    @Inject
    PageTexts texts;

    /** Of the installation, if {@code organizationId} is 0. */
    public Page<AccessRow> read(Caller caller, long organizationId, AccessForm form, Paging paging) {
        var filter = new AccessLog.Filter(Form.orNull(form.action), form.accountId);
        Page<AccessLog.Access> page =
                organizationId == 0 ? log.all(caller, filter, paging) : log.of(caller, organizationId, filter, paging);
        Map<Long, String> people = names.of(
                caller,
                organizationId,
                page.items().stream()
                        .flatMap(entry -> Stream.of(entry.actorId(), entry.subjectId()))
                        .filter(Objects::nonNull)
                        .collect(Collectors.toSet()));
        Map<Long, String> owners = organizationId != 0
                ? Map.of()
                : organizations.of(page.items().stream()
                        .flatMap(entry -> Stream.ofNullable(entry.organizationId()))
                        .collect(Collectors.toSet()));
        return page.map(entry -> new AccessRow(
                entry.at(),
                entry.organizationId() == null
                        ? ""
                        : owners.getOrDefault(entry.organizationId(), "#" + entry.organizationId()),
                entry.actorId() == null ? "Muster" : people.getOrDefault(entry.actorId(), ""),
                texts.of("access." + entry.action()),
                entry.subjectId() == null || entry.subjectId().equals(entry.actorId())
                        ? ""
                        : people.getOrDefault(entry.subjectId(), ""),
                inWords(entry.detail())));
    }

    public List<Option> actions(boolean withPay) {
        return Stream.concat(
                        Stream.of(new Option("", texts.of("everything"))),
                        Stream.of(AccessAction.values())
                                .map(AccessAction::slug)
                                .filter(slug -> withPay || !slug.matches("pay.*|run-paid"))
                                .map(slug -> new Option(slug, texts.of("access." + slug))))
                .toList();
    }

    private String inWords(String detail) {
        return Splitter.on(' ')
                .omitEmptyStrings()
                .splitToStream(detail)
                .map(word -> {
                    int mark = word.indexOf('=');
                    Matcher file = FILE.matcher(word);
                    if (file.matches()) {
                        return texts.of("accessFile." + file.group(1), file.group(2))
                                + (file.group(3) == null ? "" : " " + file.group(3));
                    }
                    if (mark < 0) {
                        return texts.orElse(
                                "accessDetail." + word, texts.orElse("role." + word, word.replace(",", ", ")));
                    }
                    String value = word.substring(mark + 1);
                    return texts.of("accessDetail." + word.substring(0, mark)) + ": "
                            + switch (value) {
                                case "true" -> texts.of("yes");
                                case "false" -> texts.of("no");
                                case "null" -> "–";
                                default -> value;
                            };
                })
                .collect(Collectors.joining(" · "));
    }
}
