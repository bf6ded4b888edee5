-- A sign-up carries its job's times, so that a worker's shifts of a few days are found without reading all the others.
ALTER TABLE sign_up ADD COLUMN job_starts_at DATETIME(6);
ALTER TABLE sign_up ADD COLUMN job_ends_at DATETIME(6);
UPDATE sign_up SET
    job_starts_at = (SELECT j.starts_at FROM job j WHERE j.id = sign_up.job_id),
    job_ends_at = (SELECT j.ends_at FROM job j WHERE j.id = sign_up.job_id);
ALTER TABLE sign_up MODIFY COLUMN job_starts_at DATETIME(6) NOT NULL;
ALTER TABLE sign_up MODIFY COLUMN job_ends_at DATETIME(6) NOT NULL;
-- MySQL drops the index that it made for the foreign key as soon as another begins with the worker.
CREATE INDEX sign_ups_of_worker ON sign_up (worker_id, id);
CREATE INDEX sign_up_times ON sign_up (worker_id, job_ends_at, job_starts_at, finished_at);
CREATE INDEX sign_up_reviews ON sign_up (needs_review, job_id);

CREATE INDEX job_by_end ON job (ends_at, starts_at);
CREATE INDEX job_ends_of_organization ON job (organization_id, ends_at, starts_at);
CREATE INDEX jobs_of_organization ON job (organization_id, id);

ALTER TABLE hand_over ADD COLUMN organization_id BIGINT DEFAULT 0 NOT NULL;
UPDATE hand_over SET organization_id = COALESCE((SELECT j.organization_id FROM job j WHERE j.id = hand_over.job_id), 0);
CREATE INDEX hand_overs_of_organization ON hand_over (organization_id, id);

-- The sums of a worker's finished shifts and no-shows. The currency is empty for those without an amount.
CREATE TABLE work_total (
    worker_id       BIGINT         NOT NULL,
    organization_id BIGINT         NOT NULL,
    currency        VARCHAR(3)     NOT NULL,
    shifts          INT            NOT NULL,
    no_shows        INT            NOT NULL,
    paid_minutes    BIGINT         NOT NULL,
    amount          DECIMAL(30, 4) NOT NULL,
    PRIMARY KEY (worker_id, organization_id, currency)
) ${exact_text};
INSERT INTO work_total (worker_id, organization_id, currency, shifts, no_shows, paid_minutes, amount)
SELECT worker_id, organization_id, currency, SUM(shifts), SUM(1 - shifts), SUM(paid_minutes), SUM(amount)
FROM (SELECT s.worker_id, j.organization_id,
        CASE WHEN s.amount IS NULL OR s.currency IS NULL THEN '' ELSE s.currency END AS currency,
        CASE WHEN s.status = 'FINISHED' THEN 1 ELSE 0 END AS shifts,
        COALESCE(s.paid_minutes, 0) AS paid_minutes, COALESCE(s.amount, 0) AS amount
    FROM sign_up s JOIN job j ON j.id = s.job_id WHERE s.status IN ('FINISHED', 'NO_SHOW')) worked
GROUP BY worker_id, organization_id, currency;

-- The database stamps these rows itself, so the checks of the invariants see every insert and update, whoever made it.
ALTER TABLE job ADD COLUMN changed_at DATETIME(6) DEFAULT CURRENT_TIMESTAMP(6) ON UPDATE CURRENT_TIMESTAMP(6) NOT NULL;
ALTER TABLE sign_up ADD COLUMN changed_at DATETIME(6) DEFAULT CURRENT_TIMESTAMP(6) ON UPDATE CURRENT_TIMESTAMP(6) NOT NULL;
ALTER TABLE adjustment ADD COLUMN changed_at DATETIME(6) DEFAULT CURRENT_TIMESTAMP(6) ON UPDATE CURRENT_TIMESTAMP(6) NOT NULL;
ALTER TABLE pay_run ADD COLUMN changed_at DATETIME(6) DEFAULT CURRENT_TIMESTAMP(6) ON UPDATE CURRENT_TIMESTAMP(6) NOT NULL;
ALTER TABLE payout ADD COLUMN changed_at DATETIME(6) DEFAULT CURRENT_TIMESTAMP(6) ON UPDATE CURRENT_TIMESTAMP(6) NOT NULL;
ALTER TABLE pay_line ADD COLUMN changed_at DATETIME(6) DEFAULT CURRENT_TIMESTAMP(6) ON UPDATE CURRENT_TIMESTAMP(6) NOT NULL;
CREATE INDEX job_changes ON job (changed_at);
CREATE INDEX sign_up_changes ON sign_up (changed_at);
CREATE INDEX adjustment_changes ON adjustment (changed_at);
CREATE INDEX pay_run_changes ON pay_run (changed_at);
CREATE INDEX payout_changes ON payout (changed_at);
CREATE INDEX pay_line_changes ON pay_line (changed_at);

-- Up to when each check has seen every change, and the ids that it found wrong, with commas between them.
CREATE TABLE last_check (
    name    VARCHAR(32) NOT NULL PRIMARY KEY,
    seen_to DATETIME(6) NOT NULL,
    wrong   MEDIUMTEXT  NOT NULL
) ${exact_text};
