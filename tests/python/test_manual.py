"""Runs the blocks of docs/python.md as one script, and checks its table."""
import contextlib
import importlib.util
import io
import os
import re
import subprocess
import sys
import tempfile
import unittest
import unittest.mock
from pathlib import Path

import hand24

PAGE = (Path(__file__).parents[2] / "docs/python.md").read_text("utf-8")
STAND_INS = str(Path(__file__).parent / "stand_ins")
BLOCKS = re.findall(r"^```(\w+)\n(.*?)^```\n(?:\n```text\n(.*?)^```$)?", PAGE,
                    re.MULTILINE | re.DOTALL)


class Manual(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(folder.name)
        for patch in (
                unittest.mock.patch("sys.path", [STAND_INS, *sys.path]),
                unittest.mock.patch.dict(
                    os.environ, HF_HOME=folder.name, HF_HUB_OFFLINE="1",
                    PYTHONPATH=STAND_INS,
                    PATH=f"{Path(sys.executable).parent}:{os.defpath}")):
            patch.start()
            self.addCleanup(patch.stop)

    def run_blocks(self, blocks):
        names = {}
        for language, code, expected in blocks:
            if language == "sh":
                subprocess.run(code, shell=True, check=True)
                continue
            with contextlib.redirect_stdout(io.StringIO()) as printed:
                exec(code, names)
            self.assertEqual(printed.getvalue(), expected)

    def test_the_blocks_that_need_only_the_package(self):
        blocks = [block for block in BLOCKS if ".parquet" not in block[1]]
        self.assertGreater(len(blocks), 4)
        self.run_blocks(blocks)

    @unittest.skipUnless(importlib.util.find_spec("duckdb"),
                         "the readers are not installed")
    def test_every_block(self):
        self.run_blocks(BLOCKS)

    def test_the_replies_on_which_tinyzero_differs(self):
        rows = re.findall(r"^\|.*?\| (`<.*`) \| [\d.]+ \| ([\d.]+) \|$", PAGE,
                          re.MULTILINE)
        self.assertGreater(len(rows), 10)
        for examples, score in rows:
            for reply in re.findall("`(.*?)`", examples.replace("⏎", "\r")):
                self.assertEqual(
                    hand24.rewards.trl([reply.replace("\r", "\n")], ["1 4 6"]),
                    [float(score)], reply)
