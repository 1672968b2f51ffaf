# Sourced before a step that builds. It ends the step if this tree still holds all that the same build wrote before.

built=$scratch/built/$(cksum <"$GATEWRIGHT_REPORTS/command" | tr ' ' -)

# File times are coarse, so this waits until they have moved on.
mark() {
  : >"$1"
  until touch "$scratch/probe" && [ -n "$(find "$scratch/probe" -newer "$1")" ]; do :; done
}

# A file that has changed since drops out of this list.
written() {
  find "$GATEWRIGHT_TREE" \( -name node_modules -o -name .git \) -prune -o -type f -cnewer "$built.start" ! -cnewer "$built.end" -print | sort
}

# A step that wrote nothing, or that ran tests, was more than a build. So was one that hands its work to other steps.
note_the_build() {
  [ $status = 0 ] && ! has_reported && [ "$(ls "$scratch/reports" | wc -l)" = "$steps" ] || return 0
  mark "$built.end"
  written >"$built.files"
  [ -s "$built.files" ] || rm "$built.files"
}

if [ -e "$built.files" ] && written | cmp -s - "$built.files"; then
  echo 0 >"$GATEWRIGHT_REPORTS/status"
  exit 0
fi
rm -f "$built.files"
steps=$(ls "$scratch/reports" | wc -l)
mark "$built.start"
