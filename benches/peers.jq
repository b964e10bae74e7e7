# Turns the files that benches/peers gathers into the tables of docs/figures.md.
def places($n): pow(10; $n) as $scale | (. * $scale | round) / $scale;
def row: "| " + (map(tostring) | join(" | ")) + " |";
def head: row, "|" + (map("---|") | add);
def mib: . / 1024 | places(1);
def verdict: if . then "yes" else "**no**" end;

reduce inputs as $figures ({}; .[input_filename | sub(".*/"; "") | rtrimstr(".json")] = $figures)
| . as $all
| def game($title; $name): $all[$name] | [
    $title,
    ($all[$name + "_start"] | round),
    .latency_ms.median,
    ($all[$name + "_rested"].rested_ms.median // ""),
    "\(.taps.moved) of \(.taps.n)",
    .idle.cpu_pct,
    .idle.wakeups_per_s,
    (.idle.rss_kib | mib)
  ] | row;
  def at_most($what; $limit; $unit):
    [$what, "\(places(2))\($unit)", "At most \($limit)\($unit)", (. <= $limit | verdict)] | row;

  (["", "First frame, ms", "Key to pixel, ms", "After a rest, ms", "1 ms taps seen",
    "CPU at rest, %", "Wake-ups a second", "Resident, MiB"] | head),
  game("**Tetraframe**"; "ours"),
  game("LTris, uncapped"; "uncapped"),
  game("LTris, 50 fps"; "capped"),
  game("Quadrapassel"; "quadrapassel"),
  "",
  (["Tetraframe", "Measured", "Target", "Met"] | head),
  (.ours.latency_ms.median / .uncapped.latency_ms.median
    | at_most("Key to pixel, over uncapped LTris"; 1; "x")),
  (.ours_rested.rested_ms.median / .uncapped_rested.rested_ms.median
    | at_most("The same after a rest"; 1; "x")),
  (.ours.taps.n - .ours.taps.moved | at_most("Short taps lost, of 50"; 0; "")),
  (.ours.idle.cpu_pct / .quadrapassel.idle.cpu_pct
    | at_most("CPU at rest in `classic`, over Quadrapassel"; 0.1; "x")),
  (.ours.idle.wakeups_per_s | at_most("Wake-ups a second there"; 5; "")),
  (.title.idle.wakeups_per_s | at_most("Wake-ups a second on the title, left alone"; 0; "")),
  (.pause.idle.wakeups_per_s | at_most("The same on the pause screen"; 0; "")),
  (.tapping.tapping.cpu_pct | at_most("CPU at five taps a second"; 1; "%")),
  (.attract.animation.cpu_pct | at_most("CPU in the attract cycle at 1920x1080"; 4; "%")),
  (.attract.frames | ["Its frames a second in motion (and on average)",
    "\(.per_s_moving) (\(.per_s))", "At least 30", (.per_s_moving >= 30 | verdict)] | row),
  (.ours_start / .capped_start | at_most("First frame, over LTris at 50 fps"; 0.5; "x")),
  (.ours.idle.rss_kib | mib | at_most("Resident memory"; 6.5; " MiB")),
  "",
  ([.[] | objects] | "The probe missed \(map(.latency_ms.missed, .rested_ms.missed) | add) timed presses"
    + " and saw \(map(.sham.false_moves) | add) moves with no key;"
    + " the load average was at most \(map(.load_average) | max).")
