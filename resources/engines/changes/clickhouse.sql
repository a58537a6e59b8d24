-- A ReplacingMergeTree keeps each key's row with the greatest limno_version, so each write is an INSERT.

-- name: create table
CREATE TABLE {table} ({definitions}, limno_deleted UInt8 DEFAULT 0)
ENGINE = ReplacingMergeTree(limno_version, limno_deleted) ORDER BY ({key});

-- name: current view
CREATE OR REPLACE VIEW {current} AS SELECT {columns} FROM {table} FINAL;

-- name: update
INSERT INTO {table} ({columns}) SELECT {columns} FROM {changes} SETTINGS max_insert_threads = 1;

-- name: delete
INSERT INTO {table} ({columns}, limno_deleted) SELECT {columns}, 1 FROM {changes};

-- name: cdc
-- With one thread, a batch of up to a million rows is one part, which readers see whole or not at all.
INSERT INTO {table} ({columns}, limno_deleted) SELECT {columns}, limno_change = 'delete' FROM {changes}
SETTINGS max_insert_threads = 1;

-- name: partial
INSERT INTO {table} ({columns}) SELECT {merged_columns}
FROM {table} AS target FINAL JOIN ({last_changes}) AS source ON {same_key};

-- name: contend
INSERT INTO {table} ({columns}) SELECT {columns} FROM {changes};

-- name: compact
OPTIMIZE TABLE {table} FINAL;

-- name: cluster
UNSUPPORTED a ReplacingMergeTree is kept in the order of its key;

-- name: expire
UNSUPPORTED ClickHouse removes replaced parts by itself, after eight minutes;

-- name: remove orphans
UNSUPPORTED ClickHouse removes unfinished parts by itself;

-- name: version
UNSUPPORTED ClickHouse keeps no earlier versions of a table;

-- name: add column
ALTER TABLE {table} ADD COLUMN limno_added Nullable(Int64);

-- name: secondary index
ALTER TABLE {table} ADD INDEX by_value {indexed} TYPE bloom_filter GRANULARITY 1;
ALTER TABLE {table} MATERIALIZE INDEX by_value SETTINGS mutations_sync = 1;

-- name: range index
-- A Bloom filter takes no times or decimals.
ALTER TABLE {table} ADD INDEX by_value {indexed} TYPE minmax GRANULARITY 1;
ALTER TABLE {table} MATERIALIZE INDEX by_value SETTINGS mutations_sync = 1;

-- name: materialized view
-- A view sees only what is inserted, and would count an updated row twice. So it is fed signed rows.
CREATE TABLE {view}_feed ENGINE = Null AS
SELECT {grouped}, toInt64(1) AS limno_sign, limno_version FROM {table} LIMIT 0;
CREATE MATERIALIZED VIEW {view}_parts
ENGINE = SummingMergeTree ORDER BY {grouped} SETTINGS allow_nullable_key = 1 AS
SELECT {grouped}, sum(limno_sign) AS row_count, sum(limno_sign * limno_version) AS version_sum
FROM {view}_feed GROUP BY {grouped};
CREATE VIEW {view} AS
SELECT {grouped}, sum(row_count) AS limno_rows, sum(version_sum) AS limno_versions
FROM {view}_parts GROUP BY {grouped} HAVING limno_rows > 0;
INSERT INTO {view}_feed SELECT {grouped}, 1, limno_version FROM {current};

-- name: feed view
INSERT INTO {view}_feed
SELECT {grouped}, -1, limno_version FROM {current} WHERE ({key}) IN (SELECT {key} FROM {changes})
UNION ALL
SELECT {grouped}, 1, limno_version FROM ({last_changes}) WHERE limno_change <> 'delete';

-- name: create pending
CREATE TABLE {pending} ({definitions}, limno_change String) ENGINE = MergeTree ORDER BY ({key});

-- name: deferred rows
SELECT {columns} FROM {table} FINAL WHERE ({key}) NOT IN (SELECT {key} FROM {pending})
UNION ALL
SELECT {columns} FROM ({last_pending}) WHERE limno_change <> 'delete';

-- name: clear pending
TRUNCATE TABLE {pending};

-- name: live files
SELECT count(), 0, coalesce(sum(bytes_on_disk), 0) FROM system.parts WHERE active AND table = '{table}';

-- name: plan
EXPLAIN PIPELINE {query};

-- name: type key
{type};

-- name: type nullable
Nullable({type});

-- name: type date
Date32;

-- name: type timestamp
DateTime64(6, 'UTC');

-- name: number date
toInt64({value});

-- name: number timestamp
toUnixTimestamp64Micro({value});

-- name: number double
multiIf({value} = 0, 0,
  abs({value}) < pow(2, 1023),
  toInt64(ifNotFinite(abs({value}) / pow(2, {exponent}) * 18014398509481984, 0)) % 2147483647
    * bitShiftLeft(toInt64(1), toInt64(ifNotFinite({exponent} + 1085, 0)) % 31),
  isInfinite({value}), 1, 2);

-- name: number varchar
toInt64(byteSwap(reinterpretAsUInt32(MD5({value}))));

-- name: decimal text
toDecimalString({value}, {scale});
