"""Builds the Python package, from the lists in sources.mk."""
import os
import re
import shlex
import subprocess
import sys
import sysconfig
from pathlib import Path

from setuptools import Extension, setup  # type: ignore
from setuptools.command.build_ext import build_ext  # type: ignore

VERSION = re.findall(r"AC_INIT\(\[hand24\], \[(.*?)\]",
                     Path("configure.ac").read_text())[0]
CC = shlex.split(os.environ.get("CC", "cc"))
HEADERS = {"xxhash.h": "libxxhash-dev on Debian, or xxhash",
           "sqlite3ext.h": "libsqlite3-dev on Debian, or sqlite"}

# Where conda, Homebrew and FreeBSD keep headers. They are searched last, since
# they may hold those of another Python.
PREFIXES = [sys.base_prefix, os.environ.get("CONDA_PREFIX"),
            os.environ.get("HOMEBREW_PREFIX"), "/usr/local"]
HEADER_FLAGS = [f"-idirafter{prefix}/include" for prefix in PREFIXES if prefix]

# A Python with no GIL cannot load the one wheel that serves all the others.
LIMITED_API = not sysconfig.get_config_var("Py_GIL_DISABLED")


def sources(*lists: str) -> list[str]:
    lines = map(str.split, Path("sources.mk").read_text().splitlines())
    return [file for words in lines if words and words[0] in lists
            for file in words[2:] if file.endswith(".c")]


def require_headers() -> None:
    flags = [*shlex.split(os.environ.get("CPPFLAGS", "")),
             *shlex.split(os.environ.get("CFLAGS", "")), *HEADER_FLAGS]
    for header, package in HEADERS.items():
        if subprocess.run([*CC, *flags, "-E", "-"], capture_output=True,
                          input=f"#include <{header}>".encode()).returncode:
            raise SystemExit(f"{header} is missing: install {package}"
                             " with conda, Homebrew or pkg")


def generate(folder: Path) -> None:
    generated = folder / "generated"
    generated.mkdir(parents=True, exist_ok=True)
    emit = generated / "emit"
    subprocess.check_call([*CC, "-Isrc", "-o", emit,
                           *sources("EMITTER_FILES", "WORD_FILES")])
    for job in "flat_loops", "reach_loops", "reach_packings", "orders":
        (generated / f"{job}.inc").write_bytes(
            subprocess.check_output([emit, job]))
    (folder / "config.h").write_text(f'#define PACKAGE_VERSION "{VERSION}"\n')


class BuildWithGenerated(build_ext):  # type: ignore
    def run(self) -> None:
        require_headers()
        generate(Path(self.build_temp))
        self.include_dirs[:0] = ["src", self.build_temp]
        self.force = True  # it cannot see that a header has changed
        super().run()

    def get_ext_filename(self, name: str) -> str:
        """Python 3.15 adds its platform, where older ones do not look."""
        usual = super().get_ext_filename(name)
        return re.sub(r"\.abi3-[^./]*", ".abi3", usual)


# One file is both the Python module and the SQLite extension.
CORE = Extension(
    "hand24._core",
    sources("PYTHON_FILES", "API_FILES", "WORD_FILES", "GAME_FILES",
            "EXTENSION_FILES", "QUERY_FILES", "STORE_FILES", "PIPELINE_FILES",
            "ROW_FILES", "ARROW_FILES"),
    define_macros=[("HAND24_LOADABLE", None), ("_GNU_SOURCE", None)],
    extra_compile_args=["-std=c11", "-fvisibility=hidden", "-g0", "-pthread",
                        *HEADER_FLAGS],
    extra_link_args=["-pthread"], libraries=["m"],
    py_limited_api=LIMITED_API)

setup(version=VERSION, ext_modules=[CORE],
      cmdclass={"build_ext": BuildWithGenerated},
      options={"bdist_wheel": {"py_limited_api": LIMITED_API and "cp310"},
               "build": {"build_base": "build/python"}})
