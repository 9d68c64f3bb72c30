#!/usr/bin/env bash
# Drives the real window with key presses. Run it under xvfb-run: sandbox_test.sh SANDBOX RUNNER
set -euo pipefail
cave=$(realpath "$(dirname "$0")/../../examples/cave/cave.tmx")
work=$(mktemp -d)
cd "$work"
SDL_VIDEODRIVER=x11 SDL_RENDER_DRIVER=software "$1" >code.txt 2>log.txt &
sandbox=$!
trap 'kill $sandbox 2>/dev/null || true; rm -rf "$work"' EXIT

fail() { echo "$1" && cat log.txt && exit 1; }
saves=0
# Saves the last seconds, replays them, and leaves their trace in trace.csv.
trace() {
  saves=$((saves + 1))
  xdotool key F5
  timeout 30 sh -c "until [ -e recording-$saves.json ]; do sleep 0.05; done" || fail "F5 saved nothing"
  "$runner" "recording-$saves.json" --trace trace.csv >/dev/null || fail "the recording did not replay"
}
ticks() { tail -n +2 trace.csv | wc -l; }
furthest() { tail -n +2 trace.csv | cut -d, -f"$1" | sort -g | tail -n 1; }
exceeds() { awk "BEGIN { exit !($1 > $2) }"; }
# Holds a key until a test of the trace passes, so that a slow machine only takes longer.
hold_until() {
  xdotool keydown "$1"
  for _ in $(seq 40); do
    sleep 0.2 && trace
    if eval "$2"; then xdotool keyup "$1" && return; fi
  done
  fail "holding $1 never gave: $2"
}

runner=$2
window=$(timeout 30 xdotool search --sync --onlyvisible --name "Foothold sandbox") || fail "no window opened"
xdotool windowfocus --sync "$window"
sleep 1

# It starts at (2, 0.7) on flat ground, and jumps 2.4.
hold_until space 'exceeds "$(furthest 4)" 3'
hold_until Right 'exceeds "$(furthest 3)" 4'

xdotool key BackSpace p n n n
trace && stepped=$(ticks)
xdotool key n
sleep 0.3 && trace
[[ $(ticks) == $((stepped + 1)) ]] || fail "pausing and stepping once went from $stepped to $(ticks) ticks"

xdotool key p && sleep 3 && xdotool key p
trace && before=$(ticks)
xdotool keydown r sleep 0.4 keyup r
trace
(($(ticks) < before)) || fail "rewinding did not go back from tick $before"

# A click high above the slopes sends it there.
xdotool key BackSpace p sleep 1.5 mousemove --window "$window" 820 300 sleep 0.2 mousedown 1 sleep 0.2 mouseup 1
hold_until F1 'exceeds "$(furthest 3)" 6'
grep -q "On its way" log.txt || fail "a click found no route"

xdotool key g
timeout 60 sh -c "until grep -q 'can be reached' log.txt; do sleep 0.05; done" || fail "G did not check the level"

xdotool key c Escape
wait $sandbox || fail "it did not quit cleanly"
grep -qF "config.stepHeight = 0.3f;" code.txt || fail "copy as C++ gave: $(cat code.txt)"

# Saving a level reloads it, and the character stays where it has run to.
cp "$cave" cave.tmx
SDL_VIDEODRIVER=x11 SDL_RENDER_DRIVER=software "$1" cave.tmx 2>log.txt &
sandbox=$!
window=$(timeout 30 xdotool search --sync --onlyvisible --name "Foothold sandbox") || fail "no window opened"
xdotool windowfocus --sync "$window"
hold_until Right 'exceeds "$(furthest 3)" 4'
await() { timeout 30 sh -c "until grep -q '$1' log.txt; do sleep 0.05; done" || fail "it never said: $1"; }
head -c 300 "$cave" >cave.tmx
await "not valid XML"
cp "$cave" cave.tmx
await Reloaded
sleep 0.3 && trace
exceeds "$(sed -n 2p trace.csv | cut -d, -f3)" 4 || fail "a reload sent the character back"
