-- name: partial
MERGE INTO {table} AS target USING ({last_changes}) AS source ON {same_key}
WHEN MATCHED THEN UPDATE SET {assignments};

-- name: add column
ALTER TABLE {table} ADD COLUMNS (limno_added bigint);

-- name: materialized view
UNSUPPORTED Spark SQL has no materialized views;

-- name: at version
{table} VERSION AS OF {version};

-- name: create pending
CREATE TABLE {pending} ({definitions}, limno_change string) USING {format};

-- name: deferred view
CREATE OR REPLACE TEMPORARY VIEW {current} AS {deferred_rows};

-- name: type key
{type};

-- name: type varchar
string;

-- name: type binary
binary;

-- name: type list
array<{element}>;

-- name: type map
map<{map_key}, {element}>;

-- name: type struct
struct<{fields}>;

-- name: number date
CAST(unix_date({value}) AS bigint);

-- name: number timestamp
unix_micros({value});

-- name: number varchar
CAST(conv(substr(md5({value}), 1, 8), 16, 10) AS bigint);

-- name: number list
aggregate(transform({value}, ({item}, {place}) -> {number} * ({place} + 1) % 2147483647), 0L, (a, b) -> a + b)
  + size({value});

-- name: number map
aggregate(transform(map_entries({value}), {item} -> {number}), 0L, (a, b) -> a + b) + size({value});

-- name: decimal text
-- Outside the ANSI mode, a plain cast would write a small number with an exponent.
try_cast({value} AS string);
