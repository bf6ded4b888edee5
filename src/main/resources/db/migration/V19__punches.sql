-- Every scan and tap. A row is never deleted, and changes only by being undone. "step_key" is the door's own name for the step.
CREATE TABLE punch (
    id            BIGINT      NOT NULL AUTO_INCREMENT PRIMARY KEY,
    sign_up_id    BIGINT      NOT NULL,
    kind          VARCHAR(3)  NOT NULL,
    punched_at    DATETIME(6) NOT NULL,
    source        VARCHAR(16) NOT NULL,
    actor_id      BIGINT,
    break_minutes INT,
    step_key      VARCHAR(64),
    undone_at     DATETIME(6)
) ${exact_text};
CREATE INDEX punches_of_sign_up ON punch (sign_up_id, id);

-- Times that have no punch behind them count as set by a coordinator, so that no later scan moves them.
INSERT INTO punch (sign_up_id, kind, punched_at, source)
SELECT id, 'IN', checked_in_at, 'CORRECTION' FROM sign_up WHERE checked_in_at IS NOT NULL;
INSERT INTO punch (sign_up_id, kind, punched_at, source, break_minutes)
SELECT id, 'OUT', finished_at, 'CORRECTION', break_minutes FROM sign_up WHERE finished_at IS NOT NULL;

-- The names of ReviewReason, each followed by a comma. They replace two flags.
ALTER TABLE sign_up ADD COLUMN review_reasons VARCHAR(200);
UPDATE sign_up SET review_reasons = CONCAT(
    CASE WHEN pieces IS NULL AND pay_terms LIKE '%"pieceRate":"%' THEN 'NO_PIECES,' ELSE '' END,
    CASE WHEN paid_twice = TRUE THEN 'PAID_TWICE,' ELSE '' END,
    CASE WHEN odd_times = FALSE THEN ''
         WHEN EXISTS (SELECT j.id FROM job j WHERE j.id = sign_up.job_id AND (sign_up.checked_in_at > j.ends_at
                      OR sign_up.checked_in_at < TIMESTAMPADD(HOUR, -4, j.starts_at) OR sign_up.finished_at > TIMESTAMPADD(HOUR, 4, j.ends_at)))
         THEN 'FAR_FROM_SHIFT,' ELSE 'UNCONFIRMED,' END)
WHERE odd_times = TRUE OR paid_twice = TRUE OR (pieces IS NULL AND pay_terms IS NOT NULL);
ALTER TABLE sign_up DROP COLUMN odd_times;
ALTER TABLE sign_up DROP COLUMN paid_twice;
