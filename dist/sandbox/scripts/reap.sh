#!/bin/sh
# Usage: reap.sh FOLDER
# Each line of input lists the process groups that are running. Input ends when Killgate does, even by SIGKILL.
groups=''
while read -r line; do groups=$line; done
for group in $groups; do kill -s KILL -- "-$group" 2>/dev/null; done

for worker in "$1"/*; do rm -rf "$worker" 2>/dev/null & done
wait
# A dying process may still write, and a test may have left a folder read-only.
for _ in 1 2 3; do
  rm -rf "$1" 2>/dev/null && exit
  chmod -R u+rwX "$1"
done
exit 1
