#!/bin/sh
# Usage: link-dependencies.sh INSTALLED PROJECT NAME...
# Gives the copy PROJECT a folder of links for each folder called NAME in the tree INSTALLED. Both
# paths are free of links. A folder may have thousands of entries, so the loops use only built-in
# commands.
set -eu
installed=$1 project=$2
shift 2

present() { [ -e "$1" ] || [ -L "$1" ]; }

# Calls $1 with each entry of the installed folder $2 that belongs in the copy, as a path from the
# root.
each_entry() {
  for entry in "$installed$2"/* "$installed$2"/.[!.]*; do
    # Tools write to these, and the installed tree may be read-only.
    case ${entry##*/} in .cache | .tmp | .temp | .vite* | .astro | __pycache__) continue ;; esac
    if present "$entry"; then "$1" "${entry#"$installed"}"; fi
  done
}

holds_packages() {
  case ${1##*/} in @* | .bin) [ -d "$installed$1" ] && [ ! -L "$installed$1" ] ;; *) false ;; esac
}

# A package that was committed lacks what git ignores, and what an install adds for this machine.
is_committed() {
  [ -d "$project$1" ] && [ ! -L "$project$1" ] && [ -d "$installed$1" ] && [ ! -L "$installed$1" ]
}

# Programs in .bin are copied, because a wrapper script finds its package from where it lies.
sort_entry() {
  if holds_packages "$1" || is_committed "$1"; then
    nested=$nested$1$newline
  elif present "$project$1"; then
    return
  elif [ -L "$installed$1" ] || [ "${1%/.bin/*}" != "$1" ]; then
    copied=$copied$installed$1$newline
  else
    linked=$linked$installed$1$newline
  fi
}

# shellcheck disable=SC2086 # The lists are split at line breaks, with globbing off.
mirror() (
  if [ -L "$project$1" ]; then rm "$project$1"; fi
  mkdir -p "$project$1"
  nested='' copied='' linked=''
  each_entry sort_entry "$1"
  set -f
  [ -z "$linked" ] || ln -s $linked "$project$1/"
  [ -z "$copied" ] || cp -PRp $copied "$project$1/"
  set -- $nested
  set +f
  for folder; do mirror "$folder"; done
)

# A copied link must lead to the copy's own source, or else to what it led to before.
repoint() {
  if holds_packages "$1"; then
    (each_entry repoint "$1")
    return
  fi
  [ -L "$installed$1" ] && [ -L "$project$1" ] || return 0
  if cd -P "$installed$1" 2>/dev/null; then
    target=$PWD
  elif [ -n "$absolute_links" ]; then
    target=$(readlink "$installed$1")
    case $target in /*) ;; *) return ;; esac
  else
    return 0
  fi
  wanted=$target inside=${target#"$installed"}
  case $target/ in "$installed"/*)
    if [ -e "$project$inside" ]; then
      wanted=$project$inside target=.$inside climb=${1%/*}
      while [ -n "$climb" ]; do target=../$target climb=${climb%/*}; done
    fi
    ;;
  esac
  # shellcheck disable=SC3013 # Every shell in use has -ef, and POSIX has since 2024.
  [ "$project$1" -ef "$wanted" ] || ln -sfn "$target" "$project$1"
}

newline='
'
IFS=$newline
mirrored=$(cd "$project" && find . -type d | while read -r parent; do
  for name; do
    folder=${parent#.}/$name
    if [ ! -d "$installed$folder" ]; then
      continue
    elif [ ! -f "$installed$folder/pyvenv.cfg" ]; then
      printf '%s\n' "$folder"
    elif [ -L "$project$folder" ] || [ ! -e "$project$folder" ]; then
      ln -sfn "$installed$folder" "$project$folder"
    fi
  done
done)
set -f
# shellcheck disable=SC2086
set -- $mirrored
set +f
for folder; do mirror "$folder"; done
for folder; do
  # One listing spares a readlink for each of the links, which are nearly always relative.
  # shellcheck disable=SC2010
  absolute_links=$(ls -l "$installed$folder/.bin/" 2>/dev/null | grep -F -e '-> /' || true)
  each_entry repoint "$folder"
done
