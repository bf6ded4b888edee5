package io.muster.front;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.muster.platform.Right;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.concurrent.Workloads;
import io.muster.platform.http.Lane;
import io.muster.web.admin.AdminView;
import jakarta.servlet.annotation.WebServlet;
import jakarta.ws.rs.HttpMethod;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RouteTableTest {
    private static final JavaClasses MUSTER = new ClassFileImporter().importPath("target/classes");
    private static final List<Class<?>> CLASSES = MUSTER.stream()
            .filter(type -> type.getName().matches("io\\.muster\\.(api|web)\\..*"))
            .<Class<?>>map(JavaClass::reflect)
            .toList();
    private static final RouteTable ROUTES = new RouteTable(CLASSES);

    @ParameterizedTest
    @CsvSource({
        "POST, /api/v1/tokens, , PASSWORDS",
        "POST, /api/v1/tokens/, , PASSWORDS",
        "POST, /api/v1/invitations/confirm, , PASSWORDS",
        "POST, /login, next=/me, PASSWORDS",
        "GET, /login, , ",
        "POST, /account, password, PASSWORDS",
        "POST, /account, export, EXPORTS",
        "POST, /account, , ",
        "POST, /api/v1/organizations/1/job-imports, dryRun=true, IMPORTS",
        "POST, /admin/import.xhtml, , IMPORTS",
        "GET, /api/v1/organizations/1/pay.xlsx, , EXPORTS",
        "GET, /api/v1/jobs/1/roster.csv, , EXPORTS",
        "GET, /api/v1/accounts/1/export, , EXPORTS",
        "POST, /admin/message, , MESSAGES",
        "GET, /api/v1/credentials/pay/token, , PARTNERS",
        "POST, /api/v1/jobs/1/sign-ups, , ",
        "POST, /jobs/1, , ",
        "GET, /health/ready, , ",
        "POST, /api/v1/accounts, , PASSWORDS",
        "POST, /api/v1/me/password, , PASSWORDS",
        "POST, /api/v1/me/contacts, , PASSWORDS",
        "POST, /api/v1/phone-codes/confirm, , PASSWORDS",
        "POST, /reset-password, , PASSWORDS",
        "POST, /register, , PASSWORDS",
        "POST, /invitation, , PASSWORDS",
        "POST, /confirm-address, , PASSWORDS",
        "POST, /join-link, , PASSWORDS",
        "POST, /login-link, , PASSWORDS",
        "POST, /code, , PASSWORDS",
        "POST, /contacts, , PASSWORDS",
        "POST, /logout, , ",
        "GET, /admin/download, job=1, EXPORTS",
        "GET, /api/v1/pay-runs/1/sepa.xml, , EXPORTS",
        "POST, /api/v1/organizations/1/pay-runs, , PAY_RUNS",
        "GET, /api/v1/organizations/1/pay-runs, , ",
        "POST, /api/v1/pay-runs/1/void, , PAY_RUNS",
        "POST, /admin/pay-run, , PAY_RUNS",
        "POST, /admin/pay-runs, , PAY_RUNS",
        "POST, /api/v1/jobs/1/messages, , MESSAGES",
        "POST, /api/v1/organizations/1/plan/invite, , MESSAGES",
        "POST, /admin/gaps, , MESSAGES",
        "POST, /admin/plan, , MESSAGES",
        "GET, /admin/plan, , REPORTS",
        "GET, /admin/questions, ,"
    })
    void eachRouteHasItsLane(String method, String path, String query, Workload lane) {
        assertThat(ROUTES.limitsOf(method, path, query).workload()).isEqualTo(lane);
    }

    @ParameterizedTest
    @CsvSource({
        "GET, /api/v1/credentials/pay/token, pay",
        "POST, /api/v1/credentials/crm/refresh, crm",
        "GET, /sso, /sso",
        "POST, /sso, /sso",
        "GET, /sso/callback, /sso"
    })
    void eachPartnerHasALaneOfItsOwn(String method, String path, String name) {
        assertThat(ROUTES.limitsOf(method, path, null)).isEqualTo(new RequestLimits(Workload.PARTNERS, name, 1 << 20));
    }

    @ParameterizedTest
    @CsvSource({
        "POST, /api/v1/organizations/1/job-imports, 10",
        "POST, /api/v1/organizations/1/member-imports, 10",
        "POST, /admin/import, 11",
        "POST, /admin/member-import.xhtml, 11",
        "GET, /admin/import, 1",
        "POST, /api/v1/tokens, 1",
        "POST, /nowhere, 1"
    })
    void onlyAnImportMayBeLarge(String method, String path, int megabytes) {
        assertThat(ROUTES.limitsOf(method, path, null).largestBody()).isEqualTo(megabytes << 20);
    }

    @ParameterizedTest
    @CsvSource({
        "/admin/door, DOOR",
        "/admin/doors.xhtml, DOOR",
        "/admin/passage, DOOR",
        "/admin/door-lists, READ",
        "/admin/download, READ",
        "/admin/nowhere, ORGANIZE",
        "/admin/system/mail, ADMINISTER"
    })
    void eachAdminPageHasItsRight(String path, Right right) {
        assertThat(ROUTES.rightFor(path)).isEqualTo(right);
    }

    @Test
    void everyAdminViewIsDeclaredOnce() throws IOException {
        Path root = Path.of("src/main/webapp");
        try (Stream<Path> files = Files.walk(root)) {
            assertThat(CLASSES.stream()
                            .flatMap(type -> Stream.ofNullable(type.getAnnotation(AdminView.class)))
                            .flatMap(views -> Stream.of(views.value()))
                            .map(path -> path + ".xhtml"))
                    .isNotEmpty()
                    .containsExactlyInAnyOrderElementsOf(files.map(file -> "/" + root.relativize(file))
                            .filter(path -> path.startsWith("/admin") && path.endsWith(".xhtml"))
                            .toList());
        }
    }

    /** Without a lane of its own, it would wait for the workload on one of the server's threads. */
    @Test
    void aRouteOrPageThatReachesAWorkloadDeclaresALane() {
        assertThat(callersOf(MUSTER.get(Workloads.class).getMethods().stream()
                        .filter(method -> method.getName().equals("run"))
                        .findAny()
                        .orElseThrow()))
                .filteredOn(code -> code.isMetaAnnotatedWith(HttpMethod.class) || isPage(code.getOwner()))
                .isNotEmpty()
                .filteredOn(code -> !code.isAnnotatedWith(Lane.class)
                        && code.getOwner().reflect().getAnnotationsByType(Lane.class).length == 0)
                .extracting(code -> code.getOwner().getSimpleName())
                // Only administrators open these, too few to use up the threads.
                .isSubsetOf("AccountsPage", "CredentialsPage");
    }

    private static boolean isPage(JavaClass type) {
        return type.isAnnotatedWith(WebServlet.class) || type.isAnnotatedWith(AdminView.class);
    }

    /** Directly or through others. Calls through an interface or an event are not followed. */
    private static Set<JavaCodeUnit> callersOf(JavaCodeUnit target) {
        var callers = new HashSet<JavaCodeUnit>();
        var open = new ArrayDeque<>(List.of(target));
        while (!open.isEmpty()) {
            open.pop().getAccessesToSelf().forEach(access -> {
                if (callers.add(access.getOrigin())) {
                    open.add(access.getOrigin());
                }
            });
        }
        return callers;
    }
}
