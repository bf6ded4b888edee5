-- Allowances and overtime are JSON, or NULL for none.
ALTER TABLE job ADD COLUMN shift_rate DECIMAL(13, 4);
ALTER TABLE job ADD COLUMN piece_rate DECIMAL(13, 4);
ALTER TABLE job ADD COLUMN piece_unit VARCHAR(50);
ALTER TABLE job ADD COLUMN allowances VARCHAR(4000);
ALTER TABLE job ADD COLUMN break_minutes INT;
ALTER TABLE job ADD COLUMN paid_time VARCHAR(16) DEFAULT 'ACTUAL' NOT NULL;
ALTER TABLE job ADD COLUMN rounding_minutes INT;
ALTER TABLE job ADD COLUMN overtime VARCHAR(500);
ALTER TABLE job ADD COLUMN client VARCHAR(200);
ALTER TABLE job ADD COLUMN billing_rate DECIMAL(13, 4);

-- JSON. Both are NULL where the hourly rate says it all.
ALTER TABLE sign_up ADD COLUMN pay_terms TEXT;
ALTER TABLE sign_up ADD COLUMN pay_items TEXT;
ALTER TABLE sign_up ADD COLUMN pieces INT;

-- No foreign keys below: they would lock jobs, accounts and sign-ups out of the lock order.
-- The row is the lock of an organization's pay runs. The payer is encrypted JSON.
CREATE TABLE pay_book (
    organization_id BIGINT NOT NULL PRIMARY KEY,
    payer           VARCHAR(2000)
) ${exact_text};

CREATE TABLE pay_run (
    id              BIGINT         NOT NULL AUTO_INCREMENT PRIMARY KEY,
    organization_id BIGINT         NOT NULL,
    status          VARCHAR(8)     NOT NULL,
    currency        CHAR(3)        NOT NULL,
    first_day       CHAR(10)       NOT NULL,
    last_day        CHAR(10)       NOT NULL,
    total           DECIMAL(30, 4) NOT NULL,
    paid_elsewhere  BOOLEAN        NOT NULL,
    left_out        MEDIUMTEXT     NOT NULL,
    created_by      BIGINT         NOT NULL,
    created_at      DATETIME(6)    NOT NULL,
    closed_by       BIGINT,
    closed_at       DATETIME(6)
) ${exact_text};
CREATE INDEX runs_of_organization ON pay_run (organization_id, id);

-- What a run owes one worker, and their payout details of that moment, still encrypted.
CREATE TABLE payout (
    run_id    BIGINT         NOT NULL,
    worker_id BIGINT         NOT NULL,
    amount    DECIMAL(30, 4) NOT NULL,
    details   VARCHAR(3000),
    PRIMARY KEY (run_id, worker_id)
) ${exact_text};
CREATE INDEX payouts_of_worker ON payout (worker_id, run_id);

-- "live" is 1, or NULL once the run is void, so the two keys keep each line in at most one live run. A shift's later differences count up its revision.
CREATE TABLE pay_line (
    id            BIGINT         NOT NULL AUTO_INCREMENT PRIMARY KEY,
    run_id        BIGINT         NOT NULL,
    worker_id     BIGINT         NOT NULL,
    kind          VARCHAR(16)    NOT NULL,
    sign_up_id    BIGINT,
    adjustment_id BIGINT,
    currency      CHAR(3)        NOT NULL,
    revision      INT            NOT NULL,
    live          INT,
    work_day      CHAR(10)       NOT NULL,
    label         VARCHAR(200)   NOT NULL,
    paid_minutes  BIGINT,
    items         TEXT,
    amount        DECIMAL(24, 4) NOT NULL,
    CONSTRAINT shift_paid_once UNIQUE (sign_up_id, currency, revision, live),
    CONSTRAINT adjustment_paid_once UNIQUE (adjustment_id, live)
) ${exact_text};
CREATE INDEX lines_of_run ON pay_line (run_id, live);
CREATE INDEX lines_of_worker ON pay_line (worker_id, run_id);

-- Shifts that changed after they were finished, which every run looks at for a difference.
CREATE TABLE revised_shift (
    sign_up_id      BIGINT NOT NULL PRIMARY KEY,
    organization_id BIGINT NOT NULL
) ${exact_text};
CREATE INDEX revised_of_organization ON revised_shift (organization_id);

-- Shifts that a run had to leave out, which the next ones take whatever their period. The run is 0 if none came about.
CREATE TABLE carried_shift (
    organization_id BIGINT NOT NULL,
    sign_up_id      BIGINT NOT NULL,
    run_id          BIGINT NOT NULL,
    PRIMARY KEY (organization_id, run_id, sign_up_id)
) ${exact_text};
CREATE INDEX carried_by_shift ON carried_shift (sign_up_id);

-- The amount is negative for a deduction and an advance.
CREATE TABLE adjustment (
    id              BIGINT         NOT NULL AUTO_INCREMENT PRIMARY KEY,
    organization_id BIGINT         NOT NULL,
    worker_id       BIGINT         NOT NULL,
    kind            VARCHAR(16)    NOT NULL,
    amount          DECIMAL(13, 4) NOT NULL,
    currency        CHAR(3)        NOT NULL,
    label           VARCHAR(200)   NOT NULL,
    created_by      BIGINT         NOT NULL,
    created_at      DATETIME(6)    NOT NULL,
    withdrawn_by    BIGINT
) ${exact_text};
CREATE INDEX adjustments_of_organization ON adjustment (organization_id, id);
CREATE INDEX adjustments_of_worker ON adjustment (worker_id);

-- Encrypted JSON.
CREATE TABLE payout_details (
    account_id      BIGINT        NOT NULL,
    organization_id BIGINT        NOT NULL,
    sealed          VARCHAR(3000) NOT NULL,
    PRIMARY KEY (account_id, organization_id)
) ${exact_text};
