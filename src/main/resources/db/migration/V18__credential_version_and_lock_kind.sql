ALTER TABLE credential ADD COLUMN version BIGINT DEFAULT 1 NOT NULL;

-- A node is recorded with its MUSTER_LOCK. The next node that starts writes the installation's.
UPDATE node SET lock_kind = 'redisson' WHERE lock_kind = 'redisson-rlock';
