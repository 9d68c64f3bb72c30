#!/usr/bin/env bash
# Checks that GCC and Clang, at -O0 and -O2, give the same bits: compare_compilers.sh BUILD_DIR [BOX2D_PREFIX]
set -euo pipefail
for compiler in g++ clang++; do
  for level in -O0 -O2; do
    folder=$1/$compiler$level
    cmake -S . -B "$folder" -G Ninja -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_COMPILER=$compiler \
      -DCMAKE_CXX_FLAGS=$level -DCMAKE_PREFIX_PATH="${2:-}" -DFOOTHOLD_BUILD_TOOLS=OFF >/dev/null
    cmake --build "$folder" --target foothold_fingerprint | tail -n 1
    hash=$("$folder/test/foothold_fingerprint")
    echo "$compiler $level: $hash"
    [[ $hash == "${first:=$hash}" ]] || { echo "The results differ." && exit 1; }
  done
done
