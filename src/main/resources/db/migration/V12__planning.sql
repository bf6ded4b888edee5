ALTER TABLE organization ADD COLUMN slug VARCHAR(80);
CREATE UNIQUE INDEX organization_slug ON organization (slug);

ALTER TABLE job ADD COLUMN role VARCHAR(100);
-- The last day on which it runs, in its own zone; and its title, role and location, folded for searching.
ALTER TABLE job ADD COLUMN last_date CHAR(10);
ALTER TABLE job ADD COLUMN search_text VARCHAR(1700);

-- A series has the id of the job that was first repeated. A job that is edited by itself no longer follows it.
ALTER TABLE job ADD COLUMN series_id BIGINT;
ALTER TABLE job ADD COLUMN edited_alone BOOLEAN DEFAULT FALSE NOT NULL;
CREATE INDEX job_series ON job (series_id);

ALTER TABLE job ADD COLUMN draw_at DATETIME(6);
ALTER TABLE job ADD COLUMN seed CHAR(64);
ALTER TABLE job ADD COLUMN drawn BOOLEAN DEFAULT FALSE NOT NULL;
CREATE INDEX job_draws ON job (drawn, draw_at);

-- A line is in order of turn, and then of id. Only a draw gives turns.
ALTER TABLE sign_up ADD COLUMN turn INT DEFAULT 2147483647 NOT NULL;
ALTER TABLE sign_up ADD COLUMN crew_id BIGINT;
DROP INDEX sign_up_by_status ON sign_up;
CREATE INDEX sign_up_by_status ON sign_up (status, job_id, turn, id);

-- The tables below have no foreign keys to accounts, which would lock those out of the lock order.
CREATE TABLE ballot_entry (
    sign_up_id BIGINT NOT NULL PRIMARY KEY,
    job_id BIGINT NOT NULL,
    turn INT NOT NULL,
    worker_id BIGINT NOT NULL,
    outcome VARCHAR(16) NOT NULL,
    CONSTRAINT ballot_turn UNIQUE (job_id, turn)
) ${exact_text};

CREATE TABLE crew (
    id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    job_id BIGINT NOT NULL,
    leader_id BIGINT NOT NULL,
    signed_up BOOLEAN NOT NULL,
    CONSTRAINT crew_job FOREIGN KEY (job_id) REFERENCES job (id) ON DELETE CASCADE
) ${exact_text};

CREATE TABLE crew_member (
    crew_id BIGINT NOT NULL,
    account_id BIGINT NOT NULL,
    PRIMARY KEY (crew_id, account_id),
    CONSTRAINT member_of_crew FOREIGN KEY (crew_id) REFERENCES crew (id) ON DELETE CASCADE
) ${exact_text};
CREATE INDEX crews_of_account ON crew_member (account_id, crew_id);

-- A swap has the other sign-up in for_sign_up_id, and the giver's new one in gained_id.
CREATE TABLE hand_over (
    id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    job_id BIGINT NOT NULL,
    sign_up_id BIGINT NOT NULL,
    worker_id BIGINT NOT NULL,
    to_worker_id BIGINT,
    for_sign_up_id BIGINT,
    swap_only BOOLEAN NOT NULL,
    status VARCHAR(16) NOT NULL,
    taken_id BIGINT,
    gained_id BIGINT,
    created_at DATETIME(6) NOT NULL
) ${exact_text};
CREATE INDEX hand_overs_by_status ON hand_over (status, job_id);
CREATE INDEX hand_overs_of_sign_up ON hand_over (sign_up_id);
CREATE INDEX hand_overs_for_sign_up ON hand_over (for_sign_up_id);
CREATE INDEX hand_overs_by_taken ON hand_over (taken_id);
CREATE INDEX hand_overs_by_gained ON hand_over (gained_id);
CREATE INDEX hand_overs_of_worker ON hand_over (worker_id);
CREATE INDEX hand_overs_to_worker ON hand_over (to_worker_id);

-- Those on the waitlist for whom an open hand-over is, or was, kept.
CREATE TABLE hand_over_offer (
    hand_over_id BIGINT NOT NULL,
    worker_id BIGINT NOT NULL,
    expires_at DATETIME(6) NOT NULL,
    PRIMARY KEY (hand_over_id, worker_id)
) ${exact_text};
