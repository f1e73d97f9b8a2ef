## The library as WebAssembly, for the npm package and the page. Nothing else needs its tools.

WASM_CC = clang --target=wasm32-wasi
ESBUILD = esbuild

WASM_DOOR = src/wasm/answer_jobs.c src/wasm/deal_jobs.c src/wasm/door.c src/wasm/jobs.h \
	src/wasm/play_job.c src/wasm/request.c src/wasm/request.h src/wasm/shim/pthread.h \
	src/wasm/solve_jobs.c
WASM_SOURCE = $(WASM_DOOR) $(WORD_FILES) $(GAME_FILES) src/write/html.c src/write/json.c \
	src/write/sink.c src/write/worksheet.c
EXTRA_DIST += $(WASM_DOOR)
CLEANFILES += generated/small.o generated/hand24.wasm

WASM_COMPILE = $(WASM_CC) -std=c11 $(FEATURES) $(WARNINGS) -I$(srcdir)/src/wasm/shim -I$(srcdir)/src -I. \
	-idirafter "$$($(PKG_CONFIG) --variable=includedir libxxhash)"
LIST_WASM_C = printf '$(srcdir)/%s\n' $(WASM_SOURCE) | grep '\.c$$'

# The solvers, and the path of a short call, are built for speed. The rest is built for size.
WASM_QUICK = -e src/solve/ -e 'src/check/(judge|expr/|text/|verdict/)' \
	-e 'src/wasm/(answer_jobs|door|request)' -e 'src/write/(json|sink)' \
	-e 'src/base/(memory|message|number|setting|sort|text)\.' \
	-e 'src/core/(cards|exact|fraction|operation|question)\.'

generated/small.o: $(WASM_SOURCE) $(EMITTED)
	$(AM_V_CCLD)$(WASM_COMPILE) -Oz -nostdlib -Wl,--relocatable $$($(LIST_WASM_C) | grep -vE $(WASM_QUICK)) -o $@

generated/hand24.wasm: generated/small.o
	$(AM_V_CCLD)$(WASM_COMPILE) -O2 -flto -mexec-model=reactor \
	-Wl,--export=ask,--export=malloc,--export=free,--strip-all,--compress-relocations,--stack-first,-z,stack-size=1048576 \
	generated/small.o $$($(LIST_WASM_C) | grep -E $(WASM_QUICK)) -o $@

# A script that imports hand24.wasm gets it as base 64.
BUNDLE = NODE_PATH=generated $(ESBUILD) --bundle --loader:.wasm=base64 --charset=utf8 --target=es2020 \
	--log-level=warning
