#!/usr/bin/env bash
# Builds the playground into build/web. With BOX2D3_SOURCE naming its source tree, it runs on Box2D 3.
set -euo pipefail
cd "$(dirname "$0")/.."
sources=$PWD/build/sources
engine=build/engine${BOX2D3_SOURCE:+-box2d3}

command -v npm >/dev/null || npm=npm
./dev install dpkg-dev emscripten ${npm:-}
for package in box2d fmtlib pugixml zlib libzstd libpolyclipping; do
  bash scripts/debian_source.sh $package "$sources/$package"
done
[[ web/node_modules/.package-lock.json -nt web/package-lock.json ]] || npm --prefix web ci --ignore-scripts --no-audit --no-fund --loglevel=error

export NODE_PATH=/usr/share/nodejs
cmake -S web -B "$engine" -G Ninja --log-level=WARNING -Wno-deprecated -DDEBIAN_SOURCES="$sources" \
  -DCMAKE_TOOLCHAIN_FILE=/usr/share/emscripten/cmake/Modules/Platform/Emscripten.cmake \
  -DBOX2D_SOURCE="$(realpath "${BOX2D3_SOURCE:-$sources/box2d}")"
cmake --build "$engine" -j "$(nproc)" --target engine

# A page that is opened from file:// may load no module, worker or WebAssembly, so all three go into one script.
bundle() {
  web/node_modules/.bin/esbuild "$@" --bundle --minify --target=es2022 --log-level=warning \
    --alias:engine="./$engine" --alias:examples=./examples --loader:.gz=binary --loader:.{json,tmx,txt}=text
}
# Packed first, since base64 of the plain code would compress a third worse.
gzip -9nkf "$engine/engine.wasm"
bundle web/src/worker.ts --outfile="$engine/worker.txt"
mkdir -p build/web
bundle web/src/page.ts --outfile=build/web/page.js
cp web/index.html web/page.css build/web
cat LICENSE /usr/share/doc/{nlohmann-json3-dev,emscripten}/copyright "$sources"/*/debian/copyright >build/web/licences.txt

compressed=$(cat build/web/* | gzip -9 | wc -c)
((compressed < 1000000)) || { echo "build/web is $compressed bytes compressed, which is over 1 MB." >&2 && exit 1; }
echo "The playground is build/web/index.html, $((compressed / 1000)) kB compressed."
