#!/usr/bin/env bash
# Unpacks a Debian source package, unless it is there already: debian_source.sh PACKAGE FOLDER
# It uses a copy of the machine's package sources, and leaves those as they are.
set -euo pipefail
[[ -d $2 ]] && exit 0
apt=$(realpath -m "$(dirname "$2")/apt")
mkdir -p "$apt/lists/partial" "$apt/sources"
settings=(-qq -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$apt/sources" -o "Dir::State::Lists=$apt/lists"
  -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache= -o "APT::Sandbox::User=$(id -un)")

if [[ ! -e $apt/updated ]]; then
  for file in /etc/apt/sources.list /etc/apt/sources.list.d/*; do
    if grep -qsi debian "$file"; then sed -E 's/^(Types: +)?deb( .*)?$/\1deb-src\2/' "$file" >"$apt/sources/${file##*/}"; fi
  done
  apt-get "${settings[@]}" update
  touch "$apt/updated"
fi
# The newest first. A mirror may list a security update before it has its source.
for version in $(apt-cache "${settings[@]}" showsrc "$1" | sed -n 's/^Version: //p' | sort -Vru); do
  download=$(mktemp -d -p "$apt")
  if (cd "$download" && apt-get "${settings[@]}" --download-only source "$1=$version" && dpkg-source -q -x ./*.dsc source) >"$apt/log" 2>&1; then
    mv "$download/source" "$2"
  fi
  rm -rf "$download"
  [[ ! -d $2 ]] || exit 0
done
cat "$apt/log" >&2 || true
echo "Could not get Debian's source of $1." >&2
exit 1
