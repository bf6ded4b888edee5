ALTER TABLE job ADD COLUMN external_id VARCHAR(200);
CREATE UNIQUE INDEX job_external_id ON job (external_id, organization_id);
ALTER TABLE member ADD COLUMN external_id VARCHAR(200);
CREATE UNIQUE INDEX member_external_id ON member (external_id, organization_id);

CREATE TABLE erased_member (
    organization_id BIGINT NOT NULL,
    key_hash CHAR(64) NOT NULL,
    PRIMARY KEY (organization_id, key_hash)
) ${exact_text};

ALTER TABLE access_token ADD COLUMN last_used_at DATETIME(6);

-- The events of one step, as a JSON list. A row gets its place in the feed only after it is committed.
CREATE TABLE change_batch (
    id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    organization_id BIGINT NOT NULL,
    place BIGINT,
    size INT NOT NULL,
    events MEDIUMTEXT NOT NULL,
    has_reason BOOLEAN NOT NULL,
    created_at DATETIME(6) NOT NULL
) ${exact_text};
CREATE INDEX change_batch_order ON change_batch (organization_id, place, id);
CREATE INDEX change_batch_reasons ON change_batch (has_reason, organization_id);
CREATE INDEX change_batch_age ON change_batch (created_at);

CREATE TABLE change_feed (
    organization_id BIGINT NOT NULL PRIMARY KEY,
    last_place BIGINT NOT NULL,
    pruned_to BIGINT NOT NULL
) ${exact_text};

-- The key is a hash of the issuer and the subject, which together can be longer than an index allows.
CREATE TABLE outside_identity (
    id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    identity_key CHAR(64) NOT NULL,
    account_id BIGINT NOT NULL,
    issuer VARCHAR(2000) NOT NULL,
    subject VARCHAR(255) NOT NULL,
    created_at DATETIME(6) NOT NULL,
    CONSTRAINT identity_once UNIQUE (identity_key),
    CONSTRAINT identity_account FOREIGN KEY (account_id) REFERENCES account (id)
) ${exact_text};

-- Where a login that came through the provider is also ended there. Encrypted, because it holds the ID token.
CREATE TABLE provider_login (
    token_id BIGINT NOT NULL PRIMARY KEY,
    logout_url TEXT NOT NULL,
    CONSTRAINT provider_login_token FOREIGN KEY (token_id) REFERENCES access_token (id) ON DELETE CASCADE
) ${exact_text};
