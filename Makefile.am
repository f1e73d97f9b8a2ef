ACLOCAL_AMFLAGS = -I build-aux/m4

FEATURES = -D_DEFAULT_SOURCE -D_XOPEN_SOURCE=700 -D_FILE_OFFSET_BITS=64
AM_CPPFLAGS = $(FEATURES) -I$(srcdir)/src -I$(srcdir)/tests \
	$(SQLITE_CFLAGS) $(XXHASH_CFLAGS) $(YAJL_CFLAGS) $(CMOCKA_CFLAGS)
AM_CFLAGS = -std=c11 -fvisibility=hidden $(WARNINGS)

## The code that the library and the programs share. It never prints.

noinst_LTLIBRARIES = libgame.la libstore.la

# It needs no SQLite: the fuzzers link it alone.
libgame_la_SOURCES = \
	src/core/cards.c src/core/cards.h src/core/error.c src/core/error.h src/core/exact.c \
	src/core/exact.h src/core/fraction.c src/core/fraction.h src/core/hand.c src/core/hand.h \
	src/core/hash.c src/core/hash.h src/core/memory.c src/core/memory.h src/core/natural.c \
	src/core/natural.h src/core/number.c src/core/number.h src/core/parallel.c \
	src/core/parallel.h src/core/position.c src/core/position.h src/core/puzzle.c \
	src/core/puzzle.h src/core/ranges.c src/core/ranges.h src/core/result.h src/core/rules.c \
	src/core/rules.h src/core/solution.c src/core/solution.h src/core/sort.c src/core/sort.h \
	src/core/step.c src/core/step.h src/core/targets.c src/core/targets.h src/core/text.c \
	src/core/text.h src/core/tiles.c src/core/tiles.h src/solve/bracket.c src/solve/bracket.h \
	src/solve/catalog.c src/solve/catalog.h src/solve/difficulty.c src/solve/difficulty.h \
	src/solve/difficulty_weights.h src/solve/fixed_point.h src/solve/form.h \
	src/solve/form_print.c src/solve/join.c src/solve/join.h src/solve/memo.c src/solve/memo.h \
	src/solve/moves.c src/solve/moves.h src/solve/parts.c src/solve/parts.h src/solve/reach.c \
	src/solve/reach.h src/solve/reach_direct.c src/solve/reach_direct.h \
	src/solve/reach_marks.c src/solve/reach_marks.h src/solve/reach_team.c \
	src/solve/reach_team.h src/solve/search.c src/solve/search.h src/solve/search_tables.c \
	src/solve/solver.c src/solve/solver.h src/solve/spare.c src/solve/spare.h \
	src/solve/string_avx2.c src/solve/string_narrow.c src/solve/string_search.h \
	src/solve/string_vectors.h src/solve/string_wide.c src/solve/strings.c src/solve/strings.h \
	src/solve/table.c src/solve/table.h src/solve/values.c src/solve/values.h \
	src/solve/values_join.h src/engine/cache.c src/engine/cache.h src/engine/engine.c \
	src/engine/engine.h src/check/cause.h src/check/claim.c src/check/claim.h \
	src/check/evaluate.c src/check/evaluate.h src/check/expression.h src/check/extract.c \
	src/check/extract.h src/check/judge.c src/check/judge.h src/check/judgement.c \
	src/check/judgement.h src/check/lead_in.c src/check/lead_in.h src/check/lexer.c \
	src/check/lexer.h src/check/parser.c src/check/prose.c src/check/prose.h \
	src/check/reading.c src/check/reading.h src/check/reply.c src/check/reply.h \
	src/check/working.c src/check/working.h src/check/written.c src/check/written.h \
	src/dataset/deck.c src/dataset/deck.h src/dataset/draws.c src/dataset/draws.h \
	src/dataset/hint.c src/dataset/hint.h src/dataset/pair_set.c src/dataset/pair_set.h \
	src/dataset/puzzles.c src/dataset/puzzles.h src/dataset/reach_set.c \
	src/dataset/reach_set.h src/dataset/selection.c src/dataset/selection.h \
	src/dataset/space.c src/dataset/space.h src/dataset/split.c src/dataset/split.h \
	src/dataset/stats.c src/dataset/stats.h

libstore_la_LIBADD = libgame.la $(SQLITE_LIBS)
libstore_la_SOURCES = \
	src/store/connection.c src/store/connection.h src/store/database.c src/store/database.h \
	src/store/format.c src/store/format.h src/store/frame.c src/store/frame.h \
	src/store/lookup.c src/store/packing.c src/store/packing.h src/store/store.c \
	src/store/store.h src/store/store_private.h src/store/targets.c src/store/targets_writer.c \
	src/store/targets_writer.h src/store/writer.c src/store/writer.h

## Files, pipes and terminals, for the programs alone.

noinst_LIBRARIES = libio.a
libio_a_SOURCES = \
	src/io/batch.c src/io/batch.h src/io/batch_fields.c src/io/batch_json.c \
	src/io/batch_keep.c src/io/batch_note.c src/io/batch_private.h src/io/batch_sniff.c \
	src/io/cells.c src/io/cells.h src/io/columns.c src/io/columns.h src/io/decoder.c \
	src/io/decoder.h src/io/escape.c src/io/escape.h src/io/html.c src/io/html.h src/io/json.c \
	src/io/json.h src/io/json_mend.c src/io/json_mend.h src/io/json_reader.c \
	src/io/json_reader.h src/io/json_trail.c src/io/json_trail.h src/io/judge_input.c \
	src/io/judge_input.h src/io/lines.c src/io/lines.h src/io/options.c src/io/options.h \
	src/io/output.c src/io/output.h src/io/process.c src/io/process.h src/io/progress.c \
	src/io/progress.h src/io/rows.c src/io/rows.h src/io/sink.c src/io/sink.h src/io/staged.c \
	src/io/staged.h src/io/text_table.c src/io/text_table.h src/io/worksheet.c \
	src/io/worksheet.h src/io/worksheet_key.c src/io/worksheet_key.h
IO_LIBS = libio.a libstore.la $(YAJL_LIBS) $(CSV_LIBS)

## The public library. A release that adds functions raises the first and the last number.

lib_LTLIBRARIES = libhand24.la
include_HEADERS = src/hand24.h
libhand24_la_SOURCES = $(API_SOURCE) src/api/database.c
API_SOURCE = \
	src/api/api.h src/api/check.c src/api/handle.c src/api/moves.c src/api/puzzles.c \
	src/api/solve.c
libhand24_la_LIBADD = libstore.la
libhand24_la_LDFLAGS = -version-info 1:0:1 -no-undefined -export-symbols-regex '^hand24_'

pkgconfigdir = $(libdir)/pkgconfig
pkgconfig_DATA = hand24.pc

## The SQLite extension. It calls the SQLite that loads it, so it links none.

pkglib_LTLIBRARIES = extension/hand24.la
EXTENSION_SOURCE = \
	src/sqlite/functions.c src/sqlite/host.h src/sqlite/session.c src/sqlite/session.h \
	src/sqlite/table.c src/sqlite/table.h src/sqlite/tables.c src/store/scan.c \
	src/store/scan.h
extension_hand24_la_SOURCES = $(EXTENSION_SOURCE) src/store/packing.c
extension_hand24_la_CPPFLAGS = $(AM_CPPFLAGS) -DHAND24_LOADABLE
extension_hand24_la_LIBADD = libgame.la
extension_hand24_la_LDFLAGS = -module -avoid-version -export-symbols-regex '^sqlite3_extension_init$$'

## The Python package. setup.py builds it, from these lists.

PYTHON_SOURCE = src/python/arguments.c src/python/arguments.h src/python/call.c \
	src/python/call.h src/python/check.c src/python/module.c src/python/puzzles.c
PYTHON_FILES = $(PYTHON_SOURCE) src/python/hand24 MANIFEST.in pyproject.toml setup.py

## Programs

bin_PROGRAMS = hand24 hand24-gen
noinst_PROGRAMS = gen/fit-difficulty

hand24_LDADD = $(IO_LIBS)
hand24_SOURCES = \
	src/cli/arguments.c src/cli/arguments.h src/cli/check.c src/cli/command.h \
	src/cli/context.c src/cli/database.c src/cli/deal.c src/cli/export.c src/cli/export.h \
	src/cli/export_c.c src/cli/export_sqlite.c src/cli/filters.c src/cli/hand_rows.c \
	src/cli/hand_rows.h src/cli/help.c src/cli/hint.c src/cli/hint.h src/cli/input.c \
	src/cli/main.c src/cli/moves.c src/cli/options.h src/cli/play.c src/cli/prompt.c \
	src/cli/prompt.h src/cli/puzzles.c src/cli/row_table.c src/cli/row_table.h \
	src/cli/selection.c src/cli/selection.h src/cli/solve.c src/cli/sql.c src/cli/stats.c \
	src/cli/stats.h src/cli/stats_html.c src/cli/stats_json.c src/cli/stats_text.c \
	src/cli/targets.c src/cli/totals.c src/cli/totals.h src/cli/verify.c src/store/query.c \
	src/store/query.h $(EXTENSION_SOURCE)

hand24_gen_SOURCES = gen/main.c gen/pipeline.c gen/pipeline.h gen/request.c gen/request.h \
	gen/syncer.c gen/syncer.h
hand24_gen_LDADD = libio.a libstore.la

gen_fit_difficulty_SOURCES = gen/fit_difficulty.c gen/fit_model.c gen/fit_model.h
gen_fit_difficulty_LDADD = $(IO_LIBS) -lm

## Generated sources

# It runs during the build, so it is made for the machine that builds.
EMIT_SOURCE = gen/emit.c gen/emit_files.c gen/emit_kernels.c gen/emit_orders.c
generated/emit: $(EMIT_SOURCE) gen/emit.h src/core/solution.h src/store/packing.h
	$(AM_V_CCLD)$(MKDIR_P) generated && $(CC_FOR_BUILD) -std=c11 $(WARNINGS) -I$(srcdir)/src \
	$$(printf '$(srcdir)/%s ' $(EMIT_SOURCE)) -o $@

queriesdir = $(pkgdatadir)/queries
dist_queries_DATA = \
	db/queries/best-target.sql db/queries/by-card.sql db/queries/deal-chance.sql \
	db/queries/hardest.sql db/queries/hardest-targets.sql db/queries/most-targets.sql \
	db/queries/needs-fractions.sql db/queries/one-solution.sql \
	db/queries/operator-use.sql db/queries/rules-disagree.sql db/queries/unsolvable.sql

BUILT_SOURCES = generated/string_loops.inc generated/orders.inc generated/schema.inc \
	generated/queries.inc generated/paths.h
EMIT = $(AM_V_GEN)generated/emit
INTO_TARGET = >$@.tmp && mv $@.tmp $@

generated/string_loops.inc: generated/emit
	$(EMIT) kernels $(INTO_TARGET)
generated/orders.inc: generated/emit
	$(EMIT) orders $(INTO_TARGET)
generated/schema.inc: generated/emit db/schema.sql db/indexes.sql
	$(EMIT) files $(srcdir)/db/schema.sql $(srcdir)/db/indexes.sql $(INTO_TARGET)
generated/queries.inc: generated/emit $(dist_queries_DATA) db/built-in/operator-use.sql Makefile
	$(EMIT) files $$(printf '$(srcdir)/%s ' $(dist_queries_DATA) | \
	sed 's|queries/operator-use|built-in/operator-use|') $(INTO_TARGET)
generated/paths.h: Makefile
	$(AM_V_GEN)$(MKDIR_P) generated && \
	echo '#define INSTALLED_DATABASE "$(pkgdatadir)/hand24.db"' $(INTO_TARGET)

## The default database

if WITH_DATABASE
pkgdata_DATA = hand24.db
endif
hand24.db: hand24-gen$(EXEEXT)
	$(AM_V_GEN)./hand24-gen$(EXEEXT) --force -o $@

## The manual and completion

dist_man_MANS = man/hand24.1 man/hand24-gen.1

# Bash loads a completion on demand, from the file that is named after the command.
completiondir = $(datadir)/bash-completion/completions
dist_completion_DATA = completions/hand24.bash
install-data-hook:
	cd '$(DESTDIR)$(completiondir)' && rm -f hand24-gen.bash && $(LN_S) hand24.bash hand24-gen.bash
uninstall-hook:
	rm -f '$(DESTDIR)$(completiondir)/hand24-gen.bash'

EXTRA_DIST = LICENSE README.md run db/schema.sql db/indexes.sql db/built-in docs examples $(EMIT_SOURCE) gen/emit.h \
	$(PYTHON_FILES)
CLEANFILES = $(BUILT_SOURCES) generated/emit hand24.db

include tests/Makefile.inc
include src/web/Makefile.inc
