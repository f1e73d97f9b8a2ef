## The npm package: `make hand24.tgz`.

JS_DOOR = src/js/binary.ts src/js/door.ts src/js/wasm.d.ts
JS_FILES = $(JS_DOOR) src/js/arguments.ts src/js/hand24.d.ts src/js/index.ts src/js/package.json.in
EXTRA_DIST += $(JS_FILES) tests/js eslint.config.js package.json package-lock.json tsconfig.json
CLEANFILES += hand24.tgz

hand24.tgz: generated/hand24.wasm $(JS_FILES) docs/javascript.md LICENSE
	$(AM_V_at)rm -rf generated/package && mkdir generated/package
	$(AM_V_at)$(BUNDLE) --format=esm --outfile=generated/package/hand24.js $(srcdir)/src/js/index.ts
	$(AM_V_at)sed 's/@''VERSION@/$(VERSION)/' $(srcdir)/src/js/package.json.in >generated/package/package.json
	$(AM_V_at)cp $(srcdir)/src/js/hand24.d.ts $(srcdir)/LICENSE generated/package
	$(AM_V_at)cp $(srcdir)/docs/javascript.md generated/package/README.md
	$(AM_V_GEN)tar -czf - -C generated package $(INTO_TARGET) && rm -r generated/package
