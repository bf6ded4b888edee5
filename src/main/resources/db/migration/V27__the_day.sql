ALTER TABLE job ADD COLUMN needed INT;
ALTER TABLE job ADD COLUMN confirm_minutes INT;
ALTER TABLE job ADD COLUMN release_unconfirmed BOOLEAN DEFAULT FALSE NOT NULL;
ALTER TABLE job ADD COLUMN self_check_in BOOLEAN DEFAULT FALSE NOT NULL;
-- JSON, and the earliest time in it. Both are NULL for none.
ALTER TABLE job ADD COLUMN early_access TEXT;
ALTER TABLE job ADD COLUMN early_opens_at DATETIME(6);

ALTER TABLE sign_up ADD COLUMN confirmed_at DATETIME(6);
ALTER TABLE sign_up ADD COLUMN confirm_by DATETIME(6);
ALTER TABLE sign_up ADD COLUMN release_at DATETIME(6);
-- What work_total has counted against it, if anything.
ALTER TABLE sign_up ADD COLUMN lapse VARCHAR(16);

ALTER TABLE punch ADD COLUMN distance_meters INT;

CREATE TABLE urgent_call (
    id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    job_id BIGINT NOT NULL,
    created_at DATETIME(6) NOT NULL,
    ended_at DATETIME(6),
    CONSTRAINT urgent_call_job FOREIGN KEY (job_id) REFERENCES job (id) ON DELETE CASCADE
) ${exact_text};
CREATE INDEX urgent_call_ends ON urgent_call (ended_at, job_id);

CREATE TABLE call_recipient (
    call_id BIGINT NOT NULL,
    account_id BIGINT NOT NULL,
    PRIMARY KEY (call_id, account_id),
    CONSTRAINT recipient_of_call FOREIGN KEY (call_id) REFERENCES urgent_call (id) ON DELETE CASCADE
) ${exact_text};
CREATE INDEX calls_of_account ON call_recipient (account_id);

-- These count from here on.
ALTER TABLE work_total ADD COLUMN late INT DEFAULT 0 NOT NULL;
ALTER TABLE work_total ADD COLUMN cancelled_late INT DEFAULT 0 NOT NULL;
