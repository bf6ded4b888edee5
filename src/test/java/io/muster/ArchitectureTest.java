package io.muster;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.methods;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.muster.platform.Transactions;
import io.muster.platform.db.Entities;
import io.muster.platform.db.Sql;
import io.muster.staffing.eligibility.Rule;
import io.muster.staffing.signup.SignUpStore;
import io.muster.staffing.signup.SignUpWriter;
import jakarta.ejb.ConcurrencyManagement;
import jakarta.ejb.Singleton;
import jakarta.ejb.Startup;
import jakarta.persistence.Entity;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses MUSTER = new ClassFileImporter().importPath("target/classes");
    /** From the ground up. A wing uses only those before it. */
    private static final List<String> WINGS = List.of(
            "platform",
            "lock",
            "cache",
            "delivery",
            "people",
            "staffing",
            "money",
            "attendance",
            "notification",
            "files",
            "demo",
            "web",
            "api",
            "front",
            "launcher");

    @Test
    void aWingUsesOnlyThoseBelowIt() {
        for (JavaClass type : MUSTER) {
            assertThat(WINGS).contains(wingOf(type));
            List<String> allowed = WINGS.subList(0, WINGS.indexOf(wingOf(type)) + 1);
            assertThat(type.getDirectDependenciesFromSelf())
                    .filteredOn(use -> use.getTargetClass().getPackageName().startsWith("io.muster."))
                    .allMatch(use -> allowed.contains(wingOf(use.getTargetClass())), "uses only " + allowed);
        }
    }

    @Test
    void theApiAndThePagesKnowNothingOfEachOther() {
        noClasses()
                .that()
                .resideInAPackage("io.muster.api..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("io.muster.web..")
                .check(MUSTER);
    }

    @Test
    void theLauncherNeedsNoServer() {
        noClasses()
                .that()
                .resideInAPackage("io.muster.launcher")
                .should()
                .dependOnClassesThat(resideInAPackage("io.muster..")
                        .and(resideOutsideOfPackages("io.muster.launcher", "io.muster.platform..")))
                .check(MUSTER);
    }

    @Test
    void noTwoPackagesUseEachOther() {
        slices().matching("io.muster.(**)").should().beFreeOfCycles().check(MUSTER);
    }

    @Test
    void onlyOneClassWritesSignUps() {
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

    private static String wingOf(JavaClass type) {
        return type.getPackageName().replaceFirst("io\\.muster\\.(\\w+).*", "$1");
    }
}
