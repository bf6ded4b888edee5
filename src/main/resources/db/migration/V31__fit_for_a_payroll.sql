-- While the secret key is being changed, former_check names the key that rows may still be sealed with.
ALTER TABLE installation ADD COLUMN former_check CHAR(64);
ALTER TABLE installation ADD COLUMN key_changed_at DATETIME(6);
ALTER TABLE installation ADD COLUMN ticket_key CHAR(43);
ALTER TABLE installation ADD COLUMN backup_at DATETIME(6);
ALTER TABLE node ADD COLUMN version VARCHAR(40) DEFAULT '' NOT NULL;
-- That of its MUSTER_SECRET_KEY.
ALTER TABLE node ADD COLUMN key_check CHAR(64) DEFAULT '' NOT NULL;

-- The names, with commas between them. Without any, a token has the usual ones.
ALTER TABLE access_token ADD COLUMN rights VARCHAR(100);
ALTER TABLE access_token ADD COLUMN way VARCHAR(16);
ALTER TABLE access_token ADD COLUMN confirmed_at DATETIME(6);

ALTER TABLE account ADD COLUMN has_second_factor BOOLEAN DEFAULT FALSE NOT NULL;

CREATE TABLE second_factor (
    id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    account_id BIGINT NOT NULL,
    kind VARCHAR(20) NOT NULL,
    name VARCHAR(100) NOT NULL,
    -- Of a passkey's id, or of an app's secret.
    hash CHAR(64) NOT NULL,
    sealed TEXT NOT NULL,
    -- A passkey's count of signatures.
    signatures BIGINT NOT NULL,
    -- The time of the last code or challenge that was answered. No earlier one is taken.
    spent_until DATETIME(6) NOT NULL,
    failures INT NOT NULL,
    retry_at DATETIME(6),
    created_at DATETIME(6) NOT NULL,
    last_used_at DATETIME(6),
    version BIGINT NOT NULL,
    CONSTRAINT factor_once UNIQUE (hash),
    CONSTRAINT factor_of_account FOREIGN KEY (account_id) REFERENCES account (id)
) ${exact_text};

CREATE TABLE recovery_code (
    account_id BIGINT NOT NULL,
    hash CHAR(64) NOT NULL,
    PRIMARY KEY (account_id, hash)
) ${exact_text};

CREATE TABLE access_log (
    id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    organization_id BIGINT,
    created_at DATETIME(6) NOT NULL,
    actor_id BIGINT,
    token_id BIGINT,
    action VARCHAR(32) NOT NULL,
    subject_id BIGINT,
    detail VARCHAR(300) NOT NULL
) ${exact_text};
CREATE INDEX access_to_organization ON access_log (organization_id, id);
CREATE INDEX access_by_action ON access_log (action, organization_id, id);
CREATE INDEX access_by_actor ON access_log (actor_id, id);
CREATE INDEX access_to_subject ON access_log (subject_id, id);
CREATE INDEX access_by_age ON access_log (created_at);

ALTER TABLE organization ADD COLUMN needs_second_factor BOOLEAN DEFAULT FALSE NOT NULL;
ALTER TABLE organization ADD COLUMN needs_second_person BOOLEAN DEFAULT FALSE NOT NULL;

-- Set until a run with these details is paid. A run keeps what they said when it was made.
ALTER TABLE payout_details ADD COLUMN changed_by BIGINT;
ALTER TABLE payout_details ADD COLUMN changed_at DATETIME(6);
ALTER TABLE payout ADD COLUMN details_changed_by BIGINT;
ALTER TABLE payout ADD COLUMN details_changed_at DATETIME(6);

CREATE TABLE retention (
    organization_id BIGINT NOT NULL PRIMARY KEY,
    member_months INT,
    pay_months INT,
    -- The period for pay counts from then, which leaves time to take back a slip.
    pay_from DATETIME(6),
    closes_at DATETIME(6),
    for_good BOOLEAN NOT NULL,
    closing_begun BOOLEAN NOT NULL,
    due_at DATETIME(6) NOT NULL,
    version BIGINT NOT NULL,
    CONSTRAINT retention_of_organization FOREIGN KEY (organization_id) REFERENCES organization (id)
) ${exact_text};

-- Somebody who has been told that the organization will forget them.
CREATE TABLE farewell (
    id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    organization_id BIGINT NOT NULL,
    account_id BIGINT NOT NULL,
    reason VARCHAR(16) NOT NULL,
    told_at DATETIME(6) NOT NULL,
    due_at DATETIME(6) NOT NULL,
    stayed_at DATETIME(6),
    CONSTRAINT farewell_once UNIQUE (organization_id, account_id)
) ${exact_text};
CREATE INDEX farewells_of_account ON farewell (account_id);
