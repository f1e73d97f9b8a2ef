"""Tables and dataset folders in the real readers, which .ci/pythons has."""
import importlib.util
import os
import subprocess
import sys
import tempfile
import unittest
import unittest.mock

import hand24
from test_table import REQUESTS, command, command_rows


@unittest.skipUnless(importlib.util.find_spec("duckdb"),
                     "the readers are not installed")
class Readers(unittest.TestCase):
    def test_pyarrow_polars_pandas_and_duckdb(self):
        import duckdb
        import pandas
        import polars
        import pyarrow
        for name, options in REQUESTS:
            rows = hand24.table(name, **options)
            expected = command_rows(name, options)
            pyarrow.table(rows).validate(full=True)
            self.assertTrue(pyarrow.table(rows).to_pylist() == expected, name)
            self.assertTrue(polars.DataFrame(rows).to_dicts() == expected)
            self.assertTrue(duckdb.sql("from rows").fetchall()
                            == [tuple(row.values()) for row in expected], name)
            self.assertEqual(len(pandas.DataFrame.from_arrow(rows)),
                             len(expected))

    def test_39_million_rows_stay_under_300_megabytes(self):
        rows, kilobytes = subprocess.check_output([sys.executable, "-c", """
import hand24, pyarrow, re
table = hand24.table("solutions", rules="flat")
print(sum(map(len, pyarrow.RecordBatchReader.from_stream(table))),
      re.findall(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[0])
"""]).split()
        self.assertEqual(int(rows), 15251 + 764724 + 38330451)
        self.assertLess(int(kilobytes), 300_000)

    def test_datasets_opens_each_folder(self):
        with tempfile.TemporaryDirectory() as home, unittest.mock.patch.dict(
                os.environ, HF_HOME=home, HF_HUB_OFFLINE="1"):
            import datasets
            # In the last, the first 10 MB of rows have no fifth card.
            for at, (name, options) in enumerate(
                    [*REQUESTS, ("hands", dict(size="4,5", deck="1-34",
                                               target=10**9))]):
                expected = command_rows(name, options)
                if not expected:
                    continue
                command(name, options, "--format", "dataset", "-o",
                        f"{home}/set{at}")
                parts = datasets.load_dataset(f"{home}/set{at}",
                                              cache_dir=home)
                self.assertEqual(sum(map(len, parts.values())), len(expected))
                for part, rows in parts.items():
                    self.assertTrue(rows.to_list() == [
                        row for row in expected
                        if row.get("split", "train") == part], (name, part))
