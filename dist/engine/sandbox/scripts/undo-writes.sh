#!/bin/sh
# Usage: undo-writes.sh CONTENTS [remove PATH | rewrite PATH | expect PATH]...
# The content for the Nth pair is CONTENTS/N, counting from 0. A file is written in place, as it may
# be open.
contents=$1 number=0
shift
while [ $# -gt 0 ]; do
  case $1 in
    remove) rm -rf -- "$2" ;;
    rewrite) [ ! -L "$2" ] && cp -p -T "$contents/$number" "$2" ;;
    expect) [ -e "$2" ] || [ -L "$2" ] ;;
  esac || exit
  number=$((number + 1))
  shift 2
done
