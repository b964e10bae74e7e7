// What the game exports, for the check of the types in index.html. Its Rust files say what each does.

/** The address of a `Host`, or of a `Settings`. */
type Address = number;
/** What `pass` returns. */
type PendingText = number;
/** Rust's `bool`, as it arrives. */
type Bit = 0 | 1;
type PointerCall = (host: Address, id: number, x: number, y: number) => void;
type FileCall = (host: Address, file: PendingText) => void;

interface GameExports {
  memory: WebAssembly.Memory;

  stored_settings(languages: PendingText): Address;
  add_setting(settings: Address, name: PendingText, value: PendingText): void;
  start(settings: Address, seed: bigint, sampleRateHz: number): Address;

  catch_up(host: Address, elapsedUs: bigint, localSeconds: bigint): void;
  settle(host: Address): void;
  ms_until_change(host: Address): number;
  is_in_play(host: Address): Bit;
  is_kiosk(host: Address): Bit;
  close(host: Address): void;

  resize(host: Address, width: number, height: number): void;
  draw(host: Address): void;
  wants_fullscreen(host: Address): Bit;
  is_silent(host: Address): Bit;
  next_samples(host: Address, count: number): number;

  key(host: Address, device: number, name: PendingText, isDown: boolean): Bit;
  pad_connected(host: Address, device: number): void;
  pad_disconnected(host: Address, device: number): void;
  pointer_down: PointerCall;
  pointer_move: PointerCall;
  pointer_up: PointerCall;
  wheel(host: Address, notches: number): void;
  touch_screen_connected(host: Address): void;
  forget_touch_screen(host: Address): void;
  focus_lost(host: Address): void;

  open_replay: FileCall;
  restore: FileCall;
  open_link(host: Address, link: PendingText): void;
  link_copied(host: Address): void;

  change_setting(host: Address, name: PendingText, value: PendingText): void;
  unset_setting(host: Address, name: PendingText): void;
  check_settings(host: Address): void;
}
