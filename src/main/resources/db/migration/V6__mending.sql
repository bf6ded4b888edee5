ALTER TABLE account ADD COLUMN disabled BOOLEAN DEFAULT FALSE NOT NULL;
-- TRUE where the account was made with a link that a coordinator held, so its address may be somebody else's.
ALTER TABLE account ADD COLUMN address_unproven BOOLEAN DEFAULT FALSE NOT NULL;
-- The name and the address, folded for searching. NULL where that is the same as their lower case.
ALTER TABLE account ADD COLUMN search_text VARCHAR(2000);

-- An erased account has no rights, whatever it was given afterwards.
UPDATE account SET disabled = TRUE, administrator = FALSE WHERE email LIKE '________-____-____-____-____________@anonymised.invalid';
DELETE FROM access_token WHERE account_id IN (SELECT id FROM account WHERE disabled = TRUE);
DELETE FROM coordinator WHERE account_id IN (SELECT id FROM account WHERE disabled = TRUE);

-- A keyed hash of each address that MUSTER_ADMIN_EMAIL has named, so that it makes an account only once.
CREATE TABLE first_administrator (
    address_check CHAR(64) NOT NULL PRIMARY KEY
) ${exact_text};

ALTER TABLE organization ADD COLUMN time_zone VARCHAR(64);
ALTER TABLE organization ADD COLUMN reply_to VARCHAR(254);
-- FALSE where a fellow coordinator appointed an account by its id, which must not tell them a stranger's name.
ALTER TABLE coordinator ADD COLUMN introduced BOOLEAN DEFAULT TRUE NOT NULL;

-- The job that a copy was made from and the day that it was made for, which later edits do not change.
ALTER TABLE job ADD COLUMN copy_of BIGINT;
ALTER TABLE job ADD COLUMN copy_date CHAR(10);
CREATE INDEX job_copies ON job (copy_of);

ALTER TABLE sign_up ADD COLUMN passed_over BOOLEAN DEFAULT FALSE NOT NULL;
ALTER TABLE sign_up ADD COLUMN odd_times BOOLEAN DEFAULT FALSE NOT NULL;
ALTER TABLE sign_up ADD COLUMN paid_twice BOOLEAN DEFAULT FALSE NOT NULL;
UPDATE sign_up SET odd_times = TRUE WHERE needs_review = TRUE;
UPDATE sign_up SET paid_twice = TRUE, needs_review = TRUE WHERE id IN (SELECT id FROM (
    SELECT DISTINCT s.id FROM sign_up s JOIN sign_up o ON o.worker_id = s.worker_id AND o.id <> s.id
    WHERE s.status = 'FINISHED' AND o.status = 'FINISHED'
      AND TIMESTAMPDIFF(SECOND, GREATEST(s.checked_in_at, o.checked_in_at), LEAST(s.finished_at, o.finished_at)) >= 60) twice);

ALTER TABLE mailed_link ADD COLUMN job_id BIGINT;
ALTER TABLE mailed_link ADD COLUMN handed_over BOOLEAN DEFAULT FALSE NOT NULL;

-- The recipient, folded for searching.
ALTER TABLE outbox ADD COLUMN search_text VARCHAR(512) DEFAULT '' NOT NULL;
UPDATE outbox SET search_text = LOWER(recipient);
CREATE INDEX outbox_search ON outbox (search_text);
DROP INDEX outbox_recipient ON outbox;
-- The account that the payload describes, or 0 for none. NULL in older rows, which may describe anybody.
ALTER TABLE outbox ADD COLUMN account_id BIGINT;
CREATE INDEX outbox_account ON outbox (account_id);
