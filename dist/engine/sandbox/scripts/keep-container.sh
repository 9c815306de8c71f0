#!/bin/sh
# A container's main process. It says who it runs as, then kills each process group that its input
# names. That needs no new process, so it works at the container's limits. Input ends when Killgate
# does, and the container with it.
echo "user $(id -u) $(id -g)"
while read -r group; do
  case $group in
    # A path asks for the end: every other process of the container goes, and so does that folder.
    /killgate/*) kill -s KILL -- -1; rm -rf "$group" ;;
    # This names the copy that is running, for the links that point-at-copy.sh made.
    'run '*) ln -sfn "${group#run }" /killgate/running ;;
    '' | *[!0-9]*) continue ;;
    *) kill -s KILL -- "-$group" ;;
  esac 2>/dev/null
  echo killed
done
