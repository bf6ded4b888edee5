package io.muster;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.muster.platform.Transactions;
import io.muster.platform.db.Sql;
import jakarta.ejb.ConcurrencyManagement;
import jakarta.ejb.Singleton;
import jakarta.ejb.Startup;
import jakarta.persistence.Entity;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses MUSTER = new ClassFileImporter().importPath("target/classes");

    /** What each package may use besides {@code platform}. Each names only earlier ones, so there is no cycle. */
    private static final Map<String, Set<String>> MAY_USE = Map.ofEntries(
            Map.entry("platform", Set.of()),
            Map.entry("launcher", Set.of()),
            Map.entry("lock", Set.of()),
            Map.entry("outbox", Set.of()),
            Map.entry("mail", Set.of("outbox")),
            Map.entry("cache", Set.of()),
            Map.entry("audit", Set.of()),
            Map.entry("account", Set.of("lock", "cache", "mail")),
            Map.entry("job", Set.of("account", "cache", "audit")),
            Map.entry("signup", Set.of("job", "account", "mail", "audit")),
            Map.entry("partner", Set.of("cache", "lock")),
            Map.entry("webhook", Set.of("account", "job", "signup", "partner", "outbox")),
            Map.entry("exchange", Set.of("job", "signup", "account", "audit")),
            Map.entry("demo", Set.of("account", "job", "signup")),
            Map.entry(
                    "web",
                    Set.of(
                            "lock",
                            "outbox",
                            "cache",
                            "audit",
                            "mail",
                            "account",
                            "job",
                            "signup",
                            "partner",
                            "webhook",
                            "exchange",
                            "demo")),
            Map.entry(
                    "api",
                    Set.of(
                            "lock",
                            "outbox",
                            "cache",
                            "audit",
                            "mail",
                            "account",
                            "job",
                            "signup",
                            "partner",
                            "webhook",
                            "exchange")));

    @Test
    void packagesUseOnlyThoseBelowThem() {
        for (JavaClass type : MUSTER) {
            assertThat(MAY_USE).containsKey(featureOf(type));
            var allowed = new HashSet<>(MAY_USE.get(featureOf(type)));
            allowed.addAll(List.of("platform", featureOf(type)));
            assertThat(type.getDirectDependenciesFromSelf())
                    .filteredOn(use -> use.getTargetClass().getPackageName().startsWith("io.muster."))
                    .allMatch(use -> allowed.contains(featureOf(use.getTargetClass())), "uses only " + allowed);
        }
    }

    @Test
    void routesLeaveTheDatabaseToTheServices() {
        noClasses()
                .that()
                .resideInAnyPackage("io.muster.api..", "io.muster.web..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("jakarta.persistence..", "java.sql..", "javax.sql..")
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(Sql.class, Transactions.class)
                .check(MUSTER);
    }

    @Test
    void servicesKnowNothingOfHttp() {
        noClasses()
                .that()
                .resideOutsideOfPackages("io.muster.api..", "io.muster.web..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("jakarta.ws.rs..", "jakarta.servlet..")
                .check(MUSTER);
    }

    @Test
    void nothingIsTiedToOneServer() {
        noClasses()
                .that()
                .doNotHaveSimpleName("ReadRetries")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "fish.payara..", "org.glassfish..", "org.jboss..", "org.wildfly..", "org.eclipse.persistence..")
                .check(MUSTER);
    }

    @Test
    void entitiesStayInTheirPackage() {
        classes()
                .that()
                .areAnnotatedWith(Entity.class)
                .should()
                .bePackagePrivate()
                .check(MUSTER);
    }

    @Test
    void noSingletonBeanSerialisesItsCallers() {
        classes()
                .that()
                .areAnnotatedWith(Singleton.class)
                .and()
                .areNotAnnotatedWith(Startup.class)
                .should()
                .beAnnotatedWith(ConcurrencyManagement.class)
                .check(MUSTER);
    }

    private static String featureOf(JavaClass type) {
        return type.getPackageName().replaceFirst("io\\.muster\\.(\\w+).*", "$1");
    }
}
