package io.muster.api;

import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.domain.properties.HasAnnotations;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import jakarta.ws.rs.HttpMethod;
import jakarta.ws.rs.Path;
import java.util.List;
import java.util.stream.Collectors;

/** The JAX-RS routes, found in the compiled classes. */
final class Routes {
    private Routes() {}

    /** Such as {@code GET /jobs/{id}}. */
    static List<String> inTheCode() {
        return new ClassFileImporter()
                .importPath("target/classes").stream()
                        .flatMap(type -> type.getMethods().stream())
                        .filter(method ->
                                method.isMetaAnnotatedWith(HttpMethod.class) || method.isAnnotatedWith(Path.class))
                        .map(method -> verb(method) + " " + path(method.getOwner()) + path(method))
                        .toList();
    }

    private static String verb(JavaMethod method) {
        return method.getAnnotations().stream()
                .flatMap(annotation -> annotation.getRawType().tryGetAnnotationOfType(HttpMethod.class).stream())
                .map(HttpMethod::value)
                .collect(Collectors.joining());
    }

    private static String path(HasAnnotations<?> element) {
        return element.tryGetAnnotationOfType(Path.class)
                .map(Path::value)
                .orElse("")
                .replaceAll(":[^}]*}", "}");
    }
}
