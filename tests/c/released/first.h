#ifndef TETRAFRAME_H
#define TETRAFRAME_H 
#include <stddef.h>
#include <stdint.h>
#ifdef __cplusplus
extern "C" {
#endif
enum {
    TETRAFRAME_ERROR_NULL = -1,
    TETRAFRAME_ERROR_SIZE = -2,
    TETRAFRAME_ERROR_UNKNOWN = -3,
    TETRAFRAME_ERROR_REFUSED = -4,
    TETRAFRAME_ERROR_STORAGE = -5,
    TETRAFRAME_ERROR_BUSY = -6,
    TETRAFRAME_ERROR_BROKEN = -7
};
const char *tetraframe_message(void);
typedef struct tetraframe_settings tetraframe_settings;
int tetraframe_settings_new(tetraframe_settings **settings);
void tetraframe_settings_free(tetraframe_settings *settings);
int tetraframe_settings_set(tetraframe_settings *settings, const char *name, const char *value);
int tetraframe_settings_load_folder(tetraframe_settings *settings, const char *folder);
int tetraframe_settings_load(tetraframe_settings *settings, const uint8_t *bytes, size_t size);
int tetraframe_settings_load_file(tetraframe_settings *settings, const char *name, const uint8_t *bytes, size_t size);
int tetraframe_settings_check(tetraframe_settings *settings);
typedef struct tetraframe_app tetraframe_app;
int tetraframe_app_new(const tetraframe_settings *settings, uint64_t seed, uint32_t sample_rate_hz, tetraframe_app **app);
void tetraframe_app_free(tetraframe_app *app);
int tetraframe_app_set(tetraframe_app *app, const char *name, const char *value);
int tetraframe_app_play(tetraframe_app *app, const char *mode);
int tetraframe_app_open(tetraframe_app *app, const uint8_t *bytes, size_t size);
int tetraframe_app_quit(tetraframe_app *app);
enum {
    TETRAFRAME_HAS_QUIT = 1,
    TETRAFRAME_IS_STORED = 2,
    TETRAFRAME_IS_IN_PLAY = 4,
    TETRAFRAME_IS_KIOSK = 8,
    TETRAFRAME_IS_ATTRACTING = 16,
    TETRAFRAME_WANTS_FULLSCREEN = 32,
    TETRAFRAME_IS_SILENT = 64
};
int tetraframe_app_flags(tetraframe_app *app);
int tetraframe_app_advance(tetraframe_app *app, uint64_t elapsed_us, uint64_t local_seconds);
int tetraframe_app_ms_until_change(tetraframe_app *app);
int tetraframe_app_key(tetraframe_app *app, uint32_t device, const char *name, int is_down);
int tetraframe_app_pad(tetraframe_app *app, uint32_t device, int is_connected);
int tetraframe_app_pointer_down(tetraframe_app *app, uint32_t id, int32_t x, int32_t y);
int tetraframe_app_pointer_move(tetraframe_app *app, uint32_t id, int32_t x, int32_t y);
int tetraframe_app_pointer_up(tetraframe_app *app, uint32_t id, int32_t x, int32_t y);
int tetraframe_app_wheel(tetraframe_app *app, int32_t notches);
int tetraframe_app_touch_screen_connected(tetraframe_app *app);
int tetraframe_app_focus_lost(tetraframe_app *app);
int tetraframe_app_changed(tetraframe_app *app);
int tetraframe_app_draw(tetraframe_app *app, uint32_t *pixels, size_t count, size_t width, size_t height, size_t stride);
int tetraframe_app_sound(tetraframe_app *app, int16_t *samples, size_t count);
int tetraframe_app_store_in_folder(tetraframe_app *app, const char *folder);
typedef int (*tetraframe_read_fn)(void *context, const char *name, const uint8_t **bytes, size_t *size);
typedef int (*tetraframe_write_fn)(void *context, const char *name, const uint8_t *bytes, size_t size);
int tetraframe_app_store(tetraframe_app *app, tetraframe_read_fn read, tetraframe_write_fn write, void *context);
enum {
    TETRAFRAME_EVENT_STARTED = 1,
    TETRAFRAME_EVENT_COUNTDOWN = 2,
    TETRAFRAME_EVENT_RUNNING = 3,
    TETRAFRAME_EVENT_STOPPED = 4,
    TETRAFRAME_EVENT_LOCKED = 5,
    TETRAFRAME_EVENT_LEVEL = 6,
    TETRAFRAME_EVENT_DANGER = 7,
    TETRAFRAME_EVENT_ENDED = 8,
    TETRAFRAME_EVENT_FINISHED = 9
};
enum {
    TETRAFRAME_REASON_TOPPED_OUT = 1,
    TETRAFRAME_REASON_WON = 2,
    TETRAFRAME_REASON_TIME_UP = 3,
    TETRAFRAME_REASON_LEFT_IDLE = 4,
    TETRAFRAME_REASON_ENDED = 5
};
typedef struct tetraframe_event {
    uint32_t kind;
    uint32_t value;
    uint32_t seat;
    uint32_t score;
    uint32_t lines;
    uint32_t place;
    uint32_t has_prize;
    char initials[4];
    uint64_t ticks;
    char mode[16];
} tetraframe_event;
int tetraframe_app_next_event(tetraframe_app *app, tetraframe_event *event, size_t size);
int tetraframe_app_next_report(tetraframe_app *app, const char **json);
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
int tetraframe_game_new(const char *replay, tetraframe_game **game);
int tetraframe_game_fork(const tetraframe_game *game, uint64_t seed, tetraframe_game **fork);
void tetraframe_game_free(tetraframe_game *game);
int tetraframe_game_press(tetraframe_game *game, uint32_t button);
int tetraframe_game_release(tetraframe_game *game, uint32_t button);
int tetraframe_game_tick(tetraframe_game *game);
enum {
    TETRAFRAME_STATUS_PLAYING = 0,
    TETRAFRAME_STATUS_OVER = 1,
    TETRAFRAME_STATUS_WON = 2
};
typedef struct tetraframe_state {
    uint64_t ticks;
    uint32_t status;
    uint32_t width;
    uint32_t height;
    uint32_t score;
    uint32_t lines;
    uint32_t level;
    uint32_t pieces;
    uint32_t attack;
    uint32_t incoming;
    uint32_t may_hold;
    char falling;
    char held;
    char next[6];
} tetraframe_state;
int tetraframe_game_state(const tetraframe_game *game, tetraframe_state *state, size_t size);
int tetraframe_game_cells(const tetraframe_game *game, char *cells, size_t size);
enum {
    TETRAFRAME_SPIN_NONE = 0,
    TETRAFRAME_SPIN_MINI = 1,
    TETRAFRAME_SPIN_FULL = 2
};
typedef struct tetraframe_placement {
    int32_t x[4];
    int32_t y[4];
    uint32_t lines;
    uint32_t spin;
    uint32_t attack;
    uint32_t points;
} tetraframe_placement;
int tetraframe_game_placements(const tetraframe_game *game, tetraframe_placement *placements, size_t room, size_t size);
int tetraframe_game_place(tetraframe_game *game, size_t index);
int tetraframe_game_buttons(const tetraframe_game *game, size_t index, uint32_t *buttons, size_t room);
typedef struct tetraframe_match tetraframe_match;
int tetraframe_match_new(const char *replay, tetraframe_match **match);
void tetraframe_match_free(tetraframe_match *match);
int tetraframe_match_set_bot(tetraframe_match *match, size_t seat, uint32_t level);
int tetraframe_match_copy_game(const tetraframe_match *match, size_t seat, tetraframe_game **game);
int tetraframe_match_press(tetraframe_match *match, size_t seat, uint32_t button);
int tetraframe_match_release(tetraframe_match *match, size_t seat, uint32_t button);
int tetraframe_match_place(tetraframe_match *match, size_t seat, size_t index);
int tetraframe_match_tick(tetraframe_match *match);
int tetraframe_match_replay(const tetraframe_match *match, const char **replay);
#ifdef __cplusplus
}
#endif
#endif
