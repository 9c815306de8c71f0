#!/bin/sh
# Usage: point-at-copy.sh INSTALLED PROJECT NAME...
# Makes each file that INSTALLED and PROJECT both have, outside the folders called NAME, a link to
# the copy that is running. An editable install then leads to the source under test.
set -eu
installed=$1
ln -sfn "$2" /killgate/running
cd "$2"
shift 2
for name; do
  shift
  set -- "$@" -path "*/$name" -prune -o
done
find . "$@" -name .git -prune -o -name __pycache__ -prune -o -type d -print |
  while IFS= read -r folder; do
    target=$installed/$folder
    if [ -L "$target" ] || [ ! -w "$target" ]; then continue; fi
    set --
    for file in "$folder"/* "$folder"/.[!.]*; do
      if [ -f "$file" ] && [ ! -L "$file" ] && [ -f "$installed/$file" ]; then
        set -- "$@" "/killgate/running/$file"
      fi
    done
    [ $# = 0 ] || ln -sf "$@" "$target/"
  done
