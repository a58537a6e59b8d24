-- name: create table
CREATE TABLE {table} ({definitions});

-- name: last changes
-- No two changes have the same version. DuckDB 1.5.5 can crash on a window function over maps.
SELECT * FROM {changes} WHERE limno_version IN (SELECT max(limno_version) FROM {changes} GROUP BY {key});

-- name: cdc
-- A MERGE into DuckLake or Iceberg may update or delete, but not both.
BEGIN;
DELETE FROM {table} AS target USING (SELECT DISTINCT {key} FROM {changes}) AS source WHERE {same_key};
INSERT INTO {table} ({columns}) SELECT {columns} FROM ({last_changes}) WHERE limno_change <> 'delete';
COMMIT;

-- name: deferred view
CREATE OR REPLACE VIEW memory.{current} AS {deferred_rows};

-- name: create pending
CREATE TABLE {pending} ({definitions}, limno_change varchar);

-- name: at version
{table} AT (VERSION => {version});

-- name: plan
EXPLAIN {query};

-- name: type key
{type};

-- name: type timestamp
timestamptz;

-- name: type binary
blob;

-- name: type list
{element}[];

-- name: type map
MAP({map_key}, {element});

-- name: type struct
STRUCT({fields});

-- name: number date
({value} - DATE '1970-01-01');

-- name: number timestamp
epoch_us({value});

-- name: number varchar
CAST('0x' || substr(md5({value}), 1, 8) AS bigint);

-- name: number list
CAST(coalesce(list_sum(list_transform({value}, lambda {item}, {place}: {number} * {place} % 2147483647)), 0) AS bigint)
  + len({value});

-- name: number map
CAST(coalesce(list_sum(list_transform(map_entries({value}), lambda {item}: {number})), 0) AS bigint)
  + len(map_keys({value}));

-- name: decimal text
-- A type with no digits before the point would be written without the zero.
regexp_replace(CAST({value} AS varchar), '^(-?)\.', '\10.');
