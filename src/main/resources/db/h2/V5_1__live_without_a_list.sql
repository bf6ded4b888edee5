-- In H2 2.4, an IN list in a table's definition fails once the connection that defined it has closed.
ALTER TABLE sign_up ALTER COLUMN live INT
    GENERATED ALWAYS AS (CASE status WHEN 'CANCELLED' THEN NULL WHEN 'EXPIRED' THEN NULL ELSE 1 END);
