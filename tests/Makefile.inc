## Tests: cmocka programs and bats files, all speaking TAP.

TESTS = $(CLI_TESTS) $(check_PROGRAMS)
CLI_TESTS = \
	tests/cli/analysis.bats tests/cli/batch.bats tests/cli/batch_forms.bats \
	tests/cli/check.bats tests/cli/cover.bats \
	tests/cli/database.bats tests/cli/dataset.bats \
	tests/cli/decks.bats tests/cli/defaults.bats \
	tests/cli/doubts.bats tests/cli/export.bats \
	tests/cli/extension.bats tests/cli/family.bats tests/cli/faults.bats tests/cli/fields.bats \
	tests/cli/find.bats tests/cli/formats.bats tests/cli/generator.bats tests/cli/install.bats \
	tests/cli/jobs.bats tests/cli/judging.bats tests/cli/leaks.bats tests/cli/plans.bats \
	tests/cli/manual.bats tests/cli/output.bats tests/cli/pipes.bats tests/cli/published.bats \
	tests/cli/puzzles.bats tests/cli/python.bats tests/cli/round_trip.bats \
	tests/cli/solve.bats tests/cli/steps.bats tests/cli/structure.bats \
	tests/cli/targets.bats tests/cli/teach.bats \
	tests/cli/verify.bats
EXTRA_DIST += $(CLI_TESTS) tests/cli/common.bash tests/cli/manual.bash tests/format1 tests/format2 \
	tests/cli/answers.tsv tests/cli/plain_decks.py tests/cli/plain_find.py \
	tests/cli/plain_structure.py tests/cli/flipped_bits.py tests/cli/false_zeros.py tests/python
check_DATA = hand24.db

# Each kind of test needs its own driver line, or `not ok` would pass.
TEST_EXTENSIONS = .bats
TAP_DRIVER = env AM_TAP_AWK='$(AWK)' $(SHELL) $(top_srcdir)/build-aux/tap-driver.sh
LOG_DRIVER = $(TAP_DRIVER)
BATS_LOG_DRIVER = $(TAP_DRIVER)
BATS_LOG_COMPILER = $(BATS) --tap
AM_TESTS_ENVIRONMENT = export CMOCKA_MESSAGE_OUTPUT=TAP HAND24_DB='$(abs_builddir)/hand24.db' \
	BUILD='$(abs_builddir)' SOURCE='$(abs_srcdir)' MAKE='$(MAKE)' \
	CC='$(CC)' BUILD_FLAGS='$(CFLAGS) $(LDFLAGS)';

check_LIBRARIES = tests/support/libsupport.a
tests_support_libsupport_a_SOURCES = \
	tests/support/definition.c tests/support/definition.h tests/support/flattened.c \
	tests/support/flattened.h tests/support/operators.h \
	tests/support/oracle.c tests/support/oracle.h \
	tests/support/plain.c tests/support/plain.h tests/support/random.h \
	tests/support/rational.h tests/support/scribe.c tests/support/scribe.h \
	tests/support/unit.c tests/support/unit.h

check_PROGRAMS = tests/unit/bracket_test tests/unit/cards_test tests/unit/damage_test \
	tests/unit/deck_test tests/unit/difficulty_test tests/unit/extract_test \
	tests/unit/exact_test \
	tests/unit/format1_test tests/unit/library_test tests/unit/reach_test tests/unit/rules_test \
	tests/unit/grammar_test tests/unit/ordered_map_test tests/unit/round_test \
	tests/unit/board_test tests/unit/steps_test tests/unit/flat_test tests/unit/verdict_test \
	tests/unit/sort_test tests/unit/words_test
if LINKER_WRAPS
check_PROGRAMS += tests/unit/memory_test
endif

# For every program that names no libraries of its own.
LDADD = tests/support/libsupport.a libstore.la $(CMOCKA_LIBS)

tests_unit_damage_test_SOURCES = tests/unit/damage_test.c gen/plan.c
tests_unit_difficulty_test_SOURCES = tests/unit/difficulty_test.c gen/fit_model.c
tests_unit_library_test_LDADD = libhand24.la $(LDADD)
tests_unit_steps_test_LDADD = libhand24.la $(LDADD)
tests_unit_memory_test_LDFLAGS = -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc

## Fuzz targets, which need the flags that .ci/fuzz configures with.

FUZZERS = tests/fuzz/answer tests/fuzz/batch tests/fuzz/codes tests/fuzz/hand
EXTRA_DIST += tests/fuzz/fuzz.h tests/fuzz/words.dict tests/fuzz/seeds
tests_fuzz_answer_LDADD = libgame.la
tests_fuzz_batch_LDADD = $(PROGRAM_LIBS) $(PARSER_LIBS)
tests_fuzz_codes_LDADD = libstore.la
tests_fuzz_hand_LDADD = libgame.la

.PHONY: fuzzers
fuzzers: $(BUILT_SOURCES)
	$(AM_V_at)$(MAKE) $(AM_MAKEFLAGS) $(FUZZERS) AM_LDFLAGS=-fsanitize=fuzzer

## Benchmarks: `make bench`. docs/performance.md explains AGAINST, PEER and TARGETS_PEER.

EXTRA_PROGRAMS = tests/bench/bench $(FUZZERS)
tests_bench_bench_SOURCES = tests/bench/bench.c tests/bench/inputs.c tests/bench/inputs.h \
	tests/bench/report.c tests/bench/report.h tests/bench/timing.c tests/bench/timing.h \
	tests/support/plain.c tests/support/scribe.c
tests_bench_bench_LDADD = $(PROGRAM_LIBS)
EXTRA_DIST += tests/bench/python.bash tests/bench/arrow.py tests/bench/check.py \
	tests/bench/package.js tests/bench/package.py tests/bench/shipping.py
CLEANFILES += $(EXTRA_PROGRAMS)

.PHONY: bench
bench: $(BUILT_SOURCES)
	$(AM_V_at)$(MAKE) $(AM_MAKEFLAGS) $(bin_PROGRAMS) $(lib_LTLIBRARIES) tests/bench/bench$(EXEEXT)
	$(AM_V_at)rm -rf bench.tmp && mkdir bench.tmp && \
	case $$AGAINST in /* | '') ;; *) export AGAINST="$$PWD/$$AGAINST" ;; esac && cd bench.tmp && \
	../tests/bench/bench ../hand24 "$$(command -v sqlite3)" && \
	$(abs_srcdir)/tests/bench/python.bash; \
	status=$$?; cd .. && rm -rf bench.tmp; exit $$status
