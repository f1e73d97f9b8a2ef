## The page: `make hand24.html`. Nothing else needs its tools.

WASM_CC = clang --target=wasm32-wasi
ESBUILD = esbuild

WEB_C = src/web/deal_jobs.c src/web/door.c src/web/jobs.h src/web/play_job.c src/web/request.c \
	src/web/request.h src/web/shim/pthread.h src/web/solve_jobs.c
WEB_TS = src/web/code.ts src/web/dom.ts src/web/engine.ts src/web/games.ts src/web/main.ts \
	src/web/match.ts src/web/play.ts src/web/scores.ts src/web/series.ts src/web/settings.ts \
	src/web/solutions.ts \
	src/web/solve.ts src/web/storage.ts src/web/summary.ts src/web/table.ts src/web/target_map.ts \
	src/web/words.ts src/web/worker.ts src/web/working.ts src/web/worksheet.ts
WEB_FILES = $(WEB_TS) src/web/page.html src/web/style.css
WASM_SOURCE = $(WEB_C) $(WORD_FILES) $(GAME_FILES) src/write/html.c src/write/json.c \
	src/write/sink.c src/write/worksheet.c
EXTRA_DIST += $(WEB_C) $(WEB_FILES) tests/web eslint.config.js package.json package-lock.json \
	tsconfig.json
CLEANFILES += hand24.html generated/small.o generated/hand24.wasm generated/hand24.base64 generated/main.js \
	generated/worker.js generated/style.css generated/games.json generated/words.json

WASM_COMPILE = $(WASM_CC) -std=c11 $(FEATURES) $(WARNINGS) -I$(srcdir)/src/web/shim -I$(srcdir)/src -I. \
	-idirafter "$$($(PKG_CONFIG) --variable=includedir libxxhash)"
LIST_WASM_C = printf '$(srcdir)/%s\n' $(WASM_SOURCE) | grep '\.c$$'

# Only the solvers take time here, so the rest is built for size alone.
WASM_QUICK = 'src/(solve/.*|base/(memory|sort)|core/(fraction|operation))\.c$$'

generated/small.o: $(WASM_SOURCE) $(EMITTED)
	$(AM_V_CCLD)$(WASM_COMPILE) -Oz -nostdlib -Wl,--relocatable $$($(LIST_WASM_C) | grep -vE $(WASM_QUICK)) -o $@

generated/hand24.wasm: generated/small.o
	$(AM_V_CCLD)$(WASM_COMPILE) -Os -mexec-model=reactor \
	-Wl,--export=ask,--export=malloc,--export=free,--strip-all,--compress-relocations,--stack-first,-z,stack-size=1048576 \
	generated/small.o $$($(LIST_WASM_C) | grep -E $(WASM_QUICK)) -o $@

generated/games.json generated/words.json: generated/emit
	$(EMIT) $$(basename $@ .json) $(INTO_TARGET)

# A line of the template such as `@main.js` stands for that file.
hand24.html: generated/hand24.wasm generated/games.json generated/words.json $(WEB_FILES)
	$(AM_V_at)$(ESBUILD) --bundle --minify --charset=utf8 --target=es2020 --log-level=warning \
	--outdir=generated $(srcdir)/src/web/main.ts $(srcdir)/src/web/worker.ts $(srcdir)/src/web/style.css
	$(AM_V_at)base64 <generated/hand24.wasm | tr -d '\n' >generated/hand24.base64
	$(AM_V_GEN)$(AWK) '/^@/ { while ((getline line <("generated/" substr($$0, 2))) > 0) print line; next } 1' \
	$(srcdir)/src/web/page.html $(INTO_TARGET)
