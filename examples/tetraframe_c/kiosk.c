/*
 * A kiosk's shell in SDL2, with the game in one part of its window. From the top of the project:
 *
 *   cargo build --release --example tetraframe_c --no-default-features
 *   cc examples/tetraframe_c/kiosk.c -o target/kiosk $(sdl2-config --cflags --libs) \
 *       -Ltarget/release/examples -ltetraframe_c -Wl,-rpath,'$ORIGIN/release/examples'
 *   target/kiosk FOLDER
 *
 * The folder has the scores, and any config file. It prints a line for each game that is finished.
 * The keys are a cabinet's: the arrows are the stick, Enter is button 1, and Up or Space drops.
 */
#include "tetraframe.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { WINDOW_WIDTH = 960, WINDOW_HEIGHT = 540, SAMPLE_RATE_HZ = 48000, FRAME_MS = 8 };
/* So much sound is kept queued: 50 ms. */
enum { QUEUED_SAMPLES = SAMPLE_RATE_HZ / 20 };
enum { KEYBOARD = 0, MOUSE = 0 };

static const SDL_Rect GAME_AREA = {410, 30, 520, 480};

static int check(int answer) {
    if (answer < 0) {
        fprintf(stderr, "tetraframe: %s\n", tetraframe_message());
        exit(EXIT_FAILURE);
    }
    return answer;
}

static void *check_sdl(void *made) {
    if (!made) {
        fprintf(stderr, "SDL: %s\n", SDL_GetError());
        exit(EXIT_FAILURE);
    }
    return made;
}

static tetraframe_app *new_app(const char *folder) {
    tetraframe_settings *settings;
    tetraframe_app *app;
    check(tetraframe_settings_new(&settings));
    if (check(tetraframe_settings_load_folder(settings, folder)) > 0) {
        fprintf(stderr, "%s\n", tetraframe_message());
    }
    check(tetraframe_settings_set(settings, "kiosk", "on"));
    check(tetraframe_app_new(settings, (uint64_t)time(NULL), SAMPLE_RATE_HZ, &app));
    tetraframe_settings_free(settings);
    return app;
}

static uint64_t local_seconds(void) {
    const time_t now = time(NULL);
    struct tm local;
    localtime_r(&now, &local);
    return (uint64_t)(now + local.tm_gmtoff);
}

static void pass_on(tetraframe_app *app, const SDL_Event *event) {
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: {
        const char *name = SDL_GetScancodeName(event->key.keysym.scancode);
        const int is_down = event->type == SDL_KEYDOWN;
        if (tetraframe_app_key(app, KEYBOARD, name, is_down) == TETRAFRAME_ERROR_UNKNOWN) {
            check(tetraframe_app_key(app, KEYBOARD, "other", is_down));
        }
        break;
    }
    case SDL_MOUSEBUTTONDOWN:
        /* The rest of the window is the shell's. */
        if (SDL_PointInRect(&(SDL_Point){event->button.x, event->button.y}, &GAME_AREA)) {
            check(tetraframe_app_pointer_down(app, MOUSE, event->button.x - GAME_AREA.x, event->button.y - GAME_AREA.y));
        }
        break;
    case SDL_MOUSEBUTTONUP:
        check(tetraframe_app_pointer_up(app, MOUSE, event->button.x - GAME_AREA.x, event->button.y - GAME_AREA.y));
        break;
    case SDL_MOUSEMOTION:
        check(tetraframe_app_pointer_move(app, MOUSE, event->motion.x - GAME_AREA.x, event->motion.y - GAME_AREA.y));
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            check(tetraframe_app_focus_lost(app));
        }
        break;
    case SDL_QUIT:
        check(tetraframe_app_quit(app));
        break;
    default:
        break;
    }
}

/* The game paints straight into its part of the shell's picture. */
static void draw(tetraframe_app *app, SDL_Surface *picture) {
    const size_t stride = (size_t)picture->pitch / sizeof(uint32_t);
    const size_t first = (size_t)GAME_AREA.y * stride + (size_t)GAME_AREA.x;
    const size_t count = (size_t)picture->h * stride - first;
    uint32_t *pixels = (uint32_t *)picture->pixels + first;
    check(tetraframe_app_draw(app, pixels, count, (size_t)GAME_AREA.w, (size_t)GAME_AREA.h, stride));
}

static void feed(tetraframe_app *app, SDL_AudioDeviceID speaker) {
    int16_t samples[QUEUED_SAMPLES];
    const size_t queued = SDL_GetQueuedAudioSize(speaker) / sizeof *samples;
    if (queued < QUEUED_SAMPLES) {
        check(tetraframe_app_sound(app, samples, QUEUED_SAMPLES - queued));
        SDL_QueueAudio(speaker, samples, (Uint32)((QUEUED_SAMPLES - queued) * sizeof *samples));
    }
}

static void print_results(tetraframe_app *app) {
    tetraframe_event event;
    while (check(tetraframe_app_next_event(app, &event, sizeof event))) {
        if (event.kind == TETRAFRAME_EVENT_FINISHED) {
            printf("%s: %u points, place %u %s\n", event.mode, event.score, event.place, event.initials);
            fflush(stdout);
        }
    }
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fprintf(stderr, "usage: kiosk FOLDER\n");
        return EXIT_FAILURE;
    }
    const char *folder = argv[1];
    SDL_Init(SDL_INIT_VIDEO);
    SDL_Window *window = check_sdl(SDL_CreateWindow("Our museum", 0, 0, WINDOW_WIDTH, WINDOW_HEIGHT, 0));
    SDL_Surface *picture =
        check_sdl(SDL_CreateRGBSurfaceWithFormat(0, WINDOW_WIDTH, WINDOW_HEIGHT, 32, SDL_PIXELFORMAT_XRGB8888));
    SDL_FillRect(picture, NULL, 0x1e3a5f);

    /* With no sound card this is 0, and the game is silent. */
    const SDL_AudioSpec format = {.freq = SAMPLE_RATE_HZ, .format = AUDIO_S16SYS, .channels = 1, .samples = 512};
    SDL_InitSubSystem(SDL_INIT_AUDIO);
    const SDL_AudioDeviceID speaker = SDL_OpenAudioDevice(NULL, 0, &format, NULL, 0);
    SDL_PauseAudioDevice(speaker, 0);

    tetraframe_app *app = new_app(folder);
    Uint64 last_ms = SDL_GetTicks64();
    while (!(check(tetraframe_app_flags(app)) & TETRAFRAME_HAS_QUIT)) {
        const Uint64 now_ms = SDL_GetTicks64();
        check(tetraframe_app_advance(app, 1000 * (now_ms - last_ms), local_seconds()));
        last_ms = now_ms;
        for (SDL_Event event; SDL_PollEvent(&event);) {
            pass_on(app, &event);
        }
        if (tetraframe_app_store_in_folder(app, folder) < 0) {
            fprintf(stderr, "not saved: %s\n", tetraframe_message());
        }
        if (check(tetraframe_app_changed(app))) {
            draw(app, picture);
            SDL_BlitSurface(picture, NULL, SDL_GetWindowSurface(window), NULL);
            SDL_UpdateWindowSurface(window);
        }
        if (speaker) {
            feed(app, speaker);
        }
        print_results(app);
        SDL_Delay(FRAME_MS);
    }

    const int is_stored = check(tetraframe_app_flags(app)) & TETRAFRAME_IS_STORED;
    tetraframe_app_free(app);
    SDL_CloseAudioDevice(speaker);
    SDL_FreeSurface(picture);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return is_stored ? EXIT_SUCCESS : EXIT_FAILURE;
}
