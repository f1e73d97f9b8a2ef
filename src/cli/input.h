/*
 * Where commands get their questions: from the command line, from judge input, or from the file of
 * --batch. The answers go through a pipeline, unless they are printed as text.
 */
#ifndef CLI_INPUT_H
#define CLI_INPUT_H

#include "cli/context.h"
#include "pipeline/questions.h"

/* Those of FILE_OPTIONS. */
Status read_file_options(const Context *context, BatchOptions *options, Error *error);

/* The answer in the format text. */
typedef Status TextAnswer(Context *context, const Asking *asking, const BatchRow *row,
                          Error *error);

Status context_answer(Context *context, const Asking *asking, TextAnswer *print, Error *error);

#endif
