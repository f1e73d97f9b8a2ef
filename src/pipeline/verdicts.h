/* The rows of check. */
#ifndef PIPELINE_VERDICTS_H
#define PIPELINE_VERDICTS_H

#include "pipeline/questions.h"

/* The second counts each answer, and whether it is correct, for TOTAL_ROWS to add up. */
extern const AnswerKind VERDICT_ROWS, MARK_ROWS;

#endif
