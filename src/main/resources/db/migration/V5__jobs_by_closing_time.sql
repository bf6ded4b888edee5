-- Finds the jobs that take sign-ups past their start, so that a list of available jobs need not read the whole past.
CREATE INDEX job_by_closing ON job (closes_at, starts_at);
