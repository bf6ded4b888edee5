-- NULL turns a rule off.
ALTER TABLE organization ADD COLUMN min_rest_minutes INT;
ALTER TABLE organization ADD COLUMN max_minutes_per_day INT;
ALTER TABLE organization ADD COLUMN max_minutes_per_week INT;
ALTER TABLE organization ADD COLUMN cancel_until_minutes INT;
ALTER TABLE organization ADD COLUMN no_show_limit INT;
ALTER TABLE organization ADD COLUMN no_show_days INT;
ALTER TABLE organization ADD COLUMN cancel_contact VARCHAR(200);

-- The rules are JSON.
CREATE TABLE rule_history (
    id              BIGINT        NOT NULL AUTO_INCREMENT PRIMARY KEY,
    organization_id BIGINT        NOT NULL,
    actor_id        BIGINT        NOT NULL,
    rules           VARCHAR(2000) NOT NULL,
    created_at      DATETIME(6)   NOT NULL
) ${exact_text};
CREATE INDEX history_of_rules ON rule_history (organization_id, id);

-- The qualifications' ids, with commas between them.
ALTER TABLE job ADD COLUMN requires VARCHAR(500) DEFAULT '' NOT NULL;
ALTER TABLE job ADD COLUMN min_age INT;
ALTER TABLE job ADD COLUMN visibility VARCHAR(16) DEFAULT 'PUBLIC' NOT NULL;
CREATE INDEX job_hidden ON job (visibility, starts_at);

-- The fingerprints of the objections that a coordinator has overridden, with commas between them.
ALTER TABLE sign_up ADD COLUMN overridden VARCHAR(200);

-- Days are ISO text, as a job's start_date is.
ALTER TABLE member ADD COLUMN blocked_until CHAR(10);
-- TRUE once a birth date was erased with a membership, so that leaving is no way to give another.
ALTER TABLE member ADD COLUMN birth_date_erased BOOLEAN DEFAULT FALSE NOT NULL;

CREATE TABLE qualification (
    id              BIGINT       NOT NULL AUTO_INCREMENT PRIMARY KEY,
    organization_id BIGINT       NOT NULL,
    name            VARCHAR(100) NOT NULL,
    CONSTRAINT qualification_organization FOREIGN KEY (organization_id) REFERENCES organization (id)
) ${exact_text};

CREATE TABLE qualification_grant (
    account_id       BIGINT NOT NULL,
    qualification_id BIGINT NOT NULL,
    valid_until      CHAR(10),
    PRIMARY KEY (account_id, qualification_id),
    CONSTRAINT grant_qualification FOREIGN KEY (qualification_id) REFERENCES qualification (id) ON DELETE CASCADE
) ${exact_text};
