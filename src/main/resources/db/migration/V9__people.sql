-- An account without an address has an empty one, and no key. A number is in E.164.
ALTER TABLE account MODIFY COLUMN email_key VARCHAR(512) NULL;
ALTER TABLE account ADD COLUMN phone VARCHAR(16);
ALTER TABLE account ADD COLUMN phone_proven BOOLEAN DEFAULT FALSE NOT NULL;
-- TRUE where a coordinator made the account, and nobody has been in it yet.
ALTER TABLE account ADD COLUMN vacant BOOLEAN DEFAULT FALSE NOT NULL;
ALTER TABLE account ADD COLUMN by_mail BOOLEAN DEFAULT TRUE NOT NULL;
ALTER TABLE account ADD COLUMN by_sms BOOLEAN DEFAULT TRUE NOT NULL;
ALTER TABLE account ADD CONSTRAINT account_phone UNIQUE (phone);

-- The number and the code are keyed hashes.
CREATE TABLE phone_code (
    phone_check CHAR(64)    NOT NULL PRIMARY KEY,
    code_check  CHAR(64)    NOT NULL,
    guesses     INT         NOT NULL,
    expires_at  DATETIME(6) NOT NULL
) ${exact_text};

-- How many SMS of some sort a UTC day has had.
CREATE TABLE sms_count (
    name       VARCHAR(100) NOT NULL PRIMARY KEY,
    used       INT          NOT NULL,
    started_at DATETIME(6)  NOT NULL
) ${exact_text};

-- No foreign keys here or in the tables of members: they would lock the account, or the organization, out of the lock order.
CREATE TABLE notice (
    id          BIGINT      NOT NULL AUTO_INCREMENT PRIMARY KEY,
    account_id  BIGINT      NOT NULL,
    kind        VARCHAR(32) NOT NULL,
    particulars MEDIUMTEXT  NOT NULL,
    seen        BOOLEAN     NOT NULL,
    created_at  DATETIME(6) NOT NULL
) ${exact_text};
CREATE INDEX notice_of_account ON notice (account_id, id);
CREATE INDEX notice_age ON notice (created_at);

-- Until an invitation is accepted, the organization sees only the name and the contact that it gave. The birth date is encrypted.
CREATE TABLE member (
    organization_id BIGINT        NOT NULL,
    account_id      BIGINT        NOT NULL,
    status          VARCHAR(16)   NOT NULL,
    search_text     VARCHAR(700)  NOT NULL,
    joined_at       DATETIME(6),
    door            BOOLEAN DEFAULT FALSE NOT NULL,
    was_invited     BOOLEAN DEFAULT FALSE NOT NULL,
    given_name      VARCHAR(200),
    given_contact   VARCHAR(254),
    note            VARCHAR(2000),
    birth_date      VARCHAR(100),
    PRIMARY KEY (organization_id, account_id)
) ${exact_text};
CREATE INDEX member_of_account ON member (account_id);
CREATE INDEX member_search ON member (organization_id, account_id, status, search_text);

INSERT INTO member (organization_id, account_id, status, search_text, joined_at, was_invited)
SELECT k.organization_id, a.id, 'ACTIVE', LEFT(COALESCE(a.search_text, LOWER(CONCAT(a.name, ' ', a.email))), 700), COALESCE(k.since, a.created_at), k.invited = 1
FROM (SELECT organization_id, account_id, MIN(since) AS since, MAX(invited) AS invited
      FROM (SELECT j.organization_id, s.worker_id AS account_id, s.created_at AS since, 0 AS invited FROM sign_up s JOIN job j ON j.id = s.job_id
            UNION ALL SELECT organization_id, account_id, NULL, 1 FROM invited_worker
            UNION ALL SELECT organization_id, account_id, NULL, 0 FROM coordinator WHERE introduced = TRUE) ties
      GROUP BY organization_id, account_id) k
JOIN account a ON a.id = k.account_id
WHERE a.email NOT LIKE '________-____-____-____-____________@anonymised.invalid';
DROP TABLE invited_worker;

CREATE TABLE member_history (
    id              BIGINT       NOT NULL AUTO_INCREMENT PRIMARY KEY,
    organization_id BIGINT       NOT NULL,
    account_id      BIGINT       NOT NULL,
    actor_id        BIGINT       NOT NULL,
    action          VARCHAR(32)  NOT NULL,
    detail          VARCHAR(500) NOT NULL,
    created_at      DATETIME(6)  NOT NULL
) ${exact_text};
CREATE INDEX history_of_member ON member_history (account_id, organization_id, id);

-- The options are one to a line.
CREATE TABLE question (
    id              BIGINT       NOT NULL AUTO_INCREMENT PRIMARY KEY,
    organization_id BIGINT       NOT NULL,
    label           VARCHAR(200) NOT NULL,
    kind            VARCHAR(16)  NOT NULL,
    required        BOOLEAN      NOT NULL,
    options         TEXT         NOT NULL,
    CONSTRAINT question_organization FOREIGN KEY (organization_id) REFERENCES organization (id)
) ${exact_text};

CREATE TABLE answer (
    account_id  BIGINT NOT NULL,
    question_id BIGINT NOT NULL,
    sealed      TEXT   NOT NULL,
    PRIMARY KEY (account_id, question_id),
    CONSTRAINT answer_question FOREIGN KEY (question_id) REFERENCES question (id) ON DELETE CASCADE
) ${exact_text};

-- The token is also kept encrypted, so that its poster can be printed again.
CREATE TABLE join_link (
    id              BIGINT       NOT NULL AUTO_INCREMENT PRIMARY KEY,
    organization_id BIGINT       NOT NULL,
    token_hash      CHAR(64)     NOT NULL,
    sealed_token    VARCHAR(200) NOT NULL,
    max_uses        INT,
    uses            INT          NOT NULL,
    expires_at      DATETIME(6),
    created_at      DATETIME(6)  NOT NULL,
    CONSTRAINT join_link_token UNIQUE (token_hash),
    CONSTRAINT join_link_organization FOREIGN KEY (organization_id) REFERENCES organization (id)
) ${exact_text};

-- The organization is NULL for an administrator's link.
CREATE TABLE login_link (
    account_id      BIGINT      NOT NULL PRIMARY KEY,
    token_hash      CHAR(64)    NOT NULL,
    organization_id BIGINT,
    expires_at      DATETIME(6) NOT NULL,
    CONSTRAINT login_link_token UNIQUE (token_hash)
) ${exact_text};
