#!/bin/sh
# Usage: reap.sh FOLDER Each line of input lists the process groups that are running. Input ends
# when Killgate does, even by SIGKILL.
groups=''
while read -r line; do groups=$line; done
for group in $groups; do kill -s KILL -- "-$group" 2>/dev/null; done

# A daemon has left its group, but has the variable that it inherited. It may be forking still, so
# look again.
for _ in 1 2 3 4 5 6 7 8; do
  strays=$(grep -lszxF "KILLGATE_SANDBOX=$1" /proc/[0-9]*/environ | cut -d / -f 3)
  [ -n "$strays" ] || break
  for stray in $strays; do kill -s KILL "$stray" 2>/dev/null; done
done

for worker in "$1"/*; do rm -rf "$worker" 2>/dev/null & done
wait
# A dying process may still write, and a test may have left a folder read-only.
for _ in 1 2 3; do
  rm -rf "$1" 2>/dev/null && exit
  chmod -R u+rwX "$1"
done
exit 1
