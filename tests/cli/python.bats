# The Python package, installed from a wheel that was built from its sdist. Its tests are in tests/python.
load common

setup_file() {
    [[ $BUILD_FLAGS != *-fsanitize* ]] || return 0
    cd "$BATS_FILE_TMPDIR" || return
    mkdir copy
    cp -R "$SOURCE"/{src,gen,sources.mk,configure.ac,README.md,LICENSE,MANIFEST.in,pyproject.toml,setup.py} copy
    chmod -R u+w copy
    "$SOURCE/tests/python/venv-pip" venv list >/dev/null
    (cd copy && ../venv/bin/python setup.py --quiet sdist --dist-dir ..)
    "$SOURCE/tests/python/venv-pip" venv wheel hand24-*.tar.gz
    "$SOURCE/tests/python/venv-pip" venv install hand24-*-abi3-*.whl
    export PATH=$PWD/venv/bin:$PATH PYTHONDONTWRITEBYTECODE=1
}

python_tests() {
    skip_under_sanitizers 'the package is built without them'
    PYTHONPATH=$SOURCE/tests/python python3 -m unittest "$1"
}

@test "the functions" {
    python_tests test_game
}

@test "the rewards" {
    python_tests test_rewards
}

@test "signals, memory, threads and forks" {
    python_tests test_process
}

@test "puzzle sets" {
    python_tests test_puzzles
}

@test "tables" {
    python_tests test_table
}

@test "it has the version of the tools, its types, and no library to find" {
    skip_under_sanitizers 'the package is built without them'
    same "hand24 $(python3 -c 'import hand24; print(hand24.__version__)')" "$(hand24 --version)"
    package=$(python3 -c 'import hand24; print(hand24.__path__[0])')
    ls "$package/py.typed" "$package/_core.pyi"
    [[ $(ldd "$package/_core.abi3.so") != *@(sqlite|hand24|xxhash)* ]]
}

@test "the manual's page" {
    python_tests test_manual
}
