-- ACCEPTED, APPLICANT or TURNED_AWAY. Members-only jobs are for the first.
ALTER TABLE member ADD COLUMN acceptance VARCHAR(16) DEFAULT 'ACCEPTED' NOT NULL;
UPDATE member SET acceptance = 'TURNED_AWAY' WHERE status = 'REMOVED';

-- What stands for the entrant in the draw. NULL in an older one, which went by the worker's id.
ALTER TABLE ballot_entry ADD COLUMN ticket VARCHAR(32);

ALTER TABLE question ADD COLUMN on_rosters BOOLEAN DEFAULT FALSE NOT NULL;
