package io.muster.staffing.job;

import com.google.common.base.CaseFormat;
import io.muster.platform.json.Json;
import io.muster.platform.text.Paragraphs;
import io.muster.platform.text.SingleLine;
import io.muster.platform.text.Texts;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One field of {@link JobDraft}, for the code that treats all of them alike. The organization is not one. */
public final class JobField {
    /** How a value is typed into a form or a cell. It follows from the field's type and constraints. */
    public enum Kind {
        LINE,
        PARAGRAPHS,
        /** Text from a fixed list, such as a currency. */
        CODE,
        MOMENT,
        COUNT,
        AMOUNT,
        FLAG,
        /** Some of the organization's qualifications. */
        QUALIFICATIONS,
        /** One of the organization's teams. */
        TEAM,
        /** One of an enum's constants. */
        CHOICE,
        ALLOWANCES,
        OVERTIME,
        EARLY_ACCESS
    }

    private static final List<RecordComponent> COMPONENTS = List.of(JobDraft.class.getRecordComponents());
    private static final Constructor<?> CONSTRUCTOR = JobDraft.class.getConstructors()[0];
    private static final List<JobField> STORED =
            COMPONENTS.stream().skip(1).map(JobField::new).toList();
    private static final List<JobField> ALL =
            STORED.stream().filter(field -> !field.name().equals("clientId")).toList();

    private final RecordComponent component;
    private final Kind kind;

    private JobField(RecordComponent component) {
        this.component = component;
        kind = kindOf(component);
    }

    /** Those that people type. They give a client by its name. */
    public static List<JobField> all() {
        return ALL;
    }

    /** With the client's id. */
    static List<JobField> stored() {
        return STORED;
    }

    public String name() {
        return component.getName();
    }

    public Kind kind() {
        return kind;
    }

    public boolean required() {
        return !component.getAnnotatedType().isAnnotationPresent(Nullable.class);
    }

    public @Nullable Object valueIn(JobDraft draft) {
        return reflect(() -> component.getAccessor().invoke(draft));
    }

    /** Whether it changes when the job is moved to another day. */
    public boolean holdsTimes() {
        return kind == Kind.MOMENT || kind == Kind.EARLY_ACCESS;
    }

    /** Of a choice, as the API spells them. */
    public List<String> options() {
        return kind == Kind.CHOICE
                ? Stream.of(component.getType().getEnumConstants())
                        .map(constant -> Texts.slug((Enum<?>) constant))
                        .toList()
                : List.of();
    }

    /** As its column holds it. */
    @Nullable
    Object storedIn(JobDraft draft) {
        return kind == Kind.QUALIFICATIONS
                ? draft.requiresAsText()
                : valueIn(draft) instanceof List<?> items ? Json.writeList(items) : valueIn(draft);
    }

    /** In the {@code job} table. */
    String column() {
        return CaseFormat.LOWER_CAMEL.to(CaseFormat.LOWER_UNDERSCORE, name());
    }

    static JobDraft draftOf(long organizationId, Map<String, ?> values) {
        Object[] arguments = Stream.concat(
                        Stream.of(organizationId), STORED.stream().map(field -> values.get(field.name())))
                .toArray();
        return (JobDraft) reflect(() -> CONSTRUCTOR.newInstance(arguments));
    }

    private static Kind kindOf(RecordComponent component) {
        AnnotatedElement declared = reflect(() -> JobDraft.class.getDeclaredField(component.getName()));
        return switch (component.getType().getSimpleName()) {
            case "String" ->
                declared.isAnnotationPresent(SingleLine.class)
                        ? Kind.LINE
                        : declared.isAnnotationPresent(Paragraphs.class) ? Kind.PARAGRAPHS : Kind.CODE;
            case "Instant" -> Kind.MOMENT;
            case "Integer" -> Kind.COUNT;
            case "Long" -> Kind.TEAM;
            case "BigDecimal" -> Kind.AMOUNT;
            case "Boolean" -> Kind.FLAG;
            case "List" ->
                component.getName().equals("requires")
                        ? Kind.QUALIFICATIONS
                        : Kind.valueOf(CaseFormat.LOWER_CAMEL.to(CaseFormat.UPPER_UNDERSCORE, component.getName()));
            case "Visibility", "PaidTime" -> Kind.CHOICE;
            default -> throw new IllegalStateException("The job field " + component + " needs a new Kind");
        };
    }

    private interface Reflection<T> {
        T run() throws ReflectiveOperationException;
    }

    private static <T> T reflect(Reflection<T> call) {
        try {
            return call.run();
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError("JobDraft is not a plain public record", impossible);
        }
    }
}
