#!/usr/bin/env bash
# Builds and runs a game for each way of having Foothold and Box2D:
#   check.sh [--installed-only] BUILT_FOLDER [BOX2D_PREFIX [BOX2D_SOURCE]]
# Without a source tree, the ways that need one use Debian's Box2D 2.4.
set -euo pipefail
ways=all
if [[ $1 == --installed-only ]]; then ways=installed && shift; fi
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cmake --install "$1" --prefix "$work/prefix" >/dev/null
box2d_prefix=${2:-}
debian_source=$PWD/build/sources/box2d
box2d_source=${3:-$debian_source}

fail() { tail -n 40 "$work/log" && echo "$1" && exit 1; }
logged() { tr -s ' \n' ' ' <"$work/log" | grep -qF -- "$1"; }

# build FOOTHOLD_WAY BOX2D_WAY [SETTING...]
build() {
  rm -rf "$work/game"
  cmake -S test/packaging -B "$work/game" -G Ninja -DFOOTHOLD_WAY="$1" -DBOX2D_WAY="$2" -DBOX2D_SOURCE="$box2d_source" \
    -DCMAKE_PREFIX_PATH="$work/prefix;$box2d_prefix" -DFOOTHOLD_SOURCE="$PWD" -DFOOTHOLD_COMMIT="$(git rev-parse HEAD)" \
    --no-warn-unused-cli "${@:3}" >"$work/log" 2>&1 && cmake --build "$work/game" -j "$(nproc)" >>"$work/log" 2>&1
}

# works HEADERS FOOTHOLD_WAY BOX2D_WAY [SETTING...]
works() {
  build "${@:2}" && "$work/game/game" || fail "${*:2}: the game did not run"
  logged "with the headers in $(realpath "$1")" || fail "${*:2}: the headers were not those in $1"
  echo "${*:2}: the game ran"
}

# is_refused MESSAGE FOOTHOLD_WAY BOX2D_WAY [SETTING...]
is_refused() {
  if build "${@:2}" || ! logged "$1"; then fail "${*:2}: was not refused with: $1"; fi
  echo "${*:2}: refused"
}

libraries_work() { "$work/game/scenario" && "$work/game/level" examples/cave/cave.tmx || fail "a library did not work"; }

installed=${box2d_prefix:-/usr}/include
works "$installed" installed installed
libraries_work
[[ $ways == all ]] || exit 0

bash scripts/debian_source.sh box2d "$debian_source"
works "$installed" fetched found
works "$installed" fetchedWhole found
libraries_work
for way in subdirectory fetchedFirst; do works "$box2d_source/include" subdirectory $way; done
works "$box2d_source/include" subdirectory wrapped -DBUILD_SHARED_LIBS=ON
works "$box2d_source/include" subdirectory fetchedLast -DFOOTHOLD_STRICT=ON -DCMAKE_UNITY_BUILD=OFF
works /usr/include subdirectory pkgConfig
works "$debian_source/include" subdirectory compiledIn -DBOX2D_SOURCE="$debian_source"
[[ $box2d_source == "$debian_source" ]] || works "$box2d_source/include" subdirectory compiledIn

if command -v conan >/dev/null; then
  export CONAN_HOME=$work/conan
  { conan profile detect && BOX2D_SOURCE=$debian_source conan create test/packaging --no-remote &&
    conan install --requires=box2d/2.4.1 -g CMakeDeps -of "$work/deps" --no-remote; } >"$work/log" 2>&1 || fail "Conan failed"
  works "$(echo "$CONAN_HOME"/p/b/box2d*/p/include)" subdirectory conan -Dbox2d_DIR="$work/deps" -DCMAKE_BUILD_TYPE=Release
else
  echo "Conan was not tested: there is no conan on the PATH."
fi

works "$box2d_source/include" subdirectory subdirectory -DBUILD_SHARED_LIBS=ON -DCMAKE_CXX_VISIBILITY_PRESET=hidden
exported=$(nm -DC --defined-only "$work/game/foothold/src/libfoothold.so" | cut -d' ' -f3-)
# foothold::scenario builds its level check on these.
lent='Explorer|Graph|Navigator|PathCosts|Pilot|Rehearsal|Scout|Sightings|Walker|Ways|actionsFor|levelBounds|passengersOfLevel|placeKindOf|timingWindowOf'
if grep -v '^foothold::' <<<"$exported" || grep '^foothold::detail::' <<<"$exported" | grep -vE "::text|^foothold::detail::($lent)\b"; then
  echo "The shared library exports those, which are not public." && exit 1
fi

is_refused "Add Box2D to the build before Foothold" subdirectory subdirectoryLast
is_refused "must name the folder that holds box2d/box2d.h" subdirectory found -DFOOTHOLD_BOX2D_INCLUDE_DIR=settings
for version in 2.3.1 3.0.0 4.0.0; do is_refused "supports Box2D 2.4.1, 2.4.2, 3.1 and 3.2" subdirectory $version; done
# 2.4.0 has no b2_common.h.
mkdir -p "$work/old/include/box2d" && touch "$work"/old/include/box2d/{box2d,b2_world}.h
is_refused "was given version 2.4.0" subdirectory headersOnly -DBOX2D_SOURCE="$work/old"
is_refused "but the game has fmt 99" installed withOtherFmt
if [[ -n $box2d_prefix ]]; then
  is_refused "This Foothold was built for Box2D" installed 2.4.1
else
  is_refused "This Foothold was built for Box2D" installed 3.1.1
  for way in compiledInUnsaid compiledInWithOtherUnits; do
    is_refused BuildFootholdWithTheGamesBox2DHeadersAndSettings installed $way
  done
fi

flags() { PKG_CONFIG_PATH=$(dirname "$(find "$work/prefix" -name foothold.pc)") pkg-config "$@" foothold; }
read -ra compile <<<"$(flags --cflags)"
read -ra link <<<"$(flags --libs)"
c++ -Iexamples "${compile[@]}" test/packaging/{engine,main}.cpp "${link[@]}" -o "$work/by_hand"
"$work/by_hand"
echo "pkg-config: the game ran"

# A shared install beside a Box2D built for debugging, which is then moved.
{
  cmake -S "$box2d_source" -B "$work/debug" -G Ninja -DCMAKE_BUILD_TYPE=Debug -DBUILD_SHARED_LIBS=ON \
    -DBOX2D_{BUILD_TESTBED,BUILD_UNIT_TESTS,SAMPLES,UNIT_TESTS}=OFF -DCMAKE_INSTALL_PREFIX="$work/here" &&
    cmake --build "$work/debug" --target install &&
    cmake -S . -B "$work/shared" -G Ninja -DBUILD_SHARED_LIBS=ON -DFOOTHOLD_BUILD_{TESTS,EXAMPLES}=OFF -DCMAKE_PREFIX_PATH="$work/here" \
      -DCMAKE_DISABLE_FIND_PACKAGE_SDL2=ON && cmake --build "$work/shared" --target foothold-run &&
    cmake --install "$work/shared" --prefix "$work/here"
} >"$work/log" 2>&1 || fail "the shared install failed"
rm -rf "$work"/{prefix,debug,shared} && mv "$work/here" "$work/prefix"
"$work/prefix/bin/foothold-run" examples/playground.json >"$work/log" 2>&1 || fail "the moved runner did not run"
read -ra moved <<<"$(flags --cflags --libs)"
[[ ${moved[*]} != *"$work/here"* ]] || fail "foothold.pc names the old prefix"
c++ -Iexamples test/packaging/{engine,main}.cpp "${moved[@]}" -o "$work/by_hand"
LD_LIBRARY_PATH=$work/prefix/lib "$work/by_hand"
echo "A moved, shared install: the runner and the game ran"
read -ra compile <<<"$(flags --cflags)"

for compiler in g++ clang++; do
  for setting in -std=c++20 -std=c++2b "-std=c++17 -include X11/Xlib.h"; do
    # shellcheck disable=SC2086
    $compiler $setting -fsyntax-only -Wall -Wextra -Werror "${compile[@]}" test/packaging/headers.cpp
  done
done
if c++ -fsyntax-only -DBOX2D_DOUBLE_PRECISION "${compile[@]}" test/packaging/headers.cpp >"$work/log" 2>&1 ||
  ! logged "needs Box2D in single precision"; then fail "double precision was not refused"; fi
echo "The headers compile as C++20 and C++23, and after Xlib."
