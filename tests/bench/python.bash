#!/usr/bin/env bash
# The benchmarks that run in Python. `make bench` runs it after bench.c, in the same folder.
set -euo pipefail
here=$(dirname "$0")
"$here/../python/venv-pip" venv install --target package "$here/../.."
export PYTHONPATH=package:$here/../python PYTHONDONTWRITEBYTECODE=1
venv/bin/python "$here/check.py"
if command -v node >/dev/null && make -s -C .. hand24.tgz >/dev/null 2>&1; then
    mkdir npm && tar -xzf ../hand24.tgz -C npm
    venv/bin/python "$here/package.py" npm/package/hand24.js
else
    echo 'JavaScript: skipped, without node and the tools of ./run --js'
fi
if command -v micromamba >/dev/null; then
    micromamba create -qy -p "$PWD/duckdb" -c conda-forge python-duckdb pyarrow >/dev/null
    duckdb/bin/python "$here/arrow.py"
else
    echo 'DuckDB on hand24.table: skipped, without micromamba'
fi
venv/bin/python "$here/shipping.py"
