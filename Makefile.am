ACLOCAL_AMFLAGS = -I build-aux/m4

# Linux shows its whole C library only when asked. macOS and the BSDs show theirs unless a standard
# is named, as by _XOPEN_SOURCE.
FEATURES = -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64
AM_CPPFLAGS = $(FEATURES) -I$(srcdir)/src -I$(srcdir)/tests \
	$(SQLITE_CFLAGS) $(XXHASH_CFLAGS) $(YAJL_CFLAGS) $(CMOCKA_CFLAGS)
AM_CFLAGS = -std=c11 -fvisibility=hidden $(WARNINGS)

include sources.mk

## The code that the library and the programs share.

noinst_LTLIBRARIES = libgame.la libstore.la
libgame_la_SOURCES = $(WORD_FILES) $(GAME_FILES)
libstore_la_SOURCES = $(STORE_FILES) $(STORE_WRITER_FILES)
libstore_la_LIBADD = libgame.la $(SQLITE_LIBS)

noinst_LIBRARIES = libread.a libwrite.a
libread_a_SOURCES = $(READ_FILES)
libwrite_a_SOURCES = $(ROW_FILES) $(ARROW_FILES) $(WRITE_FILES)
PROGRAM_LIBS = libread.a libwrite.a libstore.la
PARSER_LIBS = $(YAJL_LIBS) $(CSV_LIBS)

## The public library. A release that adds functions raises the first and the last number. One that
## needs programs to be compiled again raises the first, and sets the last to 0.

lib_LTLIBRARIES = libhand24.la
include_HEADERS = src/hand24.h
libhand24_la_SOURCES = $(API_FILES) src/api/open.c
libhand24_la_LIBADD = libstore.la
libhand24_la_LDFLAGS = -version-info 3:0:0 -no-undefined -export-symbols-regex '^hand24_'

pkgconfigdir = $(libdir)/pkgconfig
pkgconfig_DATA = hand24.pc

## The SQLite extension. It calls the SQLite that loads it, so it links none.

pkglib_LTLIBRARIES = extension/hand24.la
extension_hand24_la_SOURCES = $(EXTENSION_FILES) $(STORE_FILES)
extension_hand24_la_CPPFLAGS = $(AM_CPPFLAGS) -DHAND24_LOADABLE
extension_hand24_la_LIBADD = libgame.la
extension_hand24_la_LDFLAGS = -module -avoid-version -export-symbols-regex '^sqlite3_extension_init$$'

## Programs

bin_PROGRAMS = hand24 hand24-gen
noinst_PROGRAMS = gen/fit-difficulty

hand24_SOURCES = $(CLI_FILES) $(PIPELINE_FILES) $(BATCH_FILES) $(EXTENSION_FILES) $(QUERY_FILES)
hand24_LDADD = $(PROGRAM_LIBS) $(PARSER_LIBS)

hand24_gen_SOURCES = $(GENERATOR_FILES)
hand24_gen_LDADD = $(PROGRAM_LIBS)

gen_fit_difficulty_SOURCES = gen/fit_difficulty.c gen/fit_model.c gen/fit_model.h
gen_fit_difficulty_LDADD = $(PROGRAM_LIBS) $(PARSER_LIBS)

## Generated sources

# It runs during the build, so it is made for the machine that builds.
generated/emit: $(EMITTER_FILES) $(WORD_FILES) src/core/solution.h src/game/games.h \
		src/store/packing.h
	$(AM_V_CCLD)$(MKDIR_P) generated && $(CC_FOR_BUILD) -std=c11 $(WARNINGS) -I$(srcdir)/src \
	$$(printf '$(srcdir)/%s\n' $(EMITTER_FILES) $(WORD_FILES) | grep '\.c$$') -o $@

QUERIES = \
	db/queries/all-targets.sql db/queries/best-target.sql db/queries/by-card.sql \
	db/queries/cards-needed.sql db/queries/common-shapes.sql db/queries/deal-chance.sql \
	db/queries/hardest.sql db/queries/hardest-targets.sql db/queries/most-targets.sql \
	db/queries/needs-fractions.sql db/queries/needs-large-step.sql db/queries/one-solution.sql \
	db/queries/operator-use.sql db/queries/rules-disagree.sql db/queries/unsolvable.sql
queriesdir = $(pkgdatadir)/queries
dist_queries_DATA = $(QUERIES)

# Each of these is named after the job that emit does for it.
EMITTED = generated/flat_loops.inc generated/reach_loops.inc generated/reach_packings.inc \
	generated/orders.inc
BUILT_SOURCES = $(EMITTED) generated/schema.inc generated/queries.inc generated/paths.h
EMIT = $(AM_V_GEN)generated/emit
INTO_TARGET = >$@.tmp && mv $@.tmp $@

$(EMITTED): generated/emit
	$(EMIT) $$(basename $@ .inc) $(INTO_TARGET)
generated/schema.inc: generated/emit db/schema.sql db/indexes.sql
	$(EMIT) files $(srcdir)/db/schema.sql $(srcdir)/db/indexes.sql $(INTO_TARGET)
generated/queries.inc: generated/emit $(QUERIES) Makefile
	$(EMIT) files $$(printf '$(srcdir)/%s ' $(QUERIES)) $(INTO_TARGET)
generated/paths.h: Makefile
	$(AM_V_GEN)$(MKDIR_P) generated && \
	echo '#define INSTALLED_DATABASE "$(pkgdatadir)/hand24.db"' $(INTO_TARGET)

## The default database

if WITH_DATABASE
pkgdata_DATA = hand24.db
endif
hand24.db: hand24-gen$(EXEEXT)
	$(AM_V_GEN)./hand24-gen$(EXEEXT) -o $@

## The manual and completion

dist_man_MANS = man/hand24.1 man/hand24-gen.1

# Bash loads a completion on demand, from the file that is named after the command.
completiondir = $(datadir)/bash-completion/completions
dist_completion_DATA = completions/hand24.bash
install-data-hook:
	cd '$(DESTDIR)$(completiondir)' && rm -f hand24-gen.bash && $(LN_S) hand24.bash hand24-gen.bash
uninstall-hook:
	rm -f '$(DESTDIR)$(completiondir)/hand24-gen.bash'

EXTRA_DIST = LICENSE README.md run db/schema.sql db/indexes.sql docs examples \
	$(EMITTER_FILES) $(PYTHON_FILES) src/python/hand24 MANIFEST.in pyproject.toml setup.py \
	.ci .clang-format .clang-tidy .gitignore
CLEANFILES = $(BUILT_SOURCES) generated/emit hand24.db

include tests/Makefile.inc
include src/wasm/Makefile.inc
include src/js/Makefile.inc
include src/web/Makefile.inc
