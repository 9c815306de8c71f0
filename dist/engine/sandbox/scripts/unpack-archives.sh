#!/bin/sh
# Each line of input gives the size of the tar archive that follows it. The engine could unpack them
# too, but it starts a large process for each. After a failure the place in the input is lost, so
# this ends.
while read -r size; do
  head -c "$size" | { tar -x -o -f - -C / >&2 && cat >/dev/null; } || exit
  echo unpacked
done
