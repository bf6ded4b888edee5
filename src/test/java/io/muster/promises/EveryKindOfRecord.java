package io.muster.promises;

/**
 * Fills an empty installation through its API, one subject after another. A change that stores something new adds an
 * example to a subject, or a subject here.
 */
final class EveryKindOfRecord {
    private EveryKindOfRecord() {}

    /** The first mail and the last webhook delivery are looked for by their position, so shifts and partners keep theirs. */
    static void store(Recorder recorder) {
        var shifts = new ShiftRecords(recorder);
        shifts.store();
        new AccountRecords(recorder, shifts.employer, shifts.workers).store();
        new MemberRecords(recorder).store();
        new RuleRecords(recorder).store();
        new PlanRecords(recorder).store();
        new SyncRecords(recorder).store();
        new BallotRecords(recorder).store();
        new CrewRecords(recorder).store();
        new HandOverRecords(recorder).store();
        new PayRecords(recorder).store();
        new NoticeRecords(recorder).store();
        new SingleSignOnRecords(recorder).store();
        new PhoneRecords(recorder).store();
        new CrashRecords(recorder).store();
        new PartnerRecords(recorder, shifts.employer).store();
        recorder.ask(shifts.workers.get(0), "/jobs?limit=500", "/organizations");
        recorder.ask(
                recorder.admin, "/accounts?limit=500", "/mails?limit=500", "/mails/1", "/places-check", "/pay-check");
    }

    /** Changes the stored records of each subject. It runs on every recording from release 2 on. */
    static void goOnWorking(Reopened data) {
        ShiftRecords.goOnWorking(data);
        AccountRecords.goOnWorking(data);
        MemberRecords.goOnWorking(data);
        RuleRecords.goOnWorking(data);
        PlanRecords.goOnWorking(data);
        SyncRecords.goOnWorking(data);
        BallotRecords.goOnWorking(data);
        CrewRecords.goOnWorking(data);
        HandOverRecords.goOnWorking(data);
        PayRecords.goOnWorking(data);
        NoticeRecords.goOnWorking(data);
        SingleSignOnRecords.goOnWorking(data);
        PhoneRecords.goOnWorking(data);
        CrashRecords.goOnWorking(data);
        PartnerRecords.goOnWorking(data);
    }
}
