ALTER TABLE login_link ADD COLUMN version INT DEFAULT 1 NOT NULL;

-- Release 1 did not record which address MUSTER_ADMIN_EMAIL had named. If the account that it made for it, which is the
-- first, has been erased, then that address must not get another. The next address that is named takes this row's place.
INSERT INTO first_administrator (address_check)
SELECT REPEAT('0', 64) FROM account
WHERE id = (SELECT MIN(id) FROM account)
  AND email LIKE '%@anonymised.invalid'
  AND EXISTS (SELECT id FROM account WHERE administrator = TRUE AND disabled = FALSE)
  AND NOT EXISTS (SELECT address_check FROM first_administrator);
