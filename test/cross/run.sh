#!/usr/bin/env bash
# Builds the library and its tests for other platforms, runs them, and compares their bits with this machine's.
set -euo pipefail
cd "$(dirname "$0")/../.."
out=$PWD/build/cross
sources=$PWD/build/sources
runs_suite=true
if [[ ${1:-} == --bits ]]; then runs_suite=false && shift; fi
platforms=("$@")
(($# > 0)) || platforms=(windows aarch64 wasm)

declare -A packages=(
  [windows]="g++-mingw-w64-x86-64-posix wine wine64"
  [aarch64]="g++-aarch64-linux-gnu qemu-user"
  [wasm]="emscripten"
  [libc++]="clang libc++-dev libc++abi-dev"
)
for platform in "${platforms[@]}"; do
  [[ -v packages[$platform] ]] || { echo "There is no platform \"$platform\". Choose from: ${!packages[*]}" >&2 && exit 2; }
done
if [[ -n ${BOX2D3_SOURCE:-} && ! -e $BOX2D3_SOURCE/include/box2d/id.h ]]; then
  echo "BOX2D3_SOURCE ($BOX2D3_SOURCE) is not a source tree of Box2D 3." >&2 && exit 2
fi
for platform in "${platforms[@]}"; do
  read -ra needed <<<"${packages[$platform]}"
  ./dev install dpkg-dev "${needed[@]}"
done
for package in box2d fmtlib; do bash scripts/debian_source.sh $package "$sources/$package"; done
mkdir -p "$out"
export WINEPREFIX=$out/wine WINEDEBUG=-all NODE_PATH=/usr/share/nodejs

quietly() { "$@" >"$out/log" 2>&1 || { cat "$out/log" && exit 1; }; }

# Tests that start together would race to make Wine's folder, and the loser fails.
[[ " ${platforms[*]} " != *" windows "* ]] || quietly wineboot --init

# build FOLDER PLATFORM BOX2D_SOURCE [TARGET]
build() {
  local toolchain=$PWD/test/cross/$2.cmake
  [[ $2 != native ]] || toolchain=
  quietly cmake -S test/cross -B "$1" -G Ninja -DCMAKE_TOOLCHAIN_FILE="$toolchain" -DBOX2D_SOURCE="$3" -DDEBIAN_SOURCES="$sources"
  quietly cmake --build "$1" -j "$(nproc)" --target "${4:-all}"
}

# check NAME BOX2D_SOURCE LINES: the lines of the fingerprint that must match
check() {
  build "$out/$1-native" native "$2" fingerprint
  for platform in "${platforms[@]}"; do
    echo "== $platform, $1"
    build "$out/$1-$platform" "$platform" "$2" fingerprint
    diff <(grep -E "$3" "$out/$1-native/fingerprint.txt" || echo none) <(tr -d '\r' <"$out/$1-$platform/fingerprint.txt" | grep -E "$3") ||
      { echo "$platform does not give this machine's bits." && exit 1; }
    echo "The same bits as this machine: $(grep -E "$3" "$out/$1-native/fingerprint.txt")"
    $runs_suite || continue
    build "$out/$1-$platform" "$platform" "$2"
    ctest --test-dir "$out/$1-$platform" --output-on-failure --no-tests=error -j "$(nproc)"
  done
}

# Box2D 2.4 turns its bodies with the C library's sine.
check box2d-2.4 "$sources/box2d" upright
if [[ -n ${BOX2D3_SOURCE:-} ]]; then
  check box2d-3 "$(realpath "$BOX2D3_SOURCE")" 'upright|turning'
else
  echo "Box2D 3 was not tested: set BOX2D3_SOURCE to its source tree."
fi
