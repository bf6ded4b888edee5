package io.muster.web;

import static java.util.Objects.requireNonNull;

import jakarta.el.ELContext;
import jakarta.el.ELException;
import jakarta.el.ELResolver;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lets views read {@code job.title} from {@code title()}, which EL learns only in Jakarta EE 11, and {@code t.key} from {@link PageTexts}. It also finds the {@link Form}s of a page, and reads and writes their fields. */
public class RecordPropertyResolver extends ELResolver {
    private final ClassValue<Map<String, Method>> accessors = new ClassValue<>() {
        @Override
        protected Map<String, Method> computeValue(Class<?> type) {
            return Stream.of(type.getMethods())
                    .filter(method -> method.getParameterCount() == 0 && method.getReturnType() != void.class)
                    .collect(Collectors.toMap(Method::getName, Function.identity(), (one, bridge) -> one));
        }
    };

    @Override
    public @Nullable Object getValue(ELContext context, @Nullable Object base, Object property) {
        if (base instanceof PageTexts texts) {
            context.setPropertyResolved(base, property);
            return texts.of(property.toString());
        } else if (base instanceof Form form) {
            context.setPropertyResolved(base, property);
            return form.get(property.toString());
        } else if (base == null || !base.getClass().getName().startsWith("io.muster.")) {
            return null;
        }
        Method accessor = accessors.get(base.getClass()).get(property.toString());
        Field form = accessor == null ? formOf(base.getClass(), property.toString()) : null;
        if (accessor == null && form == null) {
            return null;
        }
        try {
            Object value = form == null ? requireNonNull(accessor).invoke(base) : form.get(base);
            // Only now: the accessor may itself have used this context.
            context.setPropertyResolved(base, property);
            return value;
        } catch (ReflectiveOperationException failure) {
            throw new ELException(failure);
        }
    }

    @Override
    public @Nullable Class<?> getType(ELContext context, Object base, Object property) {
        if (base instanceof Form form) {
            context.setPropertyResolved(base, property);
            return form.typeOf(property.toString());
        }
        return null;
    }

    @Override
    public void setValue(ELContext context, Object base, Object property, Object value) {
        if (base instanceof Form form) {
            context.setPropertyResolved(base, property);
            form.set(property.toString(), value);
        }
    }

    @Override
    public boolean isReadOnly(ELContext context, Object base, Object property) {
        return false;
    }

    @Override
    public @Nullable Class<?> getCommonPropertyType(ELContext context, Object base) {
        return null;
    }

    static @Nullable Field formOf(@Nullable Class<?> page, String name) {
        if (page == null) {
            return null;
        }
        for (Field field : page.getDeclaredFields()) {
            if (field.getName().equals(name) && Form.class.isAssignableFrom(field.getType())) {
                field.setAccessible(true);
                return field;
            }
        }
        return formOf(page.getSuperclass(), name);
    }
}
