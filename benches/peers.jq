# Turns the files that benches/peers gathers into the tables of docs/figures.md.
def places($n): pow(10; $n) as $scale | (. * $scale | round) / $scale;
def row: "| " + (map(tostring) | join(" | ")) + " |";
def head: row, "|" + (map("---|") | add);
def mib: . / 1024 | places(1);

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
  def figure($what; $unit): [$what, "\(places(2))\($unit)"] | row;

  (["", "First frame, ms", "Key to pixel, ms", "After a rest, ms", "1 ms taps seen",
    "CPU at rest, %", "Wake-ups a second", "Resident, MiB"] | head),
  game("**Tetraframe**"; "ours"),
  game("LTris, uncapped"; "uncapped"),
  game("LTris, 50 fps"; "capped"),
  game("Quadrapassel"; "quadrapassel"),
  "",
  (["Tetraframe", "Measured"] | head),
  (.title.idle.wakeups_per_s | figure("Wake-ups a second on the title, left alone"; "")),
  (.pause.idle.wakeups_per_s | figure("The same on the pause screen"; "")),
  (.tapping.tapping.cpu_pct | figure("CPU at five taps a second"; "%")),
  (.attract.animation.cpu_pct | figure("CPU in the attract cycle at 1920x1080"; "%")),
  (.attract.frames
    | ["Its frames a second in motion (and on average)", "\(.per_s_moving) (\(.per_s))"] | row),
  "",
  ([.[] | objects] | "The probe missed \(map(.latency_ms.missed, .rested_ms.missed) | add) timed presses"
    + " and saw \(map(.sham.false_moves) | add) moves with no key;"
    + " the load average was at most \(map(.load_average) | max).")
