-- The fields that the last PUT by its key has set, with commas between them. The next one clears only those.
ALTER TABLE job ADD COLUMN synced_fields VARCHAR(600) DEFAULT '' NOT NULL;

-- A job's place in its series, as a day. It stays when the job is moved, and only the distance between two counts.
ALTER TABLE job ADD COLUMN series_slot VARCHAR(10);
UPDATE job SET series_slot = CASE WHEN edited_alone AND series_id <> id THEN COALESCE(copy_date, start_date) ELSE start_date END WHERE series_id IS NOT NULL;
