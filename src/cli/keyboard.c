#include "cli/keyboard.h"

#include "write/terminal.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <unistd.h>

/* Whatever waits for input then finds its end, with no flag to race against. */
static void end_input(int number) {
    int nothing = open("/dev/null", O_RDONLY);
    dup2(nothing, STDIN_FILENO);
    close(nothing);
    signal(number, SIG_DFL);
}

static Status show_prompt(void *out, Error *error) {
    (void)error;
    sink_flush(out);
    return sink_status(out);
}

Status keyboard_open(Keyboard *keyboard, Sink *out, Error *error) {
    *keyboard =
        (Keyboard){.out = out, .interactive = isatty(STDIN_FILENO) && is_capable_terminal(out->fd)};
    signal(SIGINT, end_input);
    return lines_open("-", NULL, (Pending){show_prompt, out}, &keyboard->lines, error);
}

void keyboard_close(Keyboard *keyboard) {
    lines_close(keyboard->lines);
}

static void write_clock(Sink *out, double started) {
    int seconds = (int)(seconds_now() - started);
    sink_format(out, "%2d:%02d", seconds / 60 % 100, seconds % 60);
}

/* A terminal hands over one whole line at a time, so no input is left waiting in a buffer. */
static void run_clock(Sink *out, double started) {
    for (;;) {
        sink_flush(out);
        int to_next_second = 1000 - (int)((seconds_now() - started) * 1000) % 1000;
        if (poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, to_next_second) != 0)
            return;
        sink_string(out, "\0337\r"); /* save the cursor, redraw, and put it back */
        write_clock(out, started);
        sink_string(out, "\0338");
    }
}

Status keyboard_ask(Keyboard *keyboard, double started, Line *line, Error *error) {
    Sink *out = keyboard->out;
    if (keyboard->interactive)
        write_clock(out, started);
    sink_string(out, keyboard->interactive ? " > " : "> ");
    if (keyboard->interactive)
        run_clock(out, started);
    lines_forget(keyboard->lines);
    TRY(lines_next(keyboard->lines, line, error));
    /* A terminal echoes what is typed; from a pipe, the transcript needs it written out. */
    if (!isatty(STDIN_FILENO) && !line->at_end)
        sink_string(out, text_excerpt(line->text).text);
    if (!isatty(STDIN_FILENO) || line->at_end)
        sink_char(out, '\n');
    return HAND24_OK;
}
