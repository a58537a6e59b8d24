#!/bin/bash
# Runs one plan on a node of its own:  sbatch limno.sbatch stream-rates
# Install the engines beforehand on a node with a network, into a cache folder that all nodes see.
#SBATCH --job-name=limno
#SBATCH --nodes=1
#SBATCH --exclusive
#SBATCH --mem=0
#SBATCH --time=04:00:00
# Two minutes before the limit, so that Limno can stop its servers and the results can be written.
#SBATCH --signal=B:TERM@120

set -u
plan=${1:?name a plan file or a ready plan}
results=${SLURM_SUBMIT_DIR:-$PWD}/limno-${SLURM_JOB_ID:-local}

# Kafka's log and the tables lie in the workspace, so it belongs on the node's own disk.
LIMNO_WORKSPACE=$(mktemp -d "${SLURM_TMPDIR:-${TMPDIR:-/tmp}}/limno.XXXXXX") || exit 1
export LIMNO_WORKSPACE

limno run "$plan" --label "slurm-${SLURM_JOB_ID:-local}" &
runner=$!
trap 'kill -TERM "$runner"; wait "$runner"' TERM
wait "$runner"
status=$?

# The workspace stays if its run could not be saved.
limno report latest --out "$results" && limno history latest --export "$results/run.json" &&
  rm -rf "$LIMNO_WORKSPACE"
exit "$status"
