ALTER TABLE sign_up ADD COLUMN offer_expires_at DATETIME(6);
ALTER TABLE sign_up ADD COLUMN reminded BOOLEAN DEFAULT FALSE NOT NULL;
ALTER TABLE sign_up ADD COLUMN break_minutes INT;
ALTER TABLE sign_up ADD COLUMN paid_minutes BIGINT;
ALTER TABLE sign_up ADD COLUMN hourly_rate DECIMAL(13, 4);
ALTER TABLE sign_up ADD COLUMN currency CHAR(3);
ALTER TABLE sign_up ADD COLUMN amount DECIMAL(24, 4);
ALTER TABLE sign_up ADD COLUMN needs_review BOOLEAN DEFAULT FALSE NOT NULL;
CREATE INDEX sign_up_by_status ON sign_up (status, job_id, id);
CREATE INDEX sign_up_offers ON sign_up (offer_expires_at);

-- Identifies the row of a file that a job came from, so that the row is not imported twice.
ALTER TABLE job ADD COLUMN import_key CHAR(64);
CREATE UNIQUE INDEX job_imported_once ON job (import_key);

-- No foreign keys: they would lock the actor's account out of the lock order.
CREATE TABLE history (
    id         BIGINT      NOT NULL AUTO_INCREMENT PRIMARY KEY,
    job_id     BIGINT      NOT NULL,
    sign_up_id BIGINT,
    actor_id   BIGINT,
    action     VARCHAR(32) NOT NULL,
    changes    MEDIUMTEXT  NOT NULL,
    reason     VARCHAR(500),
    created_at DATETIME(6) NOT NULL
) ${exact_text};
CREATE INDEX history_of_job ON history (job_id, id);
CREATE INDEX history_of_sign_up ON history (sign_up_id, job_id);

CREATE TABLE calendar_feed (
    account_id BIGINT   NOT NULL PRIMARY KEY,
    token_hash CHAR(64) NOT NULL,
    CONSTRAINT calendar_feed_token UNIQUE (token_hash),
    CONSTRAINT calendar_feed_account FOREIGN KEY (account_id) REFERENCES account (id)
) ${exact_text};

CREATE INDEX outbox_recipient ON outbox (recipient);
CREATE INDEX outbox_age ON outbox (created_at);
