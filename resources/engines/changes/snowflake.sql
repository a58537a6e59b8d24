-- name: create table
CREATE TABLE {table} ({definitions});

-- name: compact
UNSUPPORTED Snowflake compacts by itself, in the background;

-- name: cluster
UNSUPPORTED Snowflake clusters a table in the background;

-- name: expire
UNSUPPORTED Snowflake removes old versions by itself;

-- name: remove orphans
UNSUPPORTED Snowflake keeps its files to itself;

-- name: version
UNSUPPORTED Limno does not travel in time on Snowflake;

-- name: secondary index
UNSUPPORTED Snowflake's ordinary tables have no indexes;

-- name: materialized view
UNSUPPORTED Snowflake keeps a materialized view up to date in the background, which Limno can't time;

-- name: type timestamp
timestamp_ntz;

-- name: number date
datediff(day, CAST('1970-01-01' AS date), {value});

-- name: number timestamp
datediff(microsecond, CAST('1970-01-01' AS timestamp_ntz), {value});
