-- Teams and roles. Coordinators stay in their own table.
ALTER TABLE member ADD COLUMN role VARCHAR(16) DEFAULT 'WORKER' NOT NULL;
UPDATE member SET role = 'DOOR' WHERE door = TRUE;
ALTER TABLE member DROP COLUMN door;

CREATE TABLE team (
    id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    organization_id BIGINT NOT NULL,
    name VARCHAR(100) NOT NULL,
    version INT NOT NULL,
    CONSTRAINT team_organization FOREIGN KEY (organization_id) REFERENCES organization (id)
) ${exact_text};

CREATE TABLE team_member (
    account_id BIGINT NOT NULL,
    team_id BIGINT NOT NULL,
    organization_id BIGINT NOT NULL,
    role VARCHAR(16) NOT NULL,
    PRIMARY KEY (account_id, team_id),
    CONSTRAINT member_of_team FOREIGN KEY (team_id) REFERENCES team (id)
) ${exact_text};

ALTER TABLE job ADD COLUMN team_id BIGINT;
ALTER TABLE job ADD CONSTRAINT job_team FOREIGN KEY (team_id) REFERENCES team (id);

-- The role that an invitation gives, as JSON.
ALTER TABLE mailed_link ADD COLUMN appointment VARCHAR(200);

CREATE TABLE member_tag (
    organization_id BIGINT NOT NULL,
    account_id BIGINT NOT NULL,
    tag VARCHAR(50) NOT NULL,
    PRIMARY KEY (account_id, organization_id, tag)
) ${exact_text};
CREATE INDEX tags_of_organization ON member_tag (organization_id, tag);

-- Applications and real names.
ALTER TABLE join_link ADD COLUMN needs_acceptance BOOLEAN DEFAULT FALSE NOT NULL;
ALTER TABLE join_link ADD COLUMN intro TEXT;
ALTER TABLE question ADD COLUMN is_unique BOOLEAN DEFAULT FALSE NOT NULL;
ALTER TABLE question ADD COLUMN locked BOOLEAN DEFAULT FALSE NOT NULL;

-- The digest is keyed, so that it gives no answer away.
CREATE TABLE unique_answer (
    question_id BIGINT NOT NULL,
    digest CHAR(64) NOT NULL,
    account_id BIGINT NOT NULL,
    PRIMARY KEY (question_id, digest),
    CONSTRAINT unique_answer_question FOREIGN KEY (question_id) REFERENCES question (id) ON DELETE CASCADE
) ${exact_text};
CREATE INDEX unique_answers_of_account ON unique_answer (account_id);

-- NULL unless the worker has taken another name since the shift.
ALTER TABLE sign_up ADD COLUMN worker_name VARCHAR(200);

-- Who was on a day's list when it was taken. The takings of a day count from 1.
CREATE TABLE day_list_entry (
    organization_id BIGINT NOT NULL,
    work_day CHAR(10) NOT NULL,
    account_id BIGINT NOT NULL,
    taking INT NOT NULL,
    taken_at DATETIME(6) NOT NULL,
    expires_at DATETIME(6) NOT NULL,
    PRIMARY KEY (organization_id, work_day, account_id)
) ${exact_text};
CREATE INDEX day_lists_of_account ON day_list_entry (account_id);
CREATE INDEX day_list_expiry ON day_list_entry (expires_at);

-- The organization whose staff entered the address or the number. It may write to it before it is proven.
ALTER TABLE account ADD COLUMN email_listed_by BIGINT;
ALTER TABLE account ADD COLUMN phone_listed_by BIGINT;
UPDATE account SET phone_listed_by = (SELECT MIN(m.organization_id) FROM member m WHERE m.account_id = account.id AND m.status = 'ACTIVE' HAVING COUNT(*) = 1)
    WHERE vacant = TRUE;
UPDATE account SET email_listed_by = phone_listed_by WHERE vacant = TRUE;

-- A welcome is a login link that was sent to a contact, or whose token is kept encrypted to be printed as a slip.
ALTER TABLE login_link ADD COLUMN sent_to VARCHAR(254);
ALTER TABLE login_link ADD COLUMN sealed_token VARCHAR(200);
CREATE INDEX login_links_of_organization ON login_link (organization_id, account_id);

CREATE TABLE poster_claim (
    id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    organization_id BIGINT NOT NULL,
    account_id BIGINT NOT NULL,
    check_number CHAR(4) NOT NULL,
    name VARCHAR(200) NOT NULL,
    password_hash VARCHAR(255) NOT NULL,
    created_at DATETIME(6) NOT NULL,
    CONSTRAINT poster_claim_once UNIQUE (account_id, check_number)
) ${exact_text};
CREATE INDEX poster_claims_of_organization ON poster_claim (organization_id, id);

-- Hours and thanks.
ALTER TABLE organization ADD COLUMN target_minutes INT;
ALTER TABLE organization ADD COLUMN minors VARCHAR(200);
ALTER TABLE job ADD COLUMN credit_factor DECIMAL(4, 2);
ALTER TABLE work_total ADD COLUMN credited_minutes BIGINT DEFAULT 0 NOT NULL;
UPDATE work_total SET credited_minutes = paid_minutes;
CREATE INDEX sign_up_states ON sign_up (worker_id, status);
ALTER TABLE member ADD COLUMN manual_minutes BIGINT DEFAULT 0 NOT NULL;
ALTER TABLE member ADD COLUMN arrived_at DATETIME(6);

CREATE TABLE credit (
    id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    organization_id BIGINT NOT NULL,
    account_id BIGINT NOT NULL,
    minutes INT NOT NULL,
    reason VARCHAR(500) NOT NULL,
    actor_id BIGINT NOT NULL,
    created_at DATETIME(6) NOT NULL,
    version INT NOT NULL
) ${exact_text};
CREATE INDEX credits_of_member ON credit (account_id, organization_id, id);

CREATE TABLE perk (
    id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    organization_id BIGINT NOT NULL,
    name VARCHAR(100) NOT NULL,
    after_minutes INT,
    every_minutes INT,
    version INT NOT NULL,
    CONSTRAINT perk_organization FOREIGN KEY (organization_id) REFERENCES organization (id)
) ${exact_text};

CREATE TABLE hand_out (
    id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    perk_id BIGINT NOT NULL,
    account_id BIGINT NOT NULL,
    actor_id BIGINT NOT NULL,
    created_at DATETIME(6) NOT NULL,
    CONSTRAINT hand_out_perk FOREIGN KEY (perk_id) REFERENCES perk (id) ON DELETE CASCADE
) ${exact_text};
CREATE INDEX hand_outs_of_account ON hand_out (account_id, perk_id, id);
