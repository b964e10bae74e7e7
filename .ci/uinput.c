/* uinput NAME PART...: plugs in an input device. A part is a button's CODE, an axis as
 * CODE=MINIMUM..MAXIMUM, a property as pCODE, or a USB vendor as vNUMBER.
 * It sends each CODE=VALUE on its standard input as a report; commas join several into one.
 * Codes below 0x100 are axes; the rest are buttons. It prints a line for each line that it has sent. */
#include <fcntl.h>
#include <linux/uinput.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static void add_part(int fd, struct input_id *id, const char *part) {
    int code, minimum, maximum;
    if (sscanf(part, "p%d", &code) == 1) {
        ioctl(fd, UI_SET_PROPBIT, code);
    } else if (sscanf(part, "v%d", &code) == 1) {
        *id = (struct input_id){.bustype = BUS_USB, .vendor = code};
    } else if (sscanf(part, "%d=%d..%d", &code, &minimum, &maximum) == 3) {
        struct uinput_abs_setup axis = {
            code, {.value = (minimum + maximum) / 2, .minimum = minimum, .maximum = maximum}};
        ioctl(fd, UI_ABS_SETUP, &axis);
    } else {
        ioctl(fd, UI_SET_KEYBIT, atoi(part));
    }
}

static void send_event(int fd, int type, int code, int value) {
    struct input_event event = {.type = type, .code = code, .value = value};
    if (write(fd, &event, sizeof event) < 0) perror("write"), exit(1);
}

int main(int argc, char **argv) {
    int fd = open("/dev/uinput", O_WRONLY);
    struct uinput_setup setup = {0};
    snprintf(setup.name, sizeof setup.name, "%s", argv[1]);
    ioctl(fd, UI_SET_EVBIT, EV_KEY);
    ioctl(fd, UI_SET_EVBIT, EV_ABS);
    for (int i = 2; i < argc; i++) add_part(fd, &setup.id, argv[i]);
    if (ioctl(fd, UI_DEV_SETUP, &setup) || ioctl(fd, UI_DEV_CREATE)) return perror("uinput"), 1;

    for (int code, value; scanf("%d=%d", &code, &value) == 2;) {
        send_event(fd, code < 0x100 ? EV_ABS : EV_KEY, code, value);
        int separator = getchar();
        if (separator == ',') continue;
        send_event(fd, EV_SYN, SYN_REPORT, 0);
        usleep(10000);
        if (separator == '\n') puts("sent"), fflush(stdout);
    }
    return 0;
}
