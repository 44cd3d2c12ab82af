#!/usr/bin/env bash
# Calibrates in a Slurm job array, then generates the firmware in one job that waits for all of it.
#
#   slurm-build.sh SHARDS OUT FILES... [options of pidforge calibrate]
#
# The shards and logs go to OUT.parts. After a failure, run the same line again: finished shards are skipped.
# Set partition, time and account as usual, through SBATCH_PARTITION, SBATCH_TIMELIMIT and SBATCH_ACCOUNT.
# CPUS is the cores per shard, PIDFORGE the command, and CONFIG a configuration file for both halves.
set -euo pipefail
pidforge=${PIDFORGE:-pidforge}
config=()
[[ -z ${CONFIG:-} ]] || config=(--config "$CONFIG")

# Slurm runs a copy of this script with the step's name first, so no file name passes through a second shell.
case ${1:-} in
  --calibrate)
    shards=$2 out=$3
    exec "$pidforge" calibrate "${@:4}" "${config[@]}" --threads "$SLURM_CPUS_PER_TASK" \
      --shard "$SLURM_ARRAY_TASK_ID/$shards" --out "$out.parts/$SLURM_ARRAY_TASK_ID"
    ;;
  --generate)
    shards=$2 out=$3 parts=()
    for ((k = 1; k <= shards; k++)); do parts+=("$out.parts/$k"); done
    exec "$pidforge" generate "${parts[@]}" "${config[@]}" --out "$out"
    ;;
esac

if (($# < 3)) || [[ ! $1 =~ ^[1-9][0-9]*$ ]]; then
  echo "usage: $0 SHARDS OUT FILES... [options of pidforge calibrate]" >&2
  exit 2
fi
shards=$1 out=${2%/}
mkdir -p "$out.parts"
logs=${out//%/%%}.parts
array=$(sbatch --parsable --job-name pidforge-calibrate --array "1-$shards" --cpus-per-task "${CPUS:-1}" --mem 2G \
  --output "$logs/calibrate-%a.log" "$0" --calibrate "$shards" "$out" "${@:3}")
sbatch --parsable --job-name pidforge-generate --dependency "afterok:${array%%;*}" --kill-on-invalid-dep yes --mem 2G \
  --output "$logs/generate.log" "$0" --generate "$shards" "$out"
