#!/bin/sh
# gatewright-ctest: builds this folder's project and runs its tests. The build is kept, so the next tree compiles only
# what differs.

build=${0%/bin/*}/kept/cmake-$(pwd -P | cksum | tr ' ' -)
mkdir -p "$build" || exit
# CMake remembers options, which another tree may set otherwise.
settings=$(find . \( -name CMakeLists.txt -o -name '*.cmake' \) -type f -exec cksum {} + | sort | cksum)
[ "$settings" = "$(cat "$build/settings" 2>/dev/null)" ] || rm -f "$build/CMakeCache.txt"
echo "$settings" >"$build/settings"
options=$(sed -nE 's/^[[:space:]]*option[[:space:]]*\([[:space:]]*([A-Za-z0-9_]*(BUILD|ENABLE|WITH)_(UNIT_?)?TEST(S|ING)?)[[:space:]].*/-D\1=ON/p' CMakeLists.txt)

# shellcheck disable=SC2086 # each option is one word
if ! { cmake -S . -B "$build" -DBUILD_TESTING=ON $options && cmake --build "$build" --parallel "$(getconf _NPROCESSORS_ONLN)"; } >"$build/log" 2>&1; then
  # A program that is left from another tree must not run.
  { grep -aE -A3 'error|Error|undefined reference|Undefined symbols' "$build/log" | grep -av '^g\?make' || tail -n 20 "$build/log"; } | head -n 20
  [ -z "$GATEWRIGHT_HOOKED" ] || printf '\036unbuilt\n\036end\n' >"$GATEWRIGHT_REPORTS/$$.ctest"
  exit 1
fi
cd "$build" && exec ctest
