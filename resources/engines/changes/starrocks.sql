-- An INSERT into a primary-key table replaces the rows that have its keys.

-- name: create table
CREATE TABLE {table} ({key_first_definitions}) PRIMARY KEY ({key}) DISTRIBUTED BY HASH ({key});

-- name: current view
CREATE OR REPLACE VIEW {current} AS SELECT {columns} FROM {table};

-- name: create pending
CREATE TABLE {pending} ({key_first_definitions}, limno_change varchar(6)) DUPLICATE KEY ({key}) DISTRIBUTED BY HASH ({key});

-- name: update
INSERT INTO {table} ({columns}) SELECT {columns} FROM {changes};

-- name: delete
DELETE FROM {table} USING {changes} AS source WHERE {same_key_as_table};

-- name: cdc
-- These are two commits, so a reader may see the first alone.
INSERT INTO {table} ({columns}) SELECT {columns} FROM ({last_changes}) AS source WHERE limno_change <> 'delete';
DELETE FROM {table} USING ({last_changes}) AS source WHERE {same_key_as_table} AND source.limno_change = 'delete';

-- name: partial
-- Since version 3.3.1, an INSERT that names only some columns is a partial update.
INSERT INTO {table} ({few_columns}) SELECT {few_columns} FROM ({last_changes}) AS source;

-- name: contend
INSERT INTO {table} PROPERTIES ('merge_condition' = 'limno_version') SELECT {key_first_columns} FROM {changes};

-- name: clear pending
TRUNCATE TABLE {pending};

-- name: compact
UNSUPPORTED StarRocks compacts by itself, in the background;

-- name: cluster
UNSUPPORTED StarRocks sorts a table in the background;

-- name: expire
UNSUPPORTED StarRocks removes old versions by itself;

-- name: version
UNSUPPORTED StarRocks keeps no earlier versions of a table;

-- name: add column
UNSUPPORTED StarRocks may change a schema in the background, and Limno does not wait for that;

-- name: secondary index
UNSUPPORTED StarRocks builds an index in the background, and Limno does not wait for that;

-- name: type long varchar
varchar({length});

-- name: type timestamp
datetime;

-- name: number integer
CAST({value} AS bigint);

-- name: number date
CAST(datediff({value}, '1970-01-01') AS bigint);

-- name: decimal text
CAST({value} AS varchar);

-- name: materialized view
CREATE MATERIALIZED VIEW {view} DISTRIBUTED BY HASH ({grouped}) REFRESH DEFERRED MANUAL AS {rollup};
REFRESH MATERIALIZED VIEW {view} WITH SYNC MODE;

-- name: refresh view
REFRESH MATERIALIZED VIEW {view} WITH SYNC MODE;

-- name: drop table
DROP MATERIALIZED VIEW IF EXISTS {view};
DROP VIEW IF EXISTS {current};
DROP TABLE {table} FORCE;
