package io.muster.web.admin;

import jakarta.faces.context.FacesContext;
import jakarta.faces.convert.ConverterException;
import java.util.List;
import java.util.Objects;
import org.primefaces.component.inputtext.InputText;

/**
 * A text input that stands only in the way of a button that reads it. In a {@code shared} form, a button names its inputs in the parameter
 * {@code needs}, or says {@code all}. Faces' own partial processing would drop what was typed into the others.
 */
public class FormInput extends InputText {
    @Override
    public void validate(FacesContext context) {
        // After a lost answer the action is refused for that, which matters more than a field.
        if (isNeeded() && !AdminPage.missedAnAnswer(context)) {
            super.validate(context);
        } else if (getSubmittedValue() != null) {
            try {
                setValue(getConvertedValue(context, getSubmittedValue()));
                setSubmittedValue(null);
            } catch (ConverterException malformed) {
                // The text stays in the input, until a button needs it.
            }
        }
    }

    private boolean isNeeded() {
        String needs = Objects.toString(AdminPage.request().getParameter("needs"), "");
        return !Objects.equals(getAttributes().get("shared"), true)
                || needs.equals("all")
                || List.of(needs.split(" ")).contains(getId());
    }
}
