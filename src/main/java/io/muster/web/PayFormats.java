package io.muster.web;

import io.muster.money.payrun.Balances;
import io.muster.money.payrun.LineKind;
import io.muster.money.payrun.Statements;
import io.muster.money.wages.SupplementBook;
import io.muster.platform.text.Hours;
import io.muster.platform.text.Texts;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.PayTerms;
import io.muster.staffing.signup.Pay;
import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.iban4j.bban.BbanStructure;
import org.jspecify.annotations.Nullable;

/** Pay terms, items and statements in the visitor's words. */
@Named("wages")
@RequestScoped
public class PayFormats {

    @Inject
    SupplementBook supplements;

    @Inject
    Formats formats;

    @Inject
    PageTexts texts;

    /** Whether a form should ask for that kind of account. It does where the currency is not known. */
    public boolean takesIban(String currency) {
        // A few countries have both IBANs and the dollar, but most who are paid in dollars have no IBAN.
        return currency.isEmpty()
                || BbanStructure.supportedCountries().stream()
                        .map(country -> Currency.getInstance(new Locale.Builder()
                                .setRegion(country.getAlpha2())
                                .build()))
                        .anyMatch(theirs ->
                                theirs != null && theirs.getCurrencyCode().equals(currency) && !currency.equals("USD"));
    }

    public boolean takesAlipay(String currency) {
        return currency.isEmpty() || currency.equals("CNY");
    }

    /** All that a worker should know beforehand, a sentence each. */
    public List<String> terms(JobDetails job) {
        PayTerms terms = job.terms();
        var lines = new ArrayList<String>();
        lines.add(formats.rate(job));
        terms.allowances()
                .forEach(one -> lines.add(one.label() + ": " + formats.money(one.amount(), terms.currency())));
        terms.overtime()
                .forEach(tier -> lines.add(texts.of(
                        "overtimeAfter",
                        Hours.of(tier.afterMinutes()),
                        tier.factor().toPlainString())));
        supplements.scheduled(job).items().stream()
                .filter(item -> item.kind() == Pay.PayItemKind.PREMIUM || item.kind() == Pay.PayItemKind.DEDUCTION)
                .forEach(item -> lines.add(item(item, terms.currency())));
        Optional.ofNullable(terms.breakMinutes())
                .filter(minutes -> minutes > 0)
                .ifPresent(minutes -> lines.add(texts.of("unpaidBreak", minutes)));
        if (terms.paidTime() != PayTerms.PaidTime.ACTUAL) {
            lines.add(texts.of("paidFor", texts.of("paidTime." + Texts.slug(terms.paidTime()))));
        }
        Optional.ofNullable(terms.roundingMinutes())
                .filter(minutes -> minutes > 1)
                .ifPresent(minutes -> lines.add(texts.of("roundedTo", minutes)));
        lines.removeIf(String::isEmpty);
        return lines;
    }

    /** A single item says no more than the rate does, unless it counts pieces. */
    public List<String> items(List<Pay.PayItem> items, @Nullable String currency) {
        return items.size() == 1 && items.get(0).kind() != Pay.PayItemKind.PIECE
                ? List.of()
                : items.stream().map(item -> item(item, currency)).toList();
    }

    public String item(Pay.PayItem item, @Nullable String currency) {
        String what = switch (item.kind()) {
            case ALLOWANCE, DEDUCTION -> item.label();
            case PREMIUM ->
                texts.of(
                        "item.premium",
                        item.label() + " +" + item.percent() + "%",
                        Objects.requireNonNull(item.minutes()));
            case HOURLY, OVERTIME, SHIFT, PIECE -> texts.of("item." + Texts.slug(item.kind())) + " " + item.label();
        };
        return what + " = " + formats.money(item.amount(), currency);
    }

    /** Whether there is more to them than shifts. */
    public boolean deserveALook(@Nullable List<Statements.StatementLine> lines) {
        return lines != null && lines.stream().anyMatch(line -> line.kind() != LineKind.SHIFT);
    }

    public String kind(LineKind kind) {
        return texts.of("kind." + Texts.slug(kind));
    }

    public String period(LocalDate from, LocalDate to) {
        return from.equals(to) ? formats.shortDay(from) : formats.shortDay(from) + " – " + formats.shortDay(to);
    }

    /** What has not been marked as paid to an account. Empty if there is nothing. */
    public String unpaid(List<Balances.Balance> balances) {
        return balances.stream()
                .filter(balance -> balance.unpaid().signum() != 0)
                .map(balance -> formats.money(balance.unpaid(), balance.currency()))
                .collect(Collectors.joining(", "));
    }
}
