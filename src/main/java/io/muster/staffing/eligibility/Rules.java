package io.muster.staffing.eligibility;

import java.util.List;

/** Every rule. A worker is told the objection of the first that has one. */
final class Rules {
    static final List<Rule> ALL = List.of(
            new AccountEnabled(),
            new StillAMember(),
            new NotBlocked(),
            new WantedByClient(),
            new NoShowPause(),
            new Qualified(),
            new OldEnough(),
            new MinorsHours(),
            new QuestionsAnswered(),
            new Overlap(),
            new Rest(),
            HourCap.MINORS,
            HourCap.DAILY,
            HourCap.WEEKLY,
            new YearlyDays(),
            new MonthlyPay(),
            new OwnOpening());

    private Rules() {}
}
