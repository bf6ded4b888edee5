package io.muster.platform.concurrent;

import jakarta.ejb.ConcurrencyManagement;
import jakarta.ejb.ConcurrencyManagementType;
import jakarta.ejb.Singleton;
import jakarta.ejb.TransactionAttribute;
import jakarta.ejb.TransactionAttributeType;

/**
 * Runs a background task as a call of its own. Payara keeps the entity manager for reads outside a transaction with the
 * call, and its managed threads would otherwise share that of the call which made them, also after it is closed.
 */
@Singleton
@ConcurrencyManagement(ConcurrencyManagementType.BEAN)
public class OwnInvocation {
    @TransactionAttribute(TransactionAttributeType.NOT_SUPPORTED)
    public void run(Runnable task) {
        task.run();
    }
}
