#!/usr/bin/env bash
# Uses foothold-run as a person would: runner_test.sh RUNNER SOURCE_DIR
set -euo pipefail
runner=$1
playground=$2/examples/playground.json
sample=$2/test/scenario/saved/version1-every-key.json
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# expect EXIT_CODE TEXT ARGUMENTS...
expect() {
  local code=0
  "$runner" "${@:3}" >output 2>&1 || code=$?
  if [[ $code != "$1" ]] || ! grep -qF -- "$2" output; then
    echo "foothold-run ${*:3}: expected exit code $1 and \"$2\", but got $code and:" && cat output && exit 1
  fi
}
holds() { grep -qF -- "$2" "$1" || { echo "$1 lacks: $2" && exit 1; }; }

expect 0 "--soak" --help
expect 0 "foothold-run 2." --version
expect 2 "SCENARIO is required"
expect 2 "missing.json: cannot be read" missing.json
expect 2 "--soak" "$playground" --seed 3
expect 2 "--soak" "$playground" --soak -5
expect 2 "cannot be written" "$sample" --svg no/such/folder.svg
for scene in "$playground" "$2"/docs/pictures/*.json; do expect 0 "passed" "$scene"; done
expect 0 "never inside a solid" "$playground" --soak 5000 --seed 3
expect 0 "seed 10" "$playground" --soak 010 --seed 010
echo '{"spawns": [[2, 0.7]], "shapes": [{"type": "edge", "points": [[-9, 0], [9, 0]]},
  {"type": "circle", "center": [4, 1], "radius": 0.2, "sensor": true, "name": "coin"}]}' >flat.json
expect 0 "coin at (4, 1): reached" --reach flat.json
expect 0 "(-0.5, 2): reached" --reach -.5,2 flat.json

expect 0 "50 ticks" "$sample" --svg picture.svg --trace trace.csv
holds picture.svg '&lt;script&gt;a &amp; b&lt;/script&gt;'
holds trace.csv "\"'=floor(1, \"\"a\"\")\""
[[ $(wc -l <trace.csv) == 51 ]]

echo '{"spawns": [[0, 0]], "expect": [{"name": "lands", "below": true}]}' >falls.json
expect 1 "FAILED tick 60: lands" falls.json --svg failed.svg
holds failed.svg '1. tick 60: lands'
expect 2 "would overwrite the scenario" falls.json --svg ./falls.json

expect 0 "reached in" "$playground" --reach 4.8,17.3 --route route.json
expect 0 "passed" route.json
expect 1 "undecided" "$playground" --reach 4.8,17.3 --budget 100
expect 2 "the goal is \"nan,1\"" "$playground" --reach nan,1
expect 2 "--budget" "$playground" --reach 1,1 --budget 0
expect 2 "--route needs a point" "$playground" --reach --route route.json
expect 2 "has no named sensor" falls.json --reach
expect 1 "no route" "$2/docs/pictures/routes.json" --reach -30,1
expect 1 "on the tower at (27, 9.6): no route" "$2/docs/pictures/routes.json" --reach --svg reach.svg
holds output "behind the wall at"
holds reach.svg "can be stood on"

long=$(printf 'n%.0s' {1..250}).svg
touch "$long" && chmod 600 "$long"
expect 0 "passed" "$sample" --svg "$long"
[[ -s $long && $(stat -c %a "$long") == 600 ]]

echo '{"spawns": [[0, 0]], "shapes": [{"type": "circle", "center": [0, 0], "radius": 9}]}' >buried.json
expect 1 "inside a solid" buried.json --soak 100 --seed 7
expect 1 "never inside a solid" soak-failure-7.json

cp "$2/examples/cave/cave.tmx" "my cave.tmx"
expect 0 'tiles as ladder, by class "Ladder"' "my cave.tmx" --roles --save cave.json
expect 0 "ended at (2.500, -9.300)" cave.json
expect 0 "Exit at (30.5, -9): reached" "my cave.tmx" --reach --svg cave.svg
holds cave.svg ">goal<"
expect 0 "ended at (30.500, -9.300)" --as nothing=Start "my cave.tmx" --as start=name:Exit
expect 0 'the rule water for "Pond" matched nothing' "my cave.tmx" --as water=Pond
expect 2 '--as: the role is "wet"' "my cave.tmx" --as wet=Pond
echo "nothing = Ground" >rules.txt
expect 2 'its layers are "Ground", "Things"' "my cave.tmx" --rules rules.txt
expect 2 "would overwrite a file of the level" "my cave.tmx" --rules rules.txt --as solid=Ground --save rules.txt
expect 2 'it has no level "two"' "my cave.tmx" --level two
expect 2 "are for Tiled and LDtk files" cave.json --level two
sed 's/name="Exit"/name="=exit(\&quot;\&lt;b\&gt;\&#27;[2J)"/' "my cave.tmx" >names.tmx
expect 0 '=exit("<b> [2J) at' names.tmx --reach

echo '{"spawns": [[0, 0.7]], "inputs": [{"ticks": 30, "run": 1}], "expect": [{"ticks": [1, 30], "hazard": false}], "shapes": [
  {"type": "edge", "points": [[-9, 0], [9, 0]]}, {"type": "circle", "center": [2, 0], "radius": 0.5, "sensor": true, "role": "hazard"},
  {"type": "circle", "center": [5, 0], "radius": 0.5, "sensor": true, "role": "goal"}]}' >spikes.json
expect 1 "expected to touch no hazard" spikes.json
expect 0 "reached in" spikes.json --reach 5,0.5 --route over.json
expect 0 "touched a goal" over.json
if grep -qF hazard output; then echo "the route touched the hazard" && exit 1; fi
