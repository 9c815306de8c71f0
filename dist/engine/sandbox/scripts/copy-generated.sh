#!/bin/sh
# Usage: copy-generated.sh INSTALLED PROJECT NAME...
# Copies the tree in which set-up ran over PROJECT, less the folders called NAME.
set -eu
cd "$1"
project=$2
shift 2
for name; do
  shift
  set -- "$@" -name "$name" -prune -o
done
# Not every BusyBox has tar --exclude. The archive is a file, because a pipe would hide the first
# command's failure.
find . "$@" -exec sh -ec 'tar -cf "$0.tar" --no-recursion "$@"; tar -xf "$0.tar" -C "$0"' \
  "$project" {} +
rm "$project.tar"
