package io.muster.web.admin;

import static java.util.Objects.requireNonNull;

import jakarta.el.ValueExpression;
import jakarta.faces.component.UIComponent;
import jakarta.faces.view.facelets.FaceletContext;
import jakarta.faces.view.facelets.TagAttribute;
import jakarta.faces.view.facelets.TagConfig;
import jakarta.faces.view.facelets.TagHandler;
import java.io.IOException;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Hands the attributes of an {@code m:form} to the fields inside it while the view is built. Newer Faces hide a tag's attributes from its content. */
public final class FormScope {
    private FormScope() {}

    /** Around the form's content. */
    public static final class Offer extends TagHandler {
        public Offer(TagConfig config) {
            super(config);
        }

        @Override
        public void apply(FaceletContext context, UIComponent parent) throws IOException {
            Map<Object, Object> request = context.getFacesContext().getAttributes();
            request.put(
                    Offer.class,
                    new Offered(Stream.of(tag.getAttributes().getAll())
                            .collect(Collectors.toMap(
                                    TagAttribute::getLocalName,
                                    given -> given.getValueExpression(context, Object.class)))));
            try {
                nextHandler.apply(context, parent);
            } finally {
                request.remove(Offer.class);
            }
        }
    }

    /** At the start of a field's tag, which then has them as variables. */
    public static final class Take extends TagHandler {
        public Take(TagConfig config) {
            super(config);
        }

        @Override
        public void apply(FaceletContext context, UIComponent parent) {
            ((Offered) requireNonNull(
                            context.getFacesContext().getAttributes().get(Offer.class),
                            "A field needs an m:form around it"))
                    .values()
                    .forEach(context.getVariableMapper()::setVariable);
        }
    }

    private record Offered(Map<String, ValueExpression> values) {}
}
