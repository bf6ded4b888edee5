package io.muster.platform.text;

import io.muster.platform.Refusal;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.validation.Validator;
import java.util.Comparator;
import java.util.List;

/** Bean Validation for the services, so that every way in applies the same rules. */
@ApplicationScoped
public class Inputs {
    @Inject
    Validator validator;

    public void check(Record input) {
        List<Refusal.FieldError> errors = validator.validate(input).stream()
                .map(violation ->
                        new Refusal.FieldError(violation.getPropertyPath().toString(), violation.getMessage()))
                .sorted(Comparator.comparing(Refusal.FieldError::field).thenComparing(Refusal.FieldError::message))
                .toList();
        if (!errors.isEmpty()) {
            throw Refusal.invalid(errors);
        }
    }
}
