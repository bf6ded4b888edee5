package io.muster.people.privacy;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.google.common.collect.ImmutableSortedMap;
import io.muster.people.access.AccessAction;
import io.muster.people.access.AccessLog;
import io.muster.people.account.Anonymisation;
import io.muster.platform.Caller;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.concurrent.Workloads;
import io.muster.platform.json.Json;
import io.muster.platform.privacy.DataExport;
import io.muster.platform.privacy.Erasure;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import java.util.Comparator;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import tools.jackson.databind.JsonNode;

/** A person's copy of their data, and its erasure. The rooms do the work: each observes {@link DataExport} and {@link Erasure}. */
@ApplicationScoped
public class PersonalData {
    /** The fields of every room's part. */
    public record AccountData(
            @JsonAnyGetter @Schema(hidden = true) Map<String, JsonNode> fields) {}

    @Inject
    AccessLog log;

    @Inject
    Anonymisation anonymisation;

    @Inject
    Workloads workloads;

    @Inject
    Event<DataExport> exports;

    @Inject
    Event<Erasure.Withdrawal> withdrawals;

    public AccountData export(Caller caller, long id) {
        caller.requireSelfOrAdministrator(id);
        return workloads.run(Workload.EXPORTS, () -> {
            var export = new DataExport(caller, id);
            exports.fire(export);
            log.add(caller, null, AccessAction.EXPORT, id, "account");
            // Fails if two rooms name a field alike.
            return new AccountData(export.parts().stream()
                    .flatMap(part -> Json.tree((Record) part).propertyStream())
                    .collect(ImmutableSortedMap.toImmutableSortedMap(
                            Comparator.naturalOrder(), Map.Entry::getKey, Map.Entry::getValue)));
        });
    }

    public void anonymise(Caller caller, long id, Anonymisation.AddressCheck input) {
        anonymisation.check(caller, id, input);
        // Before, so that a crash leaves an account that can ask again; and after, for a sign-up that came in between.
        withdrawals.fire(new Erasure.Withdrawal(caller, id));
        anonymisation.anonymise(caller, id, input);
        withdrawals.fire(new Erasure.Withdrawal(caller, id));
    }
}
