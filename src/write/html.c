#include "write/html.h"

void html_text(Sink *out, Text text) {
    size_t from = 0;
    for (size_t at = 0; at < text.length; at++) {
        if (!is_one_of(text.bytes[at], "&<>\""))
            continue;
        sink_clean(out, text_slice(text, from, at));
        sink_format(out, "&#%d;", text.bytes[at]);
        from = at + 1;
    }
    sink_clean(out, text_from(text, from));
}

void html_begin(Sink *out, const char *language, const char *title, const char *style) {
    sink_format(out,
                "<!DOCTYPE html>\n<html lang=\"%s\">\n<head>\n<meta charset=\"utf-8\">\n"
                "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                "<title>",
                language);
    html_text(out, text_of(title));
    sink_string(out, "</title>\n<style>\n");
    sink_string(out, style);
    sink_string(out, "</style>\n</head>\n<body>\n");
}

void html_end(Sink *out) {
    sink_string(out, "</body>\n</html>\n");
}

void html_solution(Sink *out, Solution solution, const Hand *hand) {
    SolutionText plain = solution_text(solution, hand);
    for (const char *at = plain.text; *at; at++) {
        switch (*at) {
        case '+': sink_string(out, " + "); break;
        case '-': sink_string(out, " − "); break;
        case '*': sink_string(out, " × "); break;
        case '/': sink_string(out, " ÷ "); break;
        default: sink_char(out, *at);
        }
    }
}
