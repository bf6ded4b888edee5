-- Times are UTC. The placeholder after each table makes MySQL compare text exactly; see Dialect.

CREATE TABLE account (
    id            BIGINT       NOT NULL AUTO_INCREMENT PRIMARY KEY,
    email         VARCHAR(254) NOT NULL,
    email_key     VARCHAR(512) NOT NULL,
    name          VARCHAR(200) NOT NULL,
    password_hash VARCHAR(255),
    administrator BOOLEAN      NOT NULL,
    created_at    DATETIME(6)  NOT NULL,
    CONSTRAINT account_email UNIQUE (email_key)
) ${exact_text};
CREATE INDEX account_administrators ON account (administrator);

CREATE TABLE access_token (
    id         BIGINT      NOT NULL AUTO_INCREMENT PRIMARY KEY,
    account_id BIGINT      NOT NULL,
    token_hash CHAR(64)    NOT NULL,
    kind       VARCHAR(16) NOT NULL,
    name       VARCHAR(200),
    created_at DATETIME(6) NOT NULL,
    expires_at DATETIME(6),
    CONSTRAINT access_token_hash UNIQUE (token_hash),
    CONSTRAINT access_token_account FOREIGN KEY (account_id) REFERENCES account (id)
) ${exact_text};
CREATE INDEX access_token_expiry ON access_token (expires_at);

CREATE TABLE organization (
    id   BIGINT       NOT NULL AUTO_INCREMENT PRIMARY KEY,
    name VARCHAR(200) NOT NULL
) ${exact_text};

CREATE TABLE coordinator (
    account_id      BIGINT NOT NULL,
    organization_id BIGINT NOT NULL,
    PRIMARY KEY (account_id, organization_id),
    CONSTRAINT coordinator_account FOREIGN KEY (account_id) REFERENCES account (id),
    CONSTRAINT coordinator_organization FOREIGN KEY (organization_id) REFERENCES organization (id)
) ${exact_text};

CREATE TABLE job (
    id              BIGINT       NOT NULL AUTO_INCREMENT PRIMARY KEY,
    organization_id BIGINT       NOT NULL,
    title           VARCHAR(200) NOT NULL,
    location        VARCHAR(500),
    description     TEXT,
    starts_at       DATETIME(6)  NOT NULL,
    ends_at         DATETIME(6)  NOT NULL,
    time_zone       VARCHAR(64)  NOT NULL,
    start_date      CHAR(10)     NOT NULL,
    opens_at        DATETIME(6),
    closes_at       DATETIME(6),
    closed          BOOLEAN      NOT NULL,
    cancelled       BOOLEAN      NOT NULL,
    auto_admit      BOOLEAN      NOT NULL,
    hourly_rate     DECIMAL(13, 4),
    currency        CHAR(3),
    capacity        INT          NOT NULL,
    remaining       INT          NOT NULL,
    CONSTRAINT job_places CHECK (remaining >= 0 AND remaining <= capacity),
    CONSTRAINT job_organization FOREIGN KEY (organization_id) REFERENCES organization (id)
) ${exact_text};
CREATE INDEX job_by_start ON job (starts_at, id);
CREATE INDEX job_by_date ON job (start_date, starts_at, id);
CREATE INDEX job_by_organization ON job (organization_id, starts_at, id);

CREATE TABLE reservation (
    id         CHAR(36)    NOT NULL PRIMARY KEY,
    job_id     BIGINT      NOT NULL,
    places     INT         NOT NULL,
    created_at DATETIME(6) NOT NULL,
    CONSTRAINT reservation_job FOREIGN KEY (job_id) REFERENCES job (id)
) ${exact_text};

CREATE TABLE sign_up (
    id            BIGINT      NOT NULL AUTO_INCREMENT PRIMARY KEY,
    job_id        BIGINT      NOT NULL,
    worker_id     BIGINT      NOT NULL,
    status        VARCHAR(16) NOT NULL,
    -- NULL takes a row out of the unique key, so a worker who cancelled can sign up again.
    live          INT GENERATED ALWAYS AS (CASE WHEN status IN ('CANCELLED', 'EXPIRED') THEN NULL ELSE 1 END),
    reason        VARCHAR(500),
    created_at    DATETIME(6) NOT NULL,
    checked_in_at DATETIME(6),
    finished_at   DATETIME(6),
    CONSTRAINT sign_up_once UNIQUE (job_id, worker_id, live),
    CONSTRAINT sign_up_job FOREIGN KEY (job_id) REFERENCES job (id),
    CONSTRAINT sign_up_worker FOREIGN KEY (worker_id) REFERENCES account (id)
) ${exact_text};
CREATE INDEX sign_up_roster ON sign_up (job_id, id);

-- No foreign key: it would lock the caller's account out of the lock order.
CREATE TABLE stored_answer (
    account_id      BIGINT       NOT NULL,
    idempotency_key VARCHAR(255) NOT NULL,
    fingerprint     CHAR(64)     NOT NULL,
    status          INT          NOT NULL,
    body            MEDIUMTEXT   NOT NULL,
    created_at      DATETIME(6)  NOT NULL,
    PRIMARY KEY (account_id, idempotency_key)
) ${exact_text};
CREATE INDEX stored_answer_age ON stored_answer (created_at);
