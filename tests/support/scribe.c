#include "support/scribe.h"

#include <assert.h>
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#define PICK(scribe, ...)                                                                          \
    ((const char *const[]){__VA_ARGS__})[random_in(                                                \
        &(scribe)->random, 0, sizeof((const char *const[]){__VA_ARGS__}) / sizeof(char *) - 1)]

typedef struct {
    Rational left;
    char op;
    Rational right;
    Rational value;
    Numbers after;
} Move;

static bool one_in(Scribe *scribe, int times) {
    return random_in(&scribe->random, 1, times) == 1;
}

static void put(Scribe *scribe, const char *text) {
    scribe->length = (size_t)(stpcpy(scribe->text + scribe->length, text) - scribe->text);
}

static void put_whole(Scribe *scribe, Wide whole, const char *mark) {
    char digits[8];
    if (whole >= 1000) {
        put_whole(scribe, whole / 1000, mark);
        put(scribe, mark);
    }
    snprintf(digits, sizeof digits, whole >= 1000 ? "%03d" : "%d", (int)(whole % 1000));
    put(scribe, digits);
}

static void put_value(Scribe *scribe, Rational value, bool is_operand) {
    bool is_wrapped = is_operand && (value.top < 0 || value.bottom > 1);
    bool in_latex = value.bottom > 1 && one_in(scribe, 4);
    put(scribe, is_wrapped ? "(" : "");
    put(scribe, value.top < 0 ? PICK(scribe, "-", "−") : "");
    put(scribe, in_latex ? "\\frac{" : "");
    put_whole(scribe, value.top < 0 ? -value.top : value.top,
              value.bottom > 1 ? "" : PICK(scribe, "", ",", ",", "{,}"));
    if (value.bottom > 1) {
        put(scribe, in_latex ? "}{" : "/");
        put_whole(scribe, value.bottom, "");
    }
    put(scribe, in_latex ? "}" : "");
    put(scribe, is_wrapped ? ")" : "");
}

/* No value is 0, so that a changed digit always makes a step false. */
static Move random_move(Scribe *scribe, const Numbers *numbers) {
    assert(numbers->count > 1);
    for (;;) {
        int a = random_in(&scribe->random, 0, numbers->count - 1);
        int b = (a + random_in(&scribe->random, 1, numbers->count - 1)) % numbers->count;
        Move move = {numbers->values[a],
                     "++--**/" [random_in(&scribe->random, 0, 6)],
                     numbers -> values[b],
                     { 0 },
                     {0}};
        move.value = rational_apply(move.left, move.op, move.right);
        int place = random_in(&scribe->random, 0, numbers->count - 2);
        for (int i = 0; i <= numbers->count; i++) {
            if (move.after.count == place)
                move.after.values[move.after.count++] = move.value;
            if (i != a && i != b && i < numbers->count)
                move.after.values[move.after.count++] = numbers->values[i];
        }
        if (move.value.top != 0)
            return move;
    }
}

static void put_numbering(Scribe *scribe, int style) {
    static const char *const STYLES[] = {
        "%d. ",     "%d) ", "(%d)",          "(%d) ",  "Step %d: ", "Step %d ",  "第%d步 ",
        "第%d步：", "%d、", "**Step %d.** ", "（%d）", "步骤%d：",  "Step %d - "};
    static const char *const CIRCLED[] = {"①", "②", "③", "④", "⑤", "⑥", "⑦", "⑧", "⑨"};
    char number[16];
    snprintf(number, sizeof number, "%d", scribe->step_count + 1);
    if (style == 13 && scribe->step_count < 9)
        put(scribe, CIRCLED[scribe->step_count]);
    if (style >= 13)
        return;
    const char *place = strstr(STYLES[style], "%d");
    scribe->length = (size_t)(stpncpy(scribe->text + scribe->length, STYLES[style],
                                      (size_t)(place - STYLES[style])) -
                              scribe->text);
    put(scribe, number);
    put(scribe, place + 2);
}

static void put_operation(Scribe *scribe, const Move *move, const char *gap) {
    put_value(scribe, move->left, true);
    put(scribe, gap);
    put(scribe, move->op == '+'   ? PICK(scribe, "+", "+", "＋")
                : move->op == '-' ? PICK(scribe, "-", "−")
                : move->op == '*' ? PICK(scribe, "*", "×", "x", "\\times ")
                                  : PICK(scribe, "/", "÷", "\\div "));
    put(scribe, gap);
    put_value(scribe, move->right, true);
}

static void put_list(Scribe *scribe, const Move *move, StepPlace *place) {
    static const char *const STYLES[][2] = {{" (left: ", ")"},
                                            {", left: ", ""},
                                            {", remaining: [", "]"},
                                            {", Resulting Numbers: [", "]"},
                                            {"，剩下", ""},
                                            {"（剩余：", "）"},
                                            {" numbers: ", ""},
                                            {", leaving ", ""},
                                            {" (remaining numbers: ", ")"}};
    const char *const *style = STYLES[random_in(&scribe->random, 0, 8)];
    const char *between = PICK(scribe, " ", ", ", ", ", "、");
    put(scribe, style[0]);
    place->list_from = scribe->length;
    for (int i = 0; i < move->after.count; i++) {
        Rational item = move->after.values[i];
        put(scribe, i > 0 ? between : "");
        if (item.top == move->value.top && item.bottom == move->value.bottom && one_in(scribe, 4)) {
            put(scribe, "(");
            put_operation(scribe, move, "");
            put(scribe, ")=");
        }
        put_value(scribe, item, false);
    }
    place->list_to = scribe->length;
    put(scribe, style[1]);
}

static void put_step(Scribe *scribe, const Move *move, int numbering) {
    StepPlace *place = &scribe->steps[scribe->step_count];
    const char *gap = PICK(scribe, "", " "), *dress = PICK(scribe, "", "", "", "", "$", "**", "`");
    put_numbering(scribe, numbering);
    put(scribe, one_in(scribe, 4)
                    ? PICK(scribe, "Try ", "Then ", "so ", "先算", "Next, ", "Operation: ")
                    : "");
    put(scribe, dress);
    place->from = scribe->length;
    put_operation(scribe, move, gap);
    put(scribe, gap);
    place->relation = scribe->length;
    put(scribe, PICK(scribe, "=", "=", "=", "＝", "&="));
    place->relation_end = scribe->length;
    put(scribe, gap);
    put_value(scribe, move->value, false);
    place->list_from = place->list_to = place->to = scribe->length;
    put(scribe, dress);
    if (one_in(scribe, 2))
        put_list(scribe, move, place);
    put(scribe, one_in(scribe, 5) ? PICK(scribe, ". Good", ". That is two of them", " ✓",
                                         scribe->compares ? ". 20 != 24" : "",
                                         scribe->compares ? ". So 7 < 9" : "", "。很好", " (easy)",
                                         ". A good one")
                                  : "");
    put(scribe, PICK(scribe, "\n", "\n", "\r\n", "\n\n", ", ", "; ", ". ", "。", "，", "；", " -> ",
                     " → ", " \\\\ ", " "));
    scribe->reached[++scribe->step_count] = move->after;
}

static void put_detours(Scribe *scribe, int count, int numbering) {
    for (int from = scribe->step_count; count > 0; count--, from = scribe->step_count) {
        while (scribe->reached[from].count == 1 || one_in(scribe, 3))
            from = random_in(&scribe->random, 0, scribe->step_count);
        if (from != scribe->step_count && one_in(scribe, 2))
            put(scribe, PICK(scribe, "Go back.\n", "Too small, back up. ", "不对，退回去。"));
        Move move = random_move(scribe, &scribe->reached[from]);
        put_step(scribe, &move, numbering);
    }
}

void scribe_write(Scribe *scribe, int size, int highest, int detours) {
    Move way[SCRIBE_NUMBERS] = {0};
    do {
        scribe->hand.count = size;
        for (int i = 0; i < size; i++)
            scribe->hand.values[i] = (Rational){random_in(&scribe->random, 1, highest), 1};
        for (int i = 0; i < size - 1; i++)
            way[i] = random_move(scribe, i ? &way[i - 1].after : &scribe->hand);
    } while (way[size - 2].value.bottom != 1);
    scribe->target = (int64_t)way[size - 2].value.top;
    scribe->length = 0;
    scribe->step_count = 0;
    scribe->reached[0] = scribe->hand;
    int numbering = random_in(&scribe->random, 0, 20);
    for (int i = 0; i < size - 1; i++) {
        put_detours(scribe, detours / (size - 1), numbering);
        put_step(scribe, &way[i], numbering);
    }
}

static void replace(Scribe *scribe, size_t from, size_t to, const char *text) {
    memmove(scribe->text + from + strlen(text), scribe->text + to, scribe->length + 1 - to);
    memcpy(scribe->text + from, text, strlen(text));
    scribe->length += strlen(text) - (to - from);
}

int scribe_falsify(Scribe *scribe, bool is_search, bool spares_lists) {
    int step = random_in(&scribe->random, 0, scribe->step_count - 1);
    const StepPlace *place = &scribe->steps[step];
    if (one_in(scribe, 4)) {
        replace(scribe, place->relation, place->relation_end,
                is_search ? PICK(scribe, "≠", " != ", "<", ">", "\\neq ")
                          : PICK(scribe, "≠", " != ", "<", ">", "≤", "≥", "≈", " >= "));
        return step + 1;
    }
    bool in_list = !spares_lists && place->list_to > place->list_from && one_in(scribe, 3);
    size_t from = in_list ? place->list_from : place->from,
           to = in_list ? place->list_to : place->to;
    char *digit;
    do
        digit = scribe->text + random_in(&scribe->random, (int)from, (int)to - 1);
    while (*digit < '0' || *digit > '9');
    *digit = (char)('1' + (*digit - '1' + 9 + random_in(&scribe->random, 1, 8)) % 9);
    return step + 1;
}

static void spell(char *out, int number, bool in_chinese) {
    static const char *const ONES[] = {"",     "one", "two",   "three", "four",
                                       "five", "six", "seven", "eight", "nine"};
    static const char *const TENS[] = {"",      "",      "twenty",  "thirty", "forty",
                                       "fifty", "sixty", "seventy", "eighty", "ninety"};
    static const char *const CHINESE[] = {"", "一", "二", "三", "四", "五", "六", "七", "八", "九"};
    if (number >= 100)
        out = stpcpy(stpcpy(out, (in_chinese ? CHINESE : ONES)[number / 100]),
                     in_chinese ? "百" : " hundred and ");
    out = stpcpy(stpcpy(out, (in_chinese ? CHINESE : TENS)[number / 10 % 10]), in_chinese    ? "十"
                                                                               : number % 10 ? "-"
                                                                                             : "");
    stpcpy(out, (in_chinese ? CHINESE : ONES)[number % 10]);
}

/* One whose digits are nowhere in the text, and whose tens are a word of their own. */
static int new_number(Scribe *scribe, char digits[4]) {
    for (;;) {
        int number = 100 * random_in(&scribe->random, 0, 9) + random_in(&scribe->random, 20, 99);
        snprintf(digits, 4, "%d", number % 1000);
        bool is_new = !strstr(scribe->text, digits);
        for (int i = 0; i < scribe->hand.count; i++)
            is_new &= scribe->hand.values[i].top != number;
        if (is_new)
            return number;
    }
}

/* Not inside a word or a character. */
static bool is_between_words(const char *text, size_t at) {
    return at == 0 || ((text[at] & 0xC0) != 0x80 &&
                       !(isalpha((unsigned char)text[at]) &&
                         (isalpha((unsigned char)text[at - 1]) || text[at - 1] == '\\')));
}

void scribe_add_stray(Scribe *scribe) {
    char digits[4], words[64], phrase[128];
    int number = new_number(scribe, digits);
    bool in_chinese = one_in(scribe, 2);
    spell(words, number, in_chinese);
    const char *written = one_in(scribe, 2) ? digits : words;
    const StepPlace *step = &scribe->steps[random_in(&scribe->random, 0, scribe->step_count - 1)];
    size_t from, to;
    if (one_in(scribe, 2)) {
        do
            from = to = (size_t)random_in(&scribe->random, 0, (int)scribe->length);
        while (!is_between_words(scribe->text, from));
        snprintf(phrase, sizeof phrase, " %s ", digits);
    } else if (one_in(scribe, 2)) {
        from = step->relation;
        to = step->to;
        snprintf(phrase, sizeof phrase, " %s %s",
                 PICK(scribe, "=", "is", "makes", "等于", "得", "turns out as", "->"), written);
    } else {
        from = to = one_in(scribe, 2) ? step->from : scribe->length;
        snprintf(phrase, sizeof phrase, "\n%s%s%s\n",
                 PICK(scribe, "", "That gives ", "Now I have ", "Answer: ", "So it is ", "得到",
                      "答案是"),
                 written,
                 from == scribe->length ? PICK(scribe, "", "。", ". Done", " for sure")
                                        : PICK(scribe, "", ".", "!"));
    }
    replace(scribe, from, to, phrase);
}
