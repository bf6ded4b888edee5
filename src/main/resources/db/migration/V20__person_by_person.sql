-- A run keeps each payee's name, and who marked them as not paid. Their lines are then no longer live.
ALTER TABLE payout ADD COLUMN worker_name VARCHAR(200) DEFAULT '' NOT NULL;
ALTER TABLE payout ADD COLUMN unpaid_by BIGINT;
ALTER TABLE payout ADD COLUMN unpaid_at DATETIME(6);
-- Whether the SEPA file or the Alipay sheet has them. NULL until that is first downloaded.
ALTER TABLE payout ADD COLUMN in_file BOOLEAN;
UPDATE payout SET worker_name = COALESCE((SELECT a.name FROM account a WHERE a.id = payout.worker_id), '');

-- The name of somebody who has erased their account, for each employer whose books have them.
CREATE TABLE payee_name (
    account_id      BIGINT       NOT NULL,
    organization_id BIGINT       NOT NULL,
    name            VARCHAR(200) NOT NULL,
    PRIMARY KEY (account_id, organization_id)
) ${exact_text};

-- Shifts that went towards an advance when no run came about. Later runs take them, although none covers their day.
CREATE TABLE held_shift (
    organization_id BIGINT NOT NULL,
    sign_up_id      BIGINT NOT NULL,
    PRIMARY KEY (organization_id, sign_up_id)
) ${exact_text};
INSERT INTO held_shift (organization_id, sign_up_id) SELECT organization_id, sign_up_id FROM carried_shift WHERE run_id = 0;
DROP TABLE carried_shift;
