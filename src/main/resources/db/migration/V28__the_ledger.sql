CREATE TABLE client (
    id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    organization_id BIGINT NOT NULL,
    name VARCHAR(200) NOT NULL,
    -- A digest of the name without its case.
    name_key CHAR(64) NOT NULL,
    address VARCHAR(1000),
    tax_percent DECIMAL(5, 2),
    needs_sign_off BOOLEAN DEFAULT FALSE NOT NULL,
    currency CHAR(3),
    billing_rate DECIMAL(13, 4),
    billing_shift_rate DECIMAL(13, 4),
    billing_piece_rate DECIMAL(13, 4),
    bills_premiums BOOLEAN DEFAULT FALSE NOT NULL,
    billed_elsewhere_until CHAR(10),
    CONSTRAINT client_named_once UNIQUE (organization_id, name_key)
) ${exact_text};

-- So that a file or a sync that still has an old name finds its client.
CREATE TABLE former_client_name (
    organization_id BIGINT NOT NULL,
    name_key CHAR(64) NOT NULL,
    client_id BIGINT NOT NULL,
    PRIMARY KEY (organization_id, name_key),
    CONSTRAINT former_name_of_client FOREIGN KEY (client_id) REFERENCES client (id) ON DELETE CASCADE
) ${exact_text};

CREATE TABLE client_bar (
    account_id BIGINT NOT NULL,
    organization_id BIGINT NOT NULL,
    client_id BIGINT NOT NULL,
    PRIMARY KEY (account_id, organization_id, client_id),
    CONSTRAINT bar_of_client FOREIGN KEY (client_id) REFERENCES client (id) ON DELETE CASCADE
) ${exact_text};
CREATE INDEX bars_of_organization ON client_bar (organization_id);

CREATE TABLE client_link (
    id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    client_id BIGINT NOT NULL,
    hash CHAR(64) NOT NULL,
    created_at DATETIME(6) NOT NULL,
    expires_at DATETIME(6) NOT NULL,
    CONSTRAINT client_link_hash UNIQUE (hash),
    CONSTRAINT link_of_client FOREIGN KEY (client_id) REFERENCES client (id) ON DELETE CASCADE
) ${exact_text};

ALTER TABLE job ADD COLUMN client_id BIGINT;
ALTER TABLE job ADD COLUMN billing_shift_rate DECIMAL(13, 4);
ALTER TABLE job ADD COLUMN billing_piece_rate DECIMAL(13, 4);
CREATE INDEX jobs_of_client ON job (client_id, start_date);
ALTER TABLE job ADD CONSTRAINT job_client FOREIGN KEY (client_id) REFERENCES client (id);

CREATE TABLE client_order (
    id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    organization_id BIGINT NOT NULL,
    client_id BIGINT NOT NULL,
    -- A digest of the form that was sent, so that sending it twice orders once.
    form_key CHAR(64) NOT NULL,
    title VARCHAR(200) NOT NULL,
    work_day CHAR(10) NOT NULL,
    starts CHAR(5) NOT NULL,
    ends CHAR(5) NOT NULL,
    heads INT NOT NULL,
    note VARCHAR(500),
    status VARCHAR(16) NOT NULL,
    job_id BIGINT,
    answer VARCHAR(500),
    created_at DATETIME(6) NOT NULL,
    CONSTRAINT ordered_once UNIQUE (client_id, form_key),
    CONSTRAINT order_of_client FOREIGN KEY (client_id) REFERENCES client (id) ON DELETE CASCADE,
    CONSTRAINT job_of_order FOREIGN KEY (job_id) REFERENCES job (id) ON DELETE SET NULL
) ${exact_text};
CREATE INDEX orders_of_organization ON client_order (organization_id, status, id);

-- It counts only while the shift has the times and pieces that it names. With a dispute, it is no consent.
CREATE TABLE sign_off (
    sign_up_id BIGINT NOT NULL PRIMARY KEY,
    organization_id BIGINT NOT NULL,
    client_id BIGINT NOT NULL,
    checked_in_at DATETIME(6) NOT NULL,
    finished_at DATETIME(6) NOT NULL,
    paid_minutes BIGINT NOT NULL,
    pieces INT,
    disputed BOOLEAN NOT NULL,
    -- The dispute, or else the name of whoever signed.
    words VARCHAR(500)
) ${exact_text};
CREATE INDEX disputes_of_organization ON sign_off (organization_id, disputed);

CREATE TABLE bill (
    id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    organization_id BIGINT NOT NULL,
    number INT NOT NULL,
    client_id BIGINT NOT NULL,
    client VARCHAR(200) NOT NULL,
    address VARCHAR(1000),
    status VARCHAR(8) NOT NULL,
    currency CHAR(3) NOT NULL,
    first_day CHAR(10) NOT NULL,
    last_day CHAR(10) NOT NULL,
    net DECIMAL(30, 4) NOT NULL,
    tax_percent DECIMAL(5, 2) NOT NULL,
    tax DECIMAL(30, 4) NOT NULL,
    left_out MEDIUMTEXT,
    issued_on CHAR(10) NOT NULL,
    created_by BIGINT NOT NULL,
    closed_by BIGINT,
    closed_at DATETIME(6),
    CONSTRAINT bill_numbered_once UNIQUE (organization_id, number),
    CONSTRAINT bill_of_client FOREIGN KEY (client_id) REFERENCES client (id)
) ${exact_text};
CREATE INDEX bills_by_status ON bill (organization_id, status);

CREATE TABLE bill_line (
    id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    bill_id BIGINT NOT NULL,
    client_id BIGINT NOT NULL,
    sign_up_id BIGINT NOT NULL,
    currency CHAR(3) NOT NULL,
    revision INT NOT NULL,
    -- NULL once its bill is void.
    live INT,
    job_id BIGINT NOT NULL,
    work_day CHAR(10) NOT NULL,
    title VARCHAR(200) NOT NULL,
    minutes BIGINT NOT NULL,
    pieces INT,
    hourly_rate DECIMAL(13, 4),
    shift_rate DECIMAL(13, 4),
    piece_rate DECIMAL(13, 4),
    with_premiums BOOLEAN NOT NULL,
    items TEXT,
    amount DECIMAL(24, 4) NOT NULL,
    CONSTRAINT shift_billed_once UNIQUE (sign_up_id, client_id, currency, revision, live)
) ${exact_text};
CREATE INDEX lines_of_bill ON bill_line (bill_id);
CREATE INDEX lines_of_client ON bill_line (client_id, currency);

-- JSON lists, or NULL for none.
CREATE TABLE supplements (
    organization_id BIGINT NOT NULL PRIMARY KEY,
    premiums TEXT,
    holidays TEXT,
    deductions TEXT
) ${exact_text};

ALTER TABLE member ADD COLUMN personnel_number VARCHAR(50);
ALTER TABLE member ADD COLUMN max_days_per_year INT;
ALTER TABLE member ADD COLUMN days_elsewhere INT;
ALTER TABLE member ADD COLUMN max_pay_per_month DECIMAL(13, 4);
ALTER TABLE member ADD COLUMN contract_currency CHAR(3);

-- Both are NULL for a run of everybody. The second is a JSON list.
ALTER TABLE pay_run ADD COLUMN team_id BIGINT;
ALTER TABLE pay_run ADD COLUMN worker_ids TEXT;

CREATE TABLE pay_query (
    id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    organization_id BIGINT NOT NULL,
    worker_id BIGINT NOT NULL,
    pay_run_id BIGINT NOT NULL,
    sign_up_id BIGINT,
    question VARCHAR(500) NOT NULL,
    asked_at DATETIME(6) NOT NULL,
    answer VARCHAR(500),
    answered_by BIGINT,
    answered_at DATETIME(6)
) ${exact_text};
CREATE INDEX queries_of_organization ON pay_query (organization_id, answered_at);
CREATE INDEX queries_of_worker ON pay_query (worker_id, pay_run_id);
