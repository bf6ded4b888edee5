-- An organization from before keeps every feature.
ALTER TABLE organization ADD COLUMN kind VARCHAR(10) DEFAULT 'AGENCY' NOT NULL;
ALTER TABLE organization ADD COLUMN features VARCHAR(100) DEFAULT 'PAY,CLIENTS,TEAMS,RULES,PERKS' NOT NULL;
ALTER TABLE organization ADD COLUMN currency CHAR(3);
ALTER TABLE organization ADD COLUMN auto_admit BOOLEAN DEFAULT FALSE NOT NULL;
ALTER TABLE organization ADD COLUMN intro TEXT;
ALTER TABLE organization ADD COLUMN colour CHAR(7);
ALTER TABLE organization ADD COLUMN imprint TEXT;
ALTER TABLE organization ADD COLUMN privacy_notice MEDIUMTEXT;
ALTER TABLE organization ADD COLUMN show_names BOOLEAN DEFAULT FALSE NOT NULL;
ALTER TABLE organization ADD COLUMN open_joining BOOLEAN DEFAULT FALSE NOT NULL;
ALTER TABLE organization ADD COLUMN logo_digest CHAR(12);

CREATE TABLE logo (
    organization_id BIGINT NOT NULL PRIMARY KEY,
    png MEDIUMBLOB NOT NULL,
    CONSTRAINT logo_of_organization FOREIGN KEY (organization_id) REFERENCES organization (id)
) ${exact_text};

-- The installation's one VAPID key pair.
CREATE TABLE push_key (
    id INT NOT NULL PRIMARY KEY,
    sealed VARCHAR(1000) NOT NULL
) ${exact_text};

-- It ends when the login that made it is revoked.
CREATE TABLE push_subscription (
    token_id BIGINT NOT NULL PRIMARY KEY,
    account_id BIGINT NOT NULL,
    service VARCHAR(255) NOT NULL,
    endpoint_hash CHAR(64) NOT NULL,
    sealed TEXT NOT NULL,
    created_at DATETIME(6) NOT NULL,
    CONSTRAINT subscription_of_login FOREIGN KEY (token_id) REFERENCES access_token (id) ON DELETE CASCADE
) ${exact_text};
CREATE INDEX subscriptions_of_account ON push_subscription (account_id);
CREATE INDEX subscriptions_by_endpoint ON push_subscription (endpoint_hash);

CREATE TABLE alert (
    account_id BIGINT NOT NULL,
    organization_id BIGINT NOT NULL,
    -- As JSON.
    wishes MEDIUMTEXT NOT NULL,
    PRIMARY KEY (account_id, organization_id)
) ${exact_text};
CREATE INDEX alerts_of_organization ON alert (organization_id);

-- A job that has yet to be announced to some or all. Without due_at it is closed.
CREATE TABLE unannounced_job (
    job_id BIGINT NOT NULL PRIMARY KEY,
    organization_id BIGINT NOT NULL,
    due_at DATETIME(6),
    -- The ids of the accounts that have heard of it by their early access, as JSON.
    told MEDIUMTEXT,
    CONSTRAINT unannounced_of_job FOREIGN KEY (job_id) REFERENCES job (id) ON DELETE CASCADE
) ${exact_text};
CREATE INDEX unannounced_by_time ON unannounced_job (due_at);
CREATE INDEX unannounced_of_organization ON unannounced_job (organization_id, due_at);
INSERT INTO unannounced_job (job_id, organization_id, due_at)
SELECT id, organization_id, COALESCE(early_opens_at, opens_at) FROM job WHERE cancelled = FALSE AND opens_at > CURRENT_TIMESTAMP(6);
