// What the game exports, for the check of the types in index.html.

/** An address in the game's memory. */
type Address = number;
/** What `pass` returns. */
type PendingText = number;
type PointerCall = (host: Address, id: number, x: number, y: number) => number;
type FileCall = (host: Address, file: PendingText) => number;

interface GameExports {
  memory: WebAssembly.Memory;

  // These are in tetraframe.h, each with `tetraframe_app_` before its name.
  advance(host: Address, elapsedUs: bigint, localSeconds: bigint): number;
  ms_until_change(host: Address): number;
  flags(host: Address): number;
  sound(host: Address, samples: Address, count: number): number;
  quit(host: Address): number;
  key(host: Address, device: number, name: Address, isDown: boolean): number;
  pad(host: Address, device: number, isConnected: boolean): number;
  pointer_down: PointerCall;
  pointer_move: PointerCall;
  pointer_up: PointerCall;
  wheel(host: Address, notches: number): number;
  touch_screen_connected(host: Address): number;
  focus_lost(host: Address): number;

  // These are in the Rust files beside this one.
  stored_settings(languages: PendingText): Address;
  add_setting(settings: Address, name: PendingText, value: PendingText): void;
  start(settings: Address, seed: bigint, sampleRateHz: number): Address;
  scratch(bytes: number): Address;
  settle(host: Address): number;
  resize(width: number, height: number): void;
  draw(host: Address): number;
  open_replay: FileCall;
  restore: FileCall;
  open_link(host: Address, link: PendingText): number;
  link_copied(host: Address): number;
  change_setting(host: Address, name: PendingText, value: PendingText): number;
  unset_setting(host: Address, name: PendingText): number;
  forget_touch_screen(host: Address): number;
  check_settings(host: Address): number;
}
