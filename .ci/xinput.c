/* A stand-in for Windows' xinput1_4.dll, since Wine has no pad here.
 *
 * A line "SLOT BUTTONS LEFT_TRIGGER RIGHT_TRIGGER X Y" on standard input plugs a pad in or moves it,
 * and "SLOT" alone pulls it out. Each call prints the slot asked about and the count of lines so far. */
#include <stdio.h>
#include <windows.h>

#include <dbt.h>
#include <xinput.h>

static SRWLOCK lock = SRWLOCK_INIT;
static XINPUT_GAMEPAD pads[XUSER_MAX_COUNT];
static BOOL is_plugged[XUSER_MAX_COUNT];
static unsigned lines;

static void obey(const char *line) {
    unsigned slot = 0, buttons = 0, left = 0, right = 0;
    int x = 0, y = 0;
    BOOL has_state = sscanf(line, "%u %x %u %u %d %d", &slot, &buttons, &left, &right, &x, &y) > 1;
    if (slot >= XUSER_MAX_COUNT) return;

    AcquireSRWLockExclusive(&lock);
    BOOL was_plugged = is_plugged[slot];
    is_plugged[slot] = has_state;
    pads[slot] = (XINPUT_GAMEPAD){buttons, left, right, x, y, 0, 0};
    lines++;
    ReleaseSRWLockExclusive(&lock);

    if (was_plugged != has_state) {
        SendNotifyMessageW(HWND_BROADCAST, WM_DEVICECHANGE, DBT_DEVNODES_CHANGED, 0);
    }
}

static DWORD WINAPI read_lines(void *unused) {
    (void)unused;
    char line[80];
    while (fgets(line, sizeof line, stdin)) obey(line);
    return 0;
}

DWORD WINAPI XInputGetState(DWORD slot, XINPUT_STATE *state) {
    static HANDLE reader;
    if (!reader) reader = CreateThread(NULL, 0, read_lines, NULL, 0, NULL);
    if (slot >= XUSER_MAX_COUNT) return ERROR_BAD_ARGUMENTS;

    AcquireSRWLockExclusive(&lock);
    *state = (XINPUT_STATE){lines, pads[slot]};
    DWORD outcome = is_plugged[slot] ? ERROR_SUCCESS : ERROR_DEVICE_NOT_CONNECTED;
    printf("slot %lu after %u\n", slot, lines);
    fflush(stdout);
    ReleaseSRWLockExclusive(&lock);
    return outcome;
}
