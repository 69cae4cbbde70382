"""The tables of a project file.

A change here, or to any dataclass that is stored, needs a new FORMAT_VERSION and a migration once a
version has been released. A new field with a default is the exception: older files simply lack it.
"""

SUFFIX = ".floodgui"
APPLICATION_ID = int.from_bytes(b"FLUT")
FORMAT_VERSION = 1

TABLES = """
CREATE TABLE files (number INTEGER PRIMARY KEY, record BLOB NOT NULL);

-- Rows count from 0 without gaps, so that a row is also a position in every array of articles.
CREATE TABLE articles (
    row INTEGER PRIMARY KEY,
    own_id TEXT NOT NULL,
    vendor_id TEXT NOT NULL,
    title TEXT NOT NULL,
    date TEXT NOT NULL,
    unread_date TEXT NOT NULL,
    source TEXT NOT NULL,
    content_key INTEGER NOT NULL
);
CREATE TABLE contents (row INTEGER PRIMARY KEY, text TEXT NOT NULL, fields TEXT NOT NULL);

CREATE TABLE queries (
    number INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    step INTEGER NOT NULL,
    removed INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE history (
    query INTEGER NOT NULL,
    step INTEGER NOT NULL,
    description TEXT NOT NULL,
    state BLOB NOT NULL,
    PRIMARY KEY (query, step)
);
CREATE TABLE labels (
    query INTEGER NOT NULL,
    row INTEGER NOT NULL,
    coder TEXT NOT NULL,
    purpose TEXT NOT NULL,
    value TEXT NOT NULL,
    UNIQUE (query, row, coder)
);

-- Models, posteriors, tokens and other values, each on a named shelf and cut into pieces.
CREATE TABLE items (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    shelf TEXT NOT NULL,
    complete INTEGER NOT NULL
);
CREATE INDEX items_by_shelf ON items (shelf);
CREATE TABLE pieces (item INTEGER NOT NULL, checksum INTEGER NOT NULL, data BLOB NOT NULL);
CREATE INDEX pieces_by_item ON pieces (item);
"""
