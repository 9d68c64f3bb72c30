#!/usr/bin/env bash
# Builds and runs a game against Foothold in each supported way: check.sh BUILT_FOLDER [BOX2D_PREFIX]
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cmake --install "$1" --prefix "$work/prefix" >/dev/null
prefixes="$work/prefix;${2:-}"

configure() {
  rm -rf "${work:?}/$1"
  cmake -S test/packaging -B "$work/$1" -G Ninja -DHOW="$1" -DCMAKE_PREFIX_PATH="$prefixes" \
    -DFOOTHOLD_SOURCE="$PWD" -DFOOTHOLD_COMMIT="$(git rev-parse HEAD)" --no-warn-unused-cli "${@:2}"
}

for how in installed subdirectory fetched; do
  configure $how >/dev/null
  cmake --build "$work/$how" >"$work/log" || { cat "$work/log" && exit 1; }
  "$work/$how/game"
  echo "$how: the game ran"
done
"$work/installed/replay"

# expect_refusal HOW VERSION MESSAGE
expect_refusal() {
  if configure "$1" -DVERSION="$2" >"$work/log" 2>&1 || ! tr -s ' \n' ' ' <"$work/log" | grep -qF "$3"; then
    cat "$work/log" && echo "Box2D $2 was not refused with: $3" && exit 1
  fi
  echo "$1 $2: refused"
}
for version in 2.3.1 3.0.0 3.2.0; do expect_refusal otherBox2D $version "supports Box2D 2.4 and 3.1"; done
if grep -q '^FOOTHOLD_BOX2D_SERIES:.*=3' "$1/CMakeCache.txt"; then other=2.4.1; else other=3.1.1; fi
expect_refusal otherBox2DInstalled $other "This Foothold was built for Box2D"
