## The page: `make hand24.html`.

WEB_FILES = src/web/code.ts src/web/dom.ts src/web/engine.ts src/web/games.ts src/web/main.ts \
	src/web/match.ts src/web/page.html src/web/play.ts src/web/play_keys.ts src/web/printed.ts \
	src/web/scores.ts src/web/series.ts src/web/settings.ts src/web/sheets.ts \
	src/web/sheets_status.ts src/web/solutions.ts src/web/solve.ts src/web/storage.ts \
	src/web/stored_matches.ts src/web/style.css src/web/summary.ts src/web/table.ts \
	src/web/target_map.ts src/web/typed_hand.ts src/web/unfinished.ts src/web/used.ts \
	src/web/used_list.ts src/web/words.ts src/web/worker.ts src/web/working.ts \
	src/web/worksheet.ts
EXTRA_DIST += $(WEB_FILES) tests/web
CLEANFILES += hand24.html generated/main.js generated/worker.js generated/style.css \
	generated/games.json generated/words.json

generated/games.json generated/words.json: generated/emit
	$(EMIT) $$(basename $@ .json) $(INTO_TARGET)

# A line of the template such as `@main.js` stands for that file.
hand24.html: generated/hand24.wasm generated/games.json generated/words.json $(JS_DOOR) $(WEB_FILES)
	$(AM_V_at)$(BUNDLE) --minify --outdir=generated \
	$(srcdir)/src/web/main.ts $(srcdir)/src/web/worker.ts $(srcdir)/src/web/style.css
	$(AM_V_GEN)$(AWK) '/^@/ { while ((getline line <("generated/" substr($$0, 2))) > 0) print line; next } 1' \
	$(srcdir)/src/web/page.html $(INTO_TARGET)
