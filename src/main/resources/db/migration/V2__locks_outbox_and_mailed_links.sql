-- One row, which the first node fills in.
CREATE TABLE installation (
    id              INT NOT NULL PRIMARY KEY,
    uuid            CHAR(36),
    key_check       CHAR(64),
    lock_kind       VARCHAR(16),
    housekeeping_at DATETIME(6)
) ${exact_text};
INSERT INTO installation (id) VALUES (1);

CREATE TABLE node (
    id         CHAR(36)     NOT NULL PRIMARY KEY,
    name       VARCHAR(300) NOT NULL,
    lock_kind  VARCHAR(16)  NOT NULL,
    started_at DATETIME(6)  NOT NULL,
    seen_at    DATETIME(6)  NOT NULL
) ${exact_text};

-- A release keeps the row: waiters that insert the same key deadlock when its holder deletes it.
CREATE TABLE cluster_lock (
    name          VARCHAR(200) NOT NULL PRIMARY KEY,
    owner_token   CHAR(36)     NOT NULL,
    holder        VARCHAR(300) NOT NULL,
    fencing_token BIGINT       NOT NULL,
    acquired_at   DATETIME(6)  NOT NULL,
    expires_at    DATETIME(6)  NOT NULL
) ${exact_text};

-- The highest fencing token that has written under each lock, whichever back end issued it.
CREATE TABLE lock_fence (
    name          VARCHAR(200) NOT NULL PRIMARY KEY,
    fencing_token BIGINT       NOT NULL,
    used_at       DATETIME(6)  NOT NULL
) ${exact_text};

CREATE TABLE outbox (
    id         BIGINT       NOT NULL AUTO_INCREMENT PRIMARY KEY,
    uuid       CHAR(36)     NOT NULL,
    kind       VARCHAR(32)  NOT NULL,
    recipient  VARCHAR(254) NOT NULL,
    subject    VARCHAR(500) NOT NULL,
    payload    MEDIUMTEXT,
    state      VARCHAR(16)  NOT NULL,
    attempts   INT          NOT NULL,
    claim      CHAR(36),
    due_at     DATETIME(6)  NOT NULL,
    last_error VARCHAR(500),
    created_at DATETIME(6)  NOT NULL,
    sent_at    DATETIME(6)
) ${exact_text};
CREATE INDEX outbox_due ON outbox (kind, state, due_at);
CREATE INDEX outbox_sent ON outbox (sent_at);

CREATE TABLE mail_cooldown (
    name    VARCHAR(200) NOT NULL PRIMARY KEY,
    ends_at DATETIME(6)  NOT NULL
) ${exact_text};

CREATE TABLE mailed_link (
    token_hash      CHAR(64)     NOT NULL PRIMARY KEY,
    purpose         VARCHAR(16)  NOT NULL,
    email           VARCHAR(254) NOT NULL,
    email_key       VARCHAR(512) NOT NULL,
    name            VARCHAR(200) NOT NULL,
    language        VARCHAR(16)  NOT NULL,
    organization_id BIGINT,
    expires_at      DATETIME(6)  NOT NULL
) ${exact_text};
CREATE INDEX mailed_link_address ON mailed_link (email_key);

CREATE TABLE invited_worker (
    organization_id BIGINT NOT NULL,
    account_id      BIGINT NOT NULL,
    PRIMARY KEY (organization_id, account_id),
    CONSTRAINT invited_worker_organization FOREIGN KEY (organization_id) REFERENCES organization (id),
    CONSTRAINT invited_worker_account FOREIGN KEY (account_id) REFERENCES account (id)
) ${exact_text};

ALTER TABLE account ADD COLUMN language VARCHAR(16) DEFAULT 'ENGLISH' NOT NULL;
