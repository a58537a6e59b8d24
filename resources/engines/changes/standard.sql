-- docs/change-sql.md explains each section and mark.

-- name: create table
CREATE TABLE {table} ({definitions}, PRIMARY KEY ({key}));

-- name: drop table
DROP VIEW IF EXISTS {current};
DROP TABLE {table};

-- name: insert
INSERT INTO {table} ({columns}) SELECT {columns} FROM {changes};

-- name: update
MERGE INTO {table} AS target USING {changes} AS source ON {same_key}
WHEN MATCHED THEN UPDATE SET {updates};

-- name: delete
MERGE INTO {table} AS target USING {changes} AS source ON {same_key}
WHEN MATCHED THEN DELETE;

-- name: last changes
-- MERGE takes one change for each key, so the last is picked first.
SELECT * FROM (
  SELECT *, row_number() OVER (PARTITION BY {key} ORDER BY limno_version DESC) AS limno_change_age
  FROM {changes}) AS aged
WHERE limno_change_age = 1;

-- name: cdc
MERGE INTO {table} AS target USING ({last_changes}) AS source ON {same_key}
WHEN MATCHED AND source.limno_change = 'delete' THEN DELETE
WHEN MATCHED THEN UPDATE SET {updates}
WHEN NOT MATCHED AND source.limno_change <> 'delete' THEN INSERT ({columns}) VALUES ({source_columns});

-- name: partial
MERGE INTO {table} AS target USING ({last_changes}) AS source ON {same_key}
WHEN MATCHED THEN UPDATE SET {updates};

-- name: contend
-- Another writer may have committed a later change to the same key.
MERGE INTO {table} AS target USING {changes} AS source ON {same_key}
WHEN MATCHED AND source.limno_version > target.limno_version THEN UPDATE SET {updates};

-- name: add column
ALTER TABLE {table} ADD COLUMN limno_added bigint;

-- name: rename column
ALTER TABLE {table} RENAME COLUMN {renamed} TO limno_renamed;

-- name: create pending
CREATE TABLE {pending} ({definitions}, limno_change varchar(6));

-- name: append pending
INSERT INTO {pending} ({columns}, limno_change) SELECT {columns}, limno_change FROM {changes};

-- name: deferred view
CREATE OR REPLACE VIEW {current} AS {deferred_rows};

-- name: deferred rows
SELECT {columns} FROM {table} AS target WHERE NOT EXISTS (SELECT 1 FROM {pending} AS source WHERE {same_key})
UNION ALL
SELECT {columns} FROM ({last_pending}) AS source WHERE limno_change <> 'delete';

-- name: clear pending
DELETE FROM {pending};

-- name: drop pending
DROP TABLE {pending};

-- name: read
SELECT count(*), CAST(coalesce(sum(limno_mix * limno_mix % 2147483647), 0) AS decimal(20, 0))
FROM (SELECT {row_number} AS limno_mix FROM {rows} WHERE {filter}) AS mixed;

-- name: literal
CAST({text} AS {type});

-- name: type key
{type} NOT NULL;

-- name: number integer
CAST({value} AS bigint);

-- name: exponent
greatest(floor(ln(abs({value})) / ln(2)), -1022);

-- name: number double
CASE WHEN abs({value}) = 0 THEN 0
  WHEN abs({value}) < power(2, 1023)
  THEN CAST(abs({value}) / power(2, {exponent}) * 18014398509481984 AS bigint) % 2147483647
    * CAST(power(2, CAST({exponent} + 1085 AS bigint) % 31) AS bigint)
  WHEN 1 / abs({value}) = 0 THEN 1 ELSE 2 END;

-- name: number varchar
-- Standard SQL can't read hexadecimal digits.
(((((((CAST(position(substr(md5({value}), 1, 1) IN '123456789abcdef') AS bigint) * 16
  + position(substr(md5({value}), 2, 1) IN '123456789abcdef')) * 16
  + position(substr(md5({value}), 3, 1) IN '123456789abcdef')) * 16
  + position(substr(md5({value}), 4, 1) IN '123456789abcdef')) * 16
  + position(substr(md5({value}), 5, 1) IN '123456789abcdef')) * 16
  + position(substr(md5({value}), 6, 1) IN '123456789abcdef')) * 16
  + position(substr(md5({value}), 7, 1) IN '123456789abcdef')) * 16
  + position(substr(md5({value}), 8, 1) IN '123456789abcdef'));

-- name: decimal text
CAST({value} AS varchar);

-- name: early text
{value} < 'm';
