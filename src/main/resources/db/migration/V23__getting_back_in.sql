-- The number that takes the place of a proven one, once it is proven itself.
ALTER TABLE account ADD COLUMN next_phone VARCHAR(32);

-- Where somebody was going when they asked for the link.
ALTER TABLE mailed_link ADD COLUMN next_page VARCHAR(2001);
UPDATE mailed_link SET next_page = CONCAT('/jobs/', job_id) WHERE job_id IS NOT NULL;
ALTER TABLE mailed_link DROP COLUMN job_id;

ALTER TABLE webhook ADD COLUMN former_secrets VARCHAR(1000);
ALTER TABLE webhook ADD COLUMN former_until DATETIME(6);
