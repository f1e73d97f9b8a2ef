#include "io/html.h"

void html_begin(Sink *out, int32_t target, const char *topic, const char *style) {
    sink_format(out,
                "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                "<title>Make %d: %s</title>\n<style>\n",
                target, topic);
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
