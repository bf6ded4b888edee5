package io.muster.web;

import jakarta.el.ELContext;
import jakarta.el.ELException;
import jakarta.el.ELResolver;
import java.lang.reflect.Method;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lets views read {@code job.title} from {@code title()}, which EL learns only in Jakarta EE 11, and {@code t.key} from {@link PageTexts}. */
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
        } else if (base == null || !base.getClass().getName().startsWith("io.muster.")) {
            return null;
        }
        Method accessor = accessors.get(base.getClass()).get(property.toString());
        if (accessor == null) {
            return null;
        }
        try {
            Object value = accessor.invoke(base);
            // Only now: the accessor may itself have used this context.
            context.setPropertyResolved(base, property);
            return value;
        } catch (ReflectiveOperationException failure) {
            throw new ELException(failure);
        }
    }

    @Override
    public @Nullable Class<?> getType(ELContext context, Object base, Object property) {
        return null;
    }

    @Override
    public void setValue(ELContext context, Object base, Object property, Object value) {}

    @Override
    public boolean isReadOnly(ELContext context, Object base, Object property) {
        return false;
    }

    @Override
    public @Nullable Class<?> getCommonPropertyType(ELContext context, Object base) {
        return null;
    }
}
