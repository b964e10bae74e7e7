/* joystick BUTTON...: plugs in a pad with these button codes, a stick and a hat, through uinput.
 * It sends each CODE=VALUE on its standard input, and is pulled out when that ends.
 * Codes below 0x100 are axes; the rest are buttons. */
#include <fcntl.h>
#include <linux/uinput.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

int main(int argc, char **argv) {
    int fd = open("/dev/uinput", O_WRONLY);
    struct uinput_setup setup = {.name = "Test joystick"};
    struct uinput_abs_setup axes[] = {
        {ABS_X, {.value = 127, .maximum = 255}},
        {ABS_Y, {.value = 127, .maximum = 255}},
        {ABS_HAT0X, {.minimum = -1, .maximum = 1}},
    };
    ioctl(fd, UI_SET_EVBIT, EV_KEY);
    ioctl(fd, UI_SET_EVBIT, EV_ABS);
    for (int i = 1; i < argc; i++) ioctl(fd, UI_SET_KEYBIT, atoi(argv[i]));
    for (int i = 0; i < 3; i++) ioctl(fd, UI_ABS_SETUP, &axes[i]);
    if (ioctl(fd, UI_DEV_SETUP, &setup) || ioctl(fd, UI_DEV_CREATE)) return perror("uinput"), 1;

    for (int code, value; scanf("%d=%d", &code, &value) == 2;) {
        struct input_event events[] = {
            {.type = code < 0x100 ? EV_ABS : EV_KEY, .code = code, .value = value},
            {.type = EV_SYN},
        };
        if (write(fd, events, sizeof events) < 0) return perror("write"), 1;
        usleep(10000);
    }
    return 0;
}
