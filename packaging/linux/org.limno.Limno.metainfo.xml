<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.limno.Limno</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Limno</name>
  <summary>Compare and tune data lake engines</summary>
  <description>
    <p>
      Limno is a benchmarking workbench for data lakes. It runs one plan on several engines, checks every
      answer, draws the results as they come, and keeps every run in a local history.
    </p>
    <ul>
      <li>SQL on Spark, Trino, DuckDB, PostgreSQL and SQLite</li>
      <li>Writes and change-data capture on Iceberg, Delta, Hudi and Paimon</li>
      <li>Streams through Kafka into Spark, Flink and DuckDB</li>
      <li>Keyword search over tables, XML and logs</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.limno.Limno.desktop</launchable>
  <provides>
    <binary>limno-gui</binary>
    <binary>limno</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="2.0.0" date="2027-01-02"/>
    <release version="1.0.0" date="2026-12-26"/>
  </releases>
</component>
