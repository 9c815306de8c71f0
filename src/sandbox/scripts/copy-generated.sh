#!/bin/sh
# Usage: copy-generated.sh INSTALLED PROJECT NAME...
# Copies the tree in which set-up ran over PROJECT, less the folders called NAME.
set -eu
installed=$1 project=$2
shift 2
for name; do
  shift
  set -- "$@" "--exclude=$name"
done
# Through a file, because a pipe would hide the first command's failure.
tar -cf "$project.tar" -C "$installed" "$@" .
tar -xf "$project.tar" -C "$project"
rm "$project.tar"
