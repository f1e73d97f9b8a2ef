#include "check/steps/stated_values.h"

#include "check/expr/evaluate.h"
#include "check/steps/truth.h"

#include <stdlib.h>

static void check_statements(Reader *reader, Statement *statement, Judgement *judgement) {
    const Equation *equation = &statement->equation;
    Claims claims = {reader, statement, reader->question->target, HAND24_ROUNDED};
    bool is_exact = judgement->verdict == HAND24_CORRECT;
    size_t held;
    statement_read_rest(reader, true, statement);
    if (!check_syntax(&equation->term.expression, true, judgement) ||
        (equation->stated_count > 0 &&
         test_values(&claims, equation->term.amount.value, &held, judgement)))
        return;
    do {
        if (equation->form != FORM_NONE && !term_is_faulty(&equation->term) &&
            test_as_written(&claims, judgement))
            return;
        if (is_exact && statement->other_answer.bytes) {
            blame_other_answer(statement->other_answer, claims.target, judgement);
            return;
        }
    } while (statement_read(reader, true, statement));
    if (reader->effort <= 0)
        BLAME(judgement, TOO_LONG, NULL);
}

Status check_stated_values(const Tokens *tokens, const Question *question,
                           const Expression *expression, size_t equals_at, Judgement *judgement,
                           Error *error) {
    Statement *statement = malloc(sizeof *statement); /* too large for the stack of some threads */
    if (!statement)
        return NO_MEMORY(error);
    Reader reader = reader_of(tokens, question);
    Term *term = &statement->equation.term;
    *term = (Term){tokens->first, tokens->first + 1,
                   .amount = amount_of(judgement->exact_value.narrow), *expression};
    while (term->end->start < equals_at)
        term->end++;
    check_statements(&reader, statement, judgement);
    free(statement);
    hash_table_free(&reader.come_up.values);
    return reader.come_up.out_of_memory ? NO_MEMORY(error) : HAND24_OK;
}
