package io.muster;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.methods;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.muster.staffing.eligibility.Rule;
import io.muster.platform.Transactions;
import io.muster.platform.db.Entities;
import io.muster.platform.db.Sql;
import io.muster.staffing.signup.SignUpWriter;
import io.muster.staffing.signup.SignUpStore;
import jakarta.ejb.ConcurrencyManagement;
import jakarta.ejb.Singleton;
import jakarta.ejb.Startup;
import jakarta.persistence.Entity;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses MUSTER = new ClassFileImporter().importPath("target/classes");
    private static final String FEATURES =
            "lock outbox cache audit mail partner sms proof organization qualification eligibility account member job signup allocation planning pay settlement roster attendance notice webhook exchange";

    /** What each package may use besides {@code platform}. */
    private static final Map<String, String> MAY_USE = Map.ofEntries(
            Map.entry("platform", ""),
            Map.entry("launcher", ""),
            Map.entry("lock", ""),
            Map.entry("outbox", ""),
            Map.entry("cache", ""),
            Map.entry("audit", ""),
            Map.entry("mail", "outbox"),
            Map.entry("partner", "cache lock"),
            Map.entry("sms", "partner outbox"),
            Map.entry("proof", "sms mail outbox lock"),
            Map.entry("organization", "cache"),
            Map.entry("account", "organization proof sms cache mail outbox"),
            Map.entry("member", "eligibility qualification job account organization proof mail"),
            Map.entry("qualification", "organization cache"),
            Map.entry("job", "qualification organization cache audit"),
            Map.entry("eligibility", "job account organization"),
            Map.entry("signup", "eligibility member job account organization mail audit"),
            Map.entry("allocation", "signup eligibility member job account organization audit"),
            Map.entry("planning", "signup eligibility job organization audit lock"),
            Map.entry("pay", "signup job"),
            Map.entry("settlement", "signup member job account organization"),
            Map.entry("roster", "pay signup eligibility member job account organization audit"),
            Map.entry("attendance", "roster pay signup eligibility job account audit"),
            Map.entry(
                    "notice",
                    "settlement planning allocation signup eligibility member job account organization mail sms outbox"),
            Map.entry("webhook", "settlement allocation signup member job account organization partner outbox"),
            Map.entry(
                    "exchange",
                    "settlement planning allocation pay roster notice signup member qualification job account organization audit"),
            Map.entry("demo", "settlement allocation signup member qualification job account organization"),
            Map.entry("web", FEATURES + " demo"),
            Map.entry("api", FEATURES),
            Map.entry("front", "api web allocation job"));

    @Test
    void packagesUseOnlyThoseBelowThem() {
        for (JavaClass type : MUSTER) {
            assertThat(MAY_USE).containsKey(featureOf(type));
            var allowed = new HashSet<>(List.of(MAY_USE.get(featureOf(type)).split(" ")));
            allowed.addAll(List.of("platform", featureOf(type)));
            assertThat(type.getDirectDependenciesFromSelf())
                    .filteredOn(use -> use.getTargetClass().getPackageName().startsWith("io.muster."))
                    .allMatch(use -> allowed.contains(featureOf(use.getTargetClass())), "uses only " + allowed);
        }
    }

    @Test
    void noTwoPackagesUseEachOther() {
        slices().matching("io.muster.(**)").should().beFreeOfCycles().check(MUSTER);
    }

    @Test
    void noPackageGrowsIntoAHall() {
        assertThat(MUSTER.stream()
                        .filter(type ->
                                type.isTopLevelClass() && !type.getSimpleName().equals("package-info"))
                        .collect(Collectors.groupingBy(JavaClass::getPackageName, Collectors.counting())))
                .allSatisfy((name, classes) ->
                        assertThat(classes).as("classes in %s", name).isLessThanOrEqualTo(25));
    }

    @Test
    void onlyTheLedgerWritesSignUps() {
        methods()
                .that()
                .areDeclaredIn(SignUpStore.class)
                .and()
                .haveNameMatching("insert|replace")
                .should()
                .onlyBeCalled()
                .byClassesThat()
                .belongToAnyOf(SignUpWriter.class)
                .check(MUSTER);
    }

    @Test
    void rulesArePure() {
        noClasses()
                .that()
                .implement(Rule.class)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("jakarta..", "io.muster.platform.db", "io.muster.platform.redis")
                .check(MUSTER);
    }

    @Test
    void routesLeaveTheDatabaseToTheServices() {
        noClasses()
                .that()
                .resideInAnyPackage("io.muster.api..", "io.muster.web..", "io.muster.front")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("jakarta.persistence..", "java.sql..", "javax.sql..")
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(Sql.class, Entities.class, Transactions.class, SignUpWriter.class, SignUpStore.class)
                .check(MUSTER);
    }

    @Test
    void servicesKnowNothingOfHttp() {
        noClasses()
                .that()
                .resideOutsideOfPackages(
                        "io.muster.api..", "io.muster.web..", "io.muster.front", "io.muster.platform.http")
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
