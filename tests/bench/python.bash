#!/usr/bin/env bash
# The benchmarks that run in Python. `make bench` runs it after bench.c, in the same folder.
set -euo pipefail
here=$(dirname "$0")
"$here/../python/venv-pip" venv install --target package "$here/../.."
export PYTHONPATH=package:$here/../python PYTHONDONTWRITEBYTECODE=1
venv/bin/python "$here/check.py"
if command -v micromamba >/dev/null; then
    micromamba create -qy -p "$PWD/duckdb" -c conda-forge python-duckdb pyarrow >/dev/null
    duckdb/bin/python "$here/arrow.py"
else
    echo 'DuckDB on hand24.table: skipped, without micromamba'
fi
venv/bin/python "$here/shipping.py"
