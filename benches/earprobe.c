/* earprobe PRESSES GAP_MS: the time from a key to its sound.
 *
 * Presses Left and Right in turn through XTEST, each after about GAP_MS of silence, and waits for
 * the first byte on standard input that is not zero. Pipe a recorder of the sink into it. Prints the
 * median and the worst time in milliseconds; the recorder's own delay is included.
 *
 * Build: cc -O2 -o earprobe earprobe.c -lX11 -lXtst
 */
#include <X11/Xlib.h>
#include <X11/extensions/XTest.h>
#include <X11/keysym.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { MAX_PRESSES = 1000, PATIENCE_MS = 5000, JITTER_MS = 20 };

static double now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

/* Says whether a sound came within this time. */
static int hears_within(double ms) {
    double end = now_ms() + ms;
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    while (now_ms() < end) {
        if (poll(&input, 1, 1) < 1) continue;
        char bytes[65536];
        ssize_t count = read(STDIN_FILENO, bytes, sizeof bytes);
        if (count < 1) exit(1);
        for (ssize_t at = 0; at < count; at++)
            if (bytes[at]) return 1;
    }
    return 0;
}

static int compare(const void *left, const void *right) {
    double difference = *(const double *)left - *(const double *)right;
    return (difference > 0) - (difference < 0);
}

int main(int argc, char **argv) {
    Display *display = XOpenDisplay(NULL);
    int presses = argc == 3 ? atoi(argv[1]) : 0;
    if (!display || presses < 1 || presses > MAX_PRESSES) {
        fprintf(stderr, "usage, on a display: earprobe PRESSES GAP_MS\n");
        return 2;
    }
    /* An idle null sink sleeps for up to two seconds before it serves a new recorder. */
    while (hears_within(PATIENCE_MS)) {}

    double times[MAX_PRESSES];
    for (int press = 0; press < presses; press++) {
        while (hears_within(atoi(argv[2]) + rand() % JITTER_MS)) {}
        KeyCode key = XKeysymToKeycode(display, press % 2 ? XK_Left : XK_Right);
        double start = now_ms();
        XTestFakeKeyEvent(display, key, True, 0);
        XTestFakeKeyEvent(display, key, False, 0);
        XFlush(display);
        if (!hears_within(PATIENCE_MS)) {
            fprintf(stderr, "press %d made no sound\n", press + 1);
            return 1;
        }
        times[press] = now_ms() - start;
    }
    qsort(times, presses, sizeof *times, compare);
    printf("median %.1f ms, worst %.1f ms\n", times[presses / 2], times[presses - 1]);
    return 0;
}
