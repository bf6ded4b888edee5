-- What each downloaded plan said about its jobs, so that its import changes only the cells that were edited.
CREATE TABLE plan_export (
    id              CHAR(10)    NOT NULL PRIMARY KEY,
    organization_id BIGINT      NOT NULL,
    cells           MEDIUMTEXT  NOT NULL,
    created_at      DATETIME(6) NOT NULL
) ${exact_text};
CREATE INDEX plan_export_age ON plan_export (created_at);

ALTER TABLE organization ADD COLUMN encoding VARCHAR(40) DEFAULT 'windows-1252' NOT NULL;
UPDATE organization SET encoding = 'GB18030' WHERE id IN (
    SELECT c.organization_id FROM coordinator c JOIN account a ON a.id = c.account_id WHERE a.language = 'CHINESE');

-- Numbers and addresses by which the organization's lists name a member, and which the account does not have.
ALTER TABLE member ADD COLUMN other_contacts VARCHAR(1500);
