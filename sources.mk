## The sources of each part. Makefile.am includes this file and setup.py reads it, so it keeps to
## one form: a name, `=` or `+=`, and the files of one module.

## The words: a table for each language.
WORD_FILES = src/words/en.def
WORD_FILES += src/words/words.c src/words/words.h
WORD_FILES += src/words/zh.def

## The game itself. It never prints, and needs no SQLite.
GAME_FILES = src/base/cores.c src/base/cores.h
GAME_FILES += src/base/error.c src/base/error.h
GAME_FILES += src/base/hash.c src/base/hash.h
GAME_FILES += src/base/hash_table.c src/base/hash_table.h
GAME_FILES += src/base/memory.c src/base/memory.h
GAME_FILES += src/base/message.c src/base/message.h
GAME_FILES += src/base/number.c src/base/number.h
GAME_FILES += src/base/ordered_map.c src/base/ordered_map.h
GAME_FILES += src/base/setting.c src/base/setting.h
GAME_FILES += src/base/sort.c src/base/sort.h
GAME_FILES += src/base/text.c src/base/text.h
GAME_FILES += src/base/text_map.c src/base/text_map.h
GAME_FILES += src/core/card_words.c src/core/card_words.h
GAME_FILES += src/core/cards.c src/core/cards.h
GAME_FILES += src/core/deck.c src/core/deck.h
GAME_FILES += src/core/exact.c src/core/exact.h
GAME_FILES += src/core/field_names.c src/core/field_names.h
GAME_FILES += src/core/formula.c src/core/formula.h
GAME_FILES += src/core/fraction.c src/core/fraction.h
GAME_FILES += src/core/hand.c src/core/hand.h
GAME_FILES += src/core/hand_list.c src/core/hand_list.h
GAME_FILES += src/core/natural.c src/core/natural.h
GAME_FILES += src/core/operation.c src/core/operation.h
GAME_FILES += src/core/position.c src/core/position.h
GAME_FILES += src/core/question.c src/core/question.h
GAME_FILES += src/core/ranges.c src/core/ranges.h
GAME_FILES += src/core/result.h
GAME_FILES += src/core/rules.c src/core/rules.h
GAME_FILES += src/core/solution.c src/core/solution.h
GAME_FILES += src/core/step.c src/core/step.h
GAME_FILES += src/core/structure.c src/core/structure.h
GAME_FILES += src/core/targets.c src/core/targets.h
GAME_FILES += src/solve/bracket/bracket.c src/solve/bracket/bracket.h
GAME_FILES += src/solve/bracket/catalog.c src/solve/bracket/catalog.h
GAME_FILES += src/solve/bracket/difficulty.c src/solve/bracket/difficulty.h
GAME_FILES += src/solve/bracket/difficulty_weights.h
GAME_FILES += src/solve/bracket/filter.c src/solve/bracket/filter.h
GAME_FILES += src/solve/bracket/form.c src/solve/bracket/form.h
GAME_FILES += src/solve/bracket/join.c src/solve/bracket/join.h
GAME_FILES += src/solve/bracket/needs.h
GAME_FILES += src/solve/bracket/search.c src/solve/bracket/search.h
GAME_FILES += src/solve/bracket/spare.c src/solve/bracket/spare.h
GAME_FILES += src/solve/bracket/stock.c src/solve/bracket/stock.h
GAME_FILES += src/solve/bracket/table.c src/solve/bracket/table.h
GAME_FILES += src/solve/find/effort.h
GAME_FILES += src/solve/find/find.c src/solve/find/find.h
GAME_FILES += src/solve/find/long.c src/solve/find/long.h
GAME_FILES += src/solve/find/moves.c src/solve/find/moves.h
GAME_FILES += src/solve/find/moves_few.c src/solve/find/moves_few.h
GAME_FILES += src/solve/find/range.c src/solve/find/range.h
GAME_FILES += src/solve/find/search.c src/solve/find/search.h
GAME_FILES += src/solve/find/signs.c src/solve/find/signs.h
GAME_FILES += src/solve/find/tables.c src/solve/find/tables.h
GAME_FILES += src/solve/find/targets.c
GAME_FILES += src/solve/flat/avx2.c
GAME_FILES += src/solve/flat/doubles.c
GAME_FILES += src/solve/flat/flat.c src/solve/flat/flat.h
GAME_FILES += src/solve/flat/floats.c
GAME_FILES += src/solve/flat/kernel.h
GAME_FILES += src/solve/flat/nearest.c src/solve/flat/nearest.h
GAME_FILES += src/solve/flat/vectors.h
GAME_FILES += src/solve/reach/avx2_doubles.c
GAME_FILES += src/solve/reach/avx2_floats.c
GAME_FILES += src/solve/reach/doubles.c
GAME_FILES += src/solve/reach/floats.c
GAME_FILES += src/solve/reach/kernel.h
GAME_FILES += src/solve/reach/lists.c src/solve/reach/lists.h
GAME_FILES += src/solve/reach/reach.c src/solve/reach/reach.h
GAME_FILES += src/solve/reach/vectors.h
GAME_FILES += src/solve/reach_set.c src/solve/reach_set.h
GAME_FILES += src/solve/shared/fixed_point.h
GAME_FILES += src/solve/shared/kernel.c src/solve/shared/kernel.h
GAME_FILES += src/solve/shared/lanes.h
GAME_FILES += src/solve/shared/parts.c src/solve/shared/parts.h
GAME_FILES += src/solve/solver.c src/solve/solver.h
GAME_FILES += src/solve/team.c src/solve/team.h
GAME_FILES += src/engine/engine.c src/engine/engine.h
GAME_FILES += src/check/answer_list.c src/check/answer_list.h
GAME_FILES += src/check/judge.c src/check/judge.h
GAME_FILES += src/check/no_solution.c src/check/no_solution.h
GAME_FILES += src/check/expr/amount.c src/check/expr/amount.h
GAME_FILES += src/check/expr/evaluate.c src/check/expr/evaluate.h
GAME_FILES += src/check/expr/expression.c src/check/expr/expression.h
GAME_FILES += src/check/expr/numeral.c src/check/expr/numeral.h
GAME_FILES += src/check/expr/whole_answer.c src/check/expr/whole_answer.h
GAME_FILES += src/check/reply/claim.c src/check/reply/claim.h
GAME_FILES += src/check/reply/extract.c src/check/reply/extract.h
GAME_FILES += src/check/reply/json_value.c src/check/reply/json_value.h
GAME_FILES += src/check/reply/markers.c src/check/reply/markers.h
GAME_FILES += src/check/reply/wrapping.c src/check/reply/wrapping.h
GAME_FILES += src/check/steps/equation.c
GAME_FILES += src/check/steps/grammar.h
GAME_FILES += src/check/steps/history.c src/check/steps/history.h
GAME_FILES += src/check/steps/layout.c src/check/steps/layout.h
GAME_FILES += src/check/steps/number_list.c
GAME_FILES += src/check/steps/numbering.c
GAME_FILES += src/check/steps/operands.c src/check/steps/operands.h
GAME_FILES += src/check/steps/phrases.c
GAME_FILES += src/check/steps/play.c src/check/steps/play.h
GAME_FILES += src/check/steps/sentence.c
GAME_FILES += src/check/steps/statement.c
GAME_FILES += src/check/steps/term.c
GAME_FILES += src/check/steps/trial.c src/check/steps/trial.h
GAME_FILES += src/check/steps/truth.c src/check/steps/truth.h
GAME_FILES += src/check/steps/working.c src/check/steps/working.h
GAME_FILES += src/check/text/prose.c src/check/text/prose.h
GAME_FILES += src/check/text/token.h
GAME_FILES += src/check/text/tokens.c src/check/text/tokens.h
GAME_FILES += src/check/text/vocabulary.c src/check/text/vocabulary.h
GAME_FILES += src/check/verdict/cause.h
GAME_FILES += src/check/verdict/judgement.c src/check/verdict/judgement.h
GAME_FILES += src/game/board.c src/game/board.h
GAME_FILES += src/game/criteria.c src/game/criteria.h
GAME_FILES += src/game/deal.c src/game/deal.h
GAME_FILES += src/game/exclusion.c src/game/exclusion.h
GAME_FILES += src/game/games.h
GAME_FILES += src/game/hint.c src/game/hint.h
GAME_FILES += src/game/presentation.c src/game/presentation.h
GAME_FILES += src/game/puzzle_draws.c src/game/puzzle_draws.h
GAME_FILES += src/game/puzzle_parting.c src/game/puzzle_parting.h
GAME_FILES += src/game/puzzle_set.c src/game/puzzle_set.h
GAME_FILES += src/game/puzzle_space.c src/game/puzzle_space.h
GAME_FILES += src/game/round.c src/game/round.h
GAME_FILES += src/game/selection.c src/game/selection.h
GAME_FILES += src/game/split.c src/game/split.h
GAME_FILES += src/game/stats.c src/game/stats.h

## Reading the database.
STORE_FILES = src/store/connection.c src/store/connection.h
STORE_FILES += src/store/database.c src/store/database.h
STORE_FILES += src/store/format.c src/store/format.h
STORE_FILES += src/store/host_api.h
STORE_FILES += src/store/packing.c src/store/packing.h
STORE_FILES += src/store/statement.c src/store/statement.h
STORE_FILES += src/store/store.c src/store/store.h

## What only the programs do with it.
STORE_WRITER_FILES = src/store/process.h
STORE_WRITER_FILES += src/store/replacing.c src/store/replacing.h
STORE_WRITER_FILES += src/store/writer.c src/store/writer.h

## Users' files, for the programs alone.
READ_FILES = src/json/mender.c src/json/mender.h
READ_FILES += src/json/reader.c src/json/reader.h
READ_FILES += src/json/trail.c src/json/trail.h
READ_FILES += src/json/value.c src/json/value.h
READ_FILES += src/read/answer_field.c src/read/answer_field.h
READ_FILES += src/read/batch.c src/read/batch.h
READ_FILES += src/read/batch_types.h
READ_FILES += src/read/columns.c src/read/columns.h
READ_FILES += src/read/command_line.c src/read/command_line.h
READ_FILES += src/read/decoder.c src/read/decoder.h
READ_FILES += src/read/field_walk.c src/read/field_walk.h
READ_FILES += src/read/hand_field.c src/read/hand_field.h
READ_FILES += src/read/interpret.c src/read/interpret.h
READ_FILES += src/read/json_source.c src/read/json_source.h
READ_FILES += src/read/judge_input.c src/read/judge_input.h
READ_FILES += src/read/kept_fields.c src/read/kept_fields.h
READ_FILES += src/read/likely_path.c src/read/likely_path.h
READ_FILES += src/read/lines.c src/read/lines.h
READ_FILES += src/read/other_answer.c src/read/other_answer.h
READ_FILES += src/read/other_target.c src/read/other_target.h
READ_FILES += src/read/record.c src/read/record.h
READ_FILES += src/read/sniff.c src/read/sniff.h
READ_FILES += src/read/table.c src/read/table.h

## Typed rows.
ROW_FILES = src/write/json.c src/write/json.h
ROW_FILES += src/write/rows.c src/write/rows.h
ROW_FILES += src/write/sink.c src/write/sink.h
ROW_FILES += src/write/terminal.c src/write/terminal.h
ROW_FILES += src/write/value.c src/write/value.h

## The same as Arrow's batches, for Python.
ARROW_FILES = src/write/arrow.h
ARROW_FILES += src/write/arrow_abi.h
ARROW_FILES += src/write/arrow_rows.c
ARROW_FILES += src/write/arrow_schema.c
ARROW_FILES += src/write/arrow_vector.c src/write/arrow_vector.h

## Output, for the programs alone.
WRITE_FILES = src/write/c_header.c
WRITE_FILES += src/write/dataset.c src/write/dataset.h
WRITE_FILES += src/write/formats.c src/write/formats.h
WRITE_FILES += src/write/html.c src/write/html.h
WRITE_FILES += src/write/output.c src/write/output.h
WRITE_FILES += src/write/sqlite_rows.c
WRITE_FILES += src/write/staged.c src/write/staged.h
WRITE_FILES += src/write/stats.c src/write/stats.h
WRITE_FILES += src/write/stats_page.c src/write/stats_page.h
WRITE_FILES += src/write/text_rows.c
WRITE_FILES += src/write/text_table.c
WRITE_FILES += src/write/total_rows.c
WRITE_FILES += src/write/worksheet.c src/write/worksheet.h

## The pipeline: from hands to tables.
PIPELINE_FILES = src/pipeline/cells.c src/pipeline/cells.h
PIPELINE_FILES += src/pipeline/columns.c src/pipeline/columns.h
PIPELINE_FILES += src/pipeline/export.c src/pipeline/export.h
PIPELINE_FILES += src/pipeline/pipeline.c src/pipeline/pipeline.h
PIPELINE_FILES += src/pipeline/puzzles.c src/pipeline/puzzles.h

## The same from the records of users' files.
BATCH_FILES = src/pipeline/answers.c src/pipeline/answers.h
BATCH_FILES += src/pipeline/questions.c src/pipeline/questions.h
BATCH_FILES += src/pipeline/verdicts.c src/pipeline/verdicts.h

## The public library, but for hand24_open: the Python package has no SQLite to open a file with.
API_FILES = src/api/hand24.c
API_FILES += src/api/find.c
API_FILES += src/api/judge.c
API_FILES += src/api/position.c
API_FILES += src/api/puzzles.c src/api/puzzles.h
API_FILES += src/api/solve.c
API_FILES += src/api/handle.h

## The SQLite extension, which hand24 also has built in.
EXTENSION_FILES = src/sqlite/arguments.c src/sqlite/arguments.h
EXTENSION_FILES += src/sqlite/comparisons.c src/sqlite/comparisons.h
EXTENSION_FILES += src/sqlite/constants.c src/sqlite/constants.h
EXTENSION_FILES += src/sqlite/cover.c src/sqlite/cover.h
EXTENSION_FILES += src/sqlite/extension.c src/sqlite/extension.h
EXTENSION_FILES += src/sqlite/hand_rows.c
EXTENSION_FILES += src/sqlite/heeding.c src/sqlite/heeding.h
EXTENSION_FILES += src/sqlite/index.c src/sqlite/index.h
EXTENSION_FILES += src/sqlite/key_columns.c src/sqlite/key_columns.h
EXTENSION_FILES += src/sqlite/links.c src/sqlite/links.h
EXTENSION_FILES += src/sqlite/lookups.c src/sqlite/lookups.h
EXTENSION_FILES += src/sqlite/mentions.c src/sqlite/mentions.h
EXTENSION_FILES += src/sqlite/probe.c src/sqlite/probe.h
EXTENSION_FILES += src/sqlite/reach_rows.c
EXTENSION_FILES += src/sqlite/route.c src/sqlite/route.h
EXTENSION_FILES += src/sqlite/route_order.c src/sqlite/route_order.h
EXTENSION_FILES += src/sqlite/search_rows.c
EXTENSION_FILES += src/sqlite/session.c src/sqlite/session.h
EXTENSION_FILES += src/sqlite/set_rows.c
EXTENSION_FILES += src/sqlite/solution_rows.c
EXTENSION_FILES += src/sqlite/sql_parts.c src/sqlite/sql_parts.h
EXTENSION_FILES += src/sqlite/sql_text.c src/sqlite/sql_text.h
EXTENSION_FILES += src/sqlite/sweep.c src/sqlite/sweep.h
EXTENSION_FILES += src/sqlite/table_kind.h
EXTENSION_FILES += src/sqlite/tables.h
EXTENSION_FILES += src/sqlite/virtual_table.c src/sqlite/virtual_table.h

## Running users' SQL.
QUERY_FILES = src/sqlite/query.c src/sqlite/query.h
QUERY_FILES += src/sqlite/views.c src/sqlite/views.h
QUERY_FILES += src/sqlite/where.c src/sqlite/where.h

## The Python package's C module.
PYTHON_FILES = src/python/arguments.c src/python/arguments.h
PYTHON_FILES += src/python/check.c
PYTHON_FILES += src/python/exclude.c src/python/exclude.h
PYTHON_FILES += src/python/find.c
PYTHON_FILES += src/python/handles.c src/python/handles.h
PYTHON_FILES += src/python/module.c src/python/module.h
PYTHON_FILES += src/python/puzzles.c
PYTHON_FILES += src/python/solve.c
PYTHON_FILES += src/python/stream.c src/python/stream.h
PYTHON_FILES += src/python/table.c
PYTHON_FILES += src/python/target.c
PYTHON_FILES += src/python/task.c src/python/task.h

## hand24
CLI_FILES = src/cli/check.c
CLI_FILES += src/cli/choosing.c src/cli/choosing.h
CLI_FILES += src/cli/context.c src/cli/context.h
CLI_FILES += src/cli/deal.c
CLI_FILES += src/cli/export.c
CLI_FILES += src/cli/find.c
CLI_FILES += src/cli/hint.c src/cli/hint.h
CLI_FILES += src/cli/input.c src/cli/input.h
CLI_FILES += src/cli/keyboard.c src/cli/keyboard.h
CLI_FILES += src/cli/main.c
CLI_FILES += src/cli/moves.c
CLI_FILES += src/cli/options.c src/cli/options.h
CLI_FILES += src/cli/play.c
CLI_FILES += src/cli/puzzles.c
CLI_FILES += src/cli/solve.c
CLI_FILES += src/cli/sql.c
CLI_FILES += src/cli/stats.c
CLI_FILES += src/cli/targets.c
CLI_FILES += src/cli/verify.c

## hand24-gen
GENERATOR_FILES = gen/main.c
GENERATOR_FILES += gen/plan.c gen/plan.h
GENERATOR_FILES += gen/request.c gen/request.h
GENERATOR_FILES += gen/syncer.c gen/syncer.h

## The program that writes C during the build.
EMITTER_FILES = gen/emit.c
EMITTER_FILES += gen/emit_flat.c gen/emit_flat.h
EMITTER_FILES += gen/emit_reach.c gen/emit_reach.h
