package io.muster.web.admin.system;

import io.muster.people.account.Profile;
import io.muster.web.PageTexts;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An administrator's word takes an address or a number from an account that only claims it. That is usually the same worker's, so the form asks first. */
final class ClaimWarning {
    private List<Profile> warnedOf = List.of();

    /** The question to ask, unless the same accounts were named the time before. */
    Optional<String> about(
            Function<String, Optional<Profile>> claimantOf, String phone, String email, PageTexts texts) {
        List<Profile> claimants = Stream.of(phone, email)
                .flatMap(typed -> claimantOf.apply(typed).stream())
                .distinct()
                .toList();
        boolean news = !claimants.isEmpty() && !claimants.equals(warnedOf);
        warnedOf = claimants;
        return news
                ? Optional.of(texts.of(
                        "takesClaim", claimants.stream().map(Profile::label).collect(Collectors.joining(", "))))
                : Optional.empty();
    }
}
