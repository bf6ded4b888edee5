ALTER TABLE job ADD COLUMN needed INT;
ALTER TABLE job ADD COLUMN confirm_minutes INT;
ALTER TABLE job ADD COLUMN release_unconfirmed BOOLEAN DEFAULT FALSE NOT NULL;
ALTER TABLE job ADD COLUMN self_check_in BOOLEAN DEFAULT FALSE NOT NULL;
-- JSON, and the earliest time in it. Both are NULL for none.
ALTER TABLE job ADD COLUMN early_access TEXT;
ALTER TABLE job ADD COLUMN early_opens_at DATETIME(6);

ALTER TABLE sign_up ADD COLUMN confirmed_at DATETIME(6);
ALTER TABLE sign_up ADD COLUMN confirm_by DATETIME(6);
ALTER TABLE sign_up ADD COLUMN cancelled_late BOOLEAN DEFAULT FALSE NOT NULL;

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

-- Late arrivals are counted as Lapses does. Late cancellations count from here on.
ALTER TABLE work_total ADD COLUMN late INT DEFAULT 0 NOT NULL;
ALTER TABLE work_total ADD COLUMN cancelled_late INT DEFAULT 0 NOT NULL;
UPDATE work_total SET late = (
    SELECT COUNT(*) FROM sign_up s JOIN job j ON j.id = s.job_id
    WHERE s.worker_id = work_total.worker_id AND j.organization_id = work_total.organization_id AND s.status = 'FINISHED'
        AND CASE WHEN s.amount IS NULL OR s.currency IS NULL THEN '' ELSE s.currency END = work_total.currency
        AND s.created_at < j.starts_at AND s.checked_in_at > TIMESTAMPADD(MINUTE, 15, j.starts_at) AND s.checked_in_at < j.ends_at
        AND j.ends_at <= TIMESTAMPADD(DAY, 1, j.starts_at));
