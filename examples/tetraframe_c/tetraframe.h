/*
 * Tetraframe, a falling-block game, for C and any language that can call it.
 *
 *   cargo build --release --example tetraframe_c --no-default-features
 *
 * makes target/release/examples/libtetraframe_c.so. Link with -ltetraframe_c.
 *
 * Errors.   A function that returns int gives a negative TETRAFRAME_ERROR_ number if it fails, and
 *           tetraframe_message() then says why. Otherwise it gives 0, or what its comment says.
 * Pointers. None may be NULL, except a context and what is given to a _free function. None is kept
 *           after the call. Text is UTF-8 and ends with a zero byte.
 * Sizes.    Give sizeof each struct, so that a wrong idea of it is an error and not a crash.
 * Threads.  A handle may move between threads. While one call has it, another gives _BUSY.
 * Numbers.  Those below and the layout of the structs never change. Later releases may add functions and numbers, so
 *           pass over an event or a flag that you do not know.
 */
#ifndef TETRAFRAME_H
#define TETRAFRAME_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    TETRAFRAME_ERROR_NULL = -1,    /* A pointer is NULL. */
    TETRAFRAME_ERROR_SIZE = -2,    /* A buffer or a struct has the wrong size, or is not aligned. */
    TETRAFRAME_ERROR_UNKNOWN = -3, /* There is no such button, key, mode, seat, level or placement. */
    TETRAFRAME_ERROR_REFUSED = -4, /* A text or a value is wrong. */
    TETRAFRAME_ERROR_STORAGE = -5, /* Something could not be read or written. The game plays on. */
    TETRAFRAME_ERROR_BUSY = -6,    /* Another call has the handle. */
    TETRAFRAME_ERROR_BROKEN = -7   /* A bug in the library. The handle can now only be freed. */
};

/* This thread's last error or warnings, in English. It lasts until the next. */
const char *tetraframe_message(void);

/* ---- Settings: what an app starts from. They are those of the manual's config file. */

typedef struct tetraframe_settings tetraframe_settings;

int tetraframe_settings_new(tetraframe_settings **settings);
void tetraframe_settings_free(tetraframe_settings *settings);
/* As a flag of the command: it wins over a config file, and is not stored. A value for one
 * mode or language can only be loaded, as a section of a config file. */
int tetraframe_settings_set(tetraframe_settings *settings, const char *name, const char *value);

/* These four give the number of warnings, which tetraframe_message() has, one to a line. All that
 * is not warned of applies. With a folder, call this one, after any _set. It reads the file "config",
 * if it is there, and the logo, font and phrases that are named, and then checks the whole. */
int tetraframe_settings_load_folder(tetraframe_settings *settings, const char *folder);
/* With storage of your own, give this any bytes that are stored as "config"; */
int tetraframe_settings_load(tetraframe_settings *settings, const uint8_t *bytes, size_t size);
/* this each file that the settings logo, font and phrases name, the font last; */
int tetraframe_settings_load_file(tetraframe_settings *settings, const char *name, const uint8_t *bytes, size_t size);
/* and then ask this for what cannot work in the whole, such as a staff key that visitors have. */
int tetraframe_settings_check(tetraframe_settings *settings);

/* ---- The app: the whole game, with its menus. Each frame, give it the time and then the input; have
 * it store, draw and sound; and read its events. kiosk.c does all of that. */

typedef struct tetraframe_app tetraframe_app;

/* The settings are copied. `seed` deals the games, so vary it. The sample rate is 8,000 to 384,000. */
int tetraframe_app_new(const tetraframe_settings *settings, uint64_t seed, uint32_t sample_rate_hz, tetraframe_app **app);
void tetraframe_app_free(tetraframe_app *app);
/* Changes a setting while it runs. */
int tetraframe_app_set(tetraframe_app *app, const char *name, const char *value);
/* Starts a mode, such as "marathon", as the title menu would. "puzzle" opens the lessons. */
int tetraframe_app_play(tetraframe_app *app, const char *mode);
/* Shows a replay file or, if it is a puzzle or has no input, starts its game. */
int tetraframe_app_open(tetraframe_app *app, const uint8_t *bytes, size_t size);
/* Saves a game in progress or, in a kiosk, ends and ranks it. Afterwards store and read the events once
 * more, and then free the app. */
int tetraframe_app_quit(tetraframe_app *app);

enum {
    TETRAFRAME_HAS_QUIT = 1,
    TETRAFRAME_IS_STORED = 2,   /* Nothing waits to be stored. */
    TETRAFRAME_IS_IN_PLAY = 4,  /* Game time runs. */
    TETRAFRAME_IS_KIOSK = 8,
    TETRAFRAME_IS_ATTRACTING = 16, /* Nobody is at the kiosk. */
    TETRAFRAME_WANTS_FULLSCREEN = 32,
    TETRAFRAME_IS_SILENT = 64   /* The sound is all zeros, until there is input or time passes. */
};

/* Gives those of the flags above that hold. */
int tetraframe_app_flags(tetraframe_app *app);

/* Runs the ticks that are due. `local_seconds` is the time since 1970 with your time zone's offset
 * added; it dates the scores. The time of a stall is forgotten. */
int tetraframe_app_advance(tetraframe_app *app, uint64_t elapsed_us, uint64_t local_seconds);
/* Gives how long you may sleep if no input comes, which may be INT32_MAX. */
int tetraframe_app_ms_until_change(tetraframe_app *app);

/* `name` is as in a config file: "left", "space", "left-shift", "z", "f1" or "pad3". SDL's and a
 * browser's names are known too. For a key that is not, send "other", which still wakes a kiosk.
 * Number the devices as you like, with 0 for the keyboard. Key repeat is ignored. */
int tetraframe_app_key(tetraframe_app *app, uint32_t device, const char *name, int is_down);
/* A pad or joystick was plugged in or pulled out. Its stick is the keys "left" to "down". */
int tetraframe_app_pad(tetraframe_app *app, uint32_t device, int is_connected);
/* The mouse or a finger, in pixels of the picture last drawn. Each finger has an id of its own. */
int tetraframe_app_pointer_down(tetraframe_app *app, uint32_t id, int32_t x, int32_t y);
int tetraframe_app_pointer_move(tetraframe_app *app, uint32_t id, int32_t x, int32_t y);
int tetraframe_app_pointer_up(tetraframe_app *app, uint32_t id, int32_t x, int32_t y);
/* A positive number is down. */
int tetraframe_app_wheel(tetraframe_app *app, int32_t notches);
/* There is a touch screen, so the prompts speak of it. */
int tetraframe_app_touch_screen_connected(tetraframe_app *app);
/* Input now goes elsewhere: releases every key and, except in a kiosk, pauses. */
int tetraframe_app_focus_lost(tetraframe_app *app);

/* Gives 1 if the picture may differ from the one last drawn. */
int tetraframe_app_changed(tetraframe_app *app);
/* Paints width by height pixels of 0x00RRGGBB, whose rows begin `stride` pixels apart, and touches no
 * others. `count` is how many there is room for. 520x480 suits it, and 320x240 is enough. */
int tetraframe_app_draw(tetraframe_app *app, uint32_t *pixels, size_t count, size_t width, size_t height, size_t stride);
/* Gives the next `count` samples of one channel. */
int tetraframe_app_sound(tetraframe_app *app, int16_t *samples, size_t count);

/* Does the storage work that is due, in a folder that is made if need be. A kill or a power cut leaves
 * each file old or new. With no storage, call neither this nor the next. */
int tetraframe_app_store_in_folder(tetraframe_app *app, const char *folder);

/* Sets *bytes and *size to what is stored under a name, or leaves them if nothing is. The bytes must
 * last until your next callback, or the end of the call. Return 0, or a negative number for a failure. */
typedef int (*tetraframe_read_fn)(void *context, const char *name, const uint8_t **bytes, size_t *size);
/* Stores bytes under a name, whole or not at all. If `bytes` is NULL, removes it. Return the same. */
typedef int (*tetraframe_write_fn)(void *context, const char *name, const uint8_t *bytes, size_t size);
/* The same work, in storage of your own. A name is safe to use as a file's. */
int tetraframe_app_store(tetraframe_app *app, tetraframe_read_fn read, tetraframe_write_fn write, void *context);

/* What happened, and what `value` is. */
enum {
    TETRAFRAME_EVENT_STARTED = 1,   /* A game or a match began. 1 if the bot plays it. */
    TETRAFRAME_EVENT_COUNTDOWN = 2, /* 3, 2 or 1. */
    TETRAFRAME_EVENT_RUNNING = 3,   /* Game time runs. The level. */
    TETRAFRAME_EVENT_STOPPED = 4,   /* It was paused, is over or was left. */
    TETRAFRAME_EVENT_LOCKED = 5,    /* A piece joined the stack. The rows that it cleared. */
    TETRAFRAME_EVENT_LEVEL = 6,     /* The level that was reached. */
    TETRAFRAME_EVENT_DANGER = 7,    /* 1 as the stack nears the top, and 0 as it sinks. */
    TETRAFRAME_EVENT_ENDED = 8,     /* A game ended. A TETRAFRAME_REASON_. */
    TETRAFRAME_EVENT_FINISHED = 9   /* The same again, once its initials are settled. Print a ticket on this. */
};

enum {
    TETRAFRAME_REASON_TOPPED_OUT = 1,
    TETRAFRAME_REASON_WON = 2,
    TETRAFRAME_REASON_TIME_UP = 3,
    TETRAFRAME_REASON_LEFT_IDLE = 4,
    TETRAFRAME_REASON_ENDED = 5 /* By the player or by you. */
};

/* A field that does not apply is zero. */
typedef struct tetraframe_event {
    uint32_t kind;
    uint32_t value;
    uint32_t seat;  /* Of _LOCKED, _LEVEL and _DANGER: whose board, from 0. */
    uint32_t score; /* This and the next five are of _ENDED and _FINISHED. */
    uint32_t lines;
    uint32_t place; /* In the top ten, from 1. */
    uint32_t has_prize;
    char initials[4];
    uint64_t ticks; /* Sixtieths of a second. */
    char mode[16];  /* Of those two, _STARTED and _RUNNING. */
} tetraframe_event;

/* Gives 1 and the oldest event that has not been read, or 0. The latest 512 are kept. */
int tetraframe_app_next_event(tetraframe_app *app, tetraframe_event *event, size_t size);
/* The same for an operator's events, as JSON, if the setting events is on. The text lasts until this
 * thread next asks for a text. */
int tetraframe_app_next_report(tetraframe_app *app, const char **json);

/* ---- A game alone, for an agent. Buttons act at once, and time passes only by ticks. agent.py uses
 * this and a match. */

typedef struct tetraframe_game tetraframe_game;

enum {
    TETRAFRAME_BUTTON_LEFT = 0,
    TETRAFRAME_BUTTON_RIGHT = 1,
    TETRAFRAME_BUTTON_DOWN = 2,
    TETRAFRAME_BUTTON_CW = 3,
    TETRAFRAME_BUTTON_CCW = 4,
    TETRAFRAME_BUTTON_DROP = 5,
    TETRAFRAME_BUTTON_HOLD = 6,
    TETRAFRAME_BUTTON_FLIP = 7
};

/* The game at the end of a replay, such as "tetraframe replay 2\nmode sprint\nseed 7". */
int tetraframe_game_new(const char *replay, tetraframe_game **game);
/* A copy to look ahead in. What a player cannot see is drawn afresh from `seed`. */
int tetraframe_game_fork(const tetraframe_game *game, uint64_t seed, tetraframe_game **fork);
void tetraframe_game_free(tetraframe_game *game);
int tetraframe_game_press(tetraframe_game *game, uint32_t button);
int tetraframe_game_release(tetraframe_game *game, uint32_t button);
/* Runs one sixtieth of a second. */
int tetraframe_game_tick(tetraframe_game *game);

enum {
    TETRAFRAME_STATUS_PLAYING = 0,
    TETRAFRAME_STATUS_OVER = 1,
    TETRAFRAME_STATUS_WON = 2
};

/* A piece is one of the letters IOLJSZT, or 0 for none. */
typedef struct tetraframe_state {
    uint64_t ticks;
    uint32_t status;
    uint32_t width;
    uint32_t height;
    uint32_t score;
    uint32_t lines;
    uint32_t level;
    uint32_t pieces;   /* How many have locked. */
    uint32_t attack;   /* The rows that its clears were worth. */
    uint32_t incoming; /* The rows of garbage that wait. */
    uint32_t may_hold;
    char falling;
    char held;
    char next[6];      /* The previews, as text. */
} tetraframe_state;

int tetraframe_game_state(const tetraframe_game *game, tetraframe_state *state, size_t size);
/* Writes a letter for each cell, row after row from the top, with no zero after them: '.' for none,
 * 'X' for garbage, a capital in the stack and a small one for the falling piece. `size` is at least
 * width times height, which it gives. */
int tetraframe_game_cells(const tetraframe_game *game, char *cells, size_t size);

enum {
    TETRAFRAME_SPIN_NONE = 0,
    TETRAFRAME_SPIN_MINI = 1,
    TETRAFRAME_SPIN_FULL = 2
};

/* A place where the falling piece can lock, and what that would earn. */
typedef struct tetraframe_placement {
    int32_t x[4];
    int32_t y[4]; /* From the top. A negative row is above the board. */
    uint32_t lines;
    uint32_t spin;
    uint32_t attack;
    uint32_t points;
} tetraframe_placement;

/* Gives how many places there are, tucks and spins too, and writes them. If there is room for fewer
 * than that, it gives _SIZE; 256 is enough for a board of 10 by 20. `size` is that of one. There are
 * none while no piece can be dropped, so tick and ask again. For the other piece's, press hold. */
int tetraframe_game_placements(const tetraframe_game *game, tetraframe_placement *placements, size_t room, size_t size);
/* Plays the place of that index, in the list for the game as it is now. It takes no time. */
int tetraframe_game_place(tetraframe_game *game, size_t index);
/* Gives how many buttons that takes, and writes them. The last locks the piece. 256 is room enough. */
int tetraframe_game_buttons(const tetraframe_game *game, size_t index, uint32_t *buttons, size_t room);

/* ---- A match: games that are recorded, and that the bot can play. */

typedef struct tetraframe_match tetraframe_match;

/* Starts as a replay does, with none of its input. In mode versus, seats 0 and 1 send each other
 * garbage. Any other mode has seat 0 alone. */
int tetraframe_match_new(const char *replay, tetraframe_match **match);
void tetraframe_match_free(tetraframe_match *match);
/* The bot plays this seat from now on, at a level from 1 to 5. With 0, you do again. */
int tetraframe_match_set_bot(tetraframe_match *match, size_t seat, uint32_t level);
/* Makes a copy of a seat's game, to look at and to free. Playing on it leaves the match as it is. */
int tetraframe_match_copy_game(const tetraframe_match *match, size_t seat, tetraframe_game **game);
/* These three do nothing to a seat that the bot has. */
int tetraframe_match_press(tetraframe_match *match, size_t seat, uint32_t button);
int tetraframe_match_release(tetraframe_match *match, size_t seat, uint32_t button);
/* The bot takes time for each piece, and this does not. agent.py shows how to play at its pace. */
int tetraframe_match_place(tetraframe_match *match, size_t seat, size_t index);
/* Runs one sixtieth of a second. Gives 1 if the match is over; each seat's status says who won. */
int tetraframe_match_tick(tetraframe_match *match);
/* The replay file of all that has been played. It lasts until this thread next asks for a text. */
int tetraframe_match_replay(const tetraframe_match *match, const char **replay);

#ifdef __cplusplus
}
#endif

#endif
