ALTER TABLE access_token ADD COLUMN scope VARCHAR(200);

CREATE TABLE host (
    environment VARCHAR(100)  NOT NULL,
    service     VARCHAR(100)  NOT NULL,
    url         VARCHAR(2000) NOT NULL,
    PRIMARY KEY (environment, service)
) ${exact_text};

-- The columns login and tokens are encrypted. The revision changes whenever an administrator replaces the login.
CREATE TABLE credential (
    name         VARCHAR(100) NOT NULL PRIMARY KEY,
    revision     CHAR(36)     NOT NULL,
    login        MEDIUMTEXT   NOT NULL,
    tokens       MEDIUMTEXT   NOT NULL,
    fresh_until  DATETIME(6),
    expires_at   DATETIME(6),
    refreshed_at DATETIME(6),
    failures     INT          NOT NULL,
    retry_at     DATETIME(6),
    last_error   VARCHAR(500)
) ${exact_text};

-- The secret is encrypted.
CREATE TABLE webhook (
    id              BIGINT        NOT NULL AUTO_INCREMENT PRIMARY KEY,
    environment     VARCHAR(100)  NOT NULL,
    service         VARCHAR(100)  NOT NULL,
    path            VARCHAR(1000) NOT NULL,
    credential      VARCHAR(100),
    organization_id BIGINT,
    events          VARCHAR(1000) NOT NULL,
    secret          VARCHAR(255)  NOT NULL
) ${exact_text};
