-- Messages of one kind wait in queues: mail by its urgency, and deliveries by their webhook.
ALTER TABLE outbox ADD COLUMN queue_name VARCHAR(32) DEFAULT '' NOT NULL;
UPDATE outbox SET queue_name = recipient WHERE kind = 'webhook';
CREATE INDEX outbox_queue ON outbox (kind, state, queue_name, due_at);
DROP INDEX outbox_due ON outbox;

-- What a partner has asked for: with 410 to stop, and with Retry-After to wait.
ALTER TABLE webhook ADD COLUMN gone BOOLEAN DEFAULT FALSE NOT NULL;
ALTER TABLE webhook ADD COLUMN paused_until DATETIME(6);
