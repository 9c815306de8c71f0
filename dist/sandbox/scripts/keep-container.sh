#!/bin/sh
# A container's main process. It says who it runs as, then kills each process group that its input names. That needs
# no new process, so it works at the container's limits. Input ends when Killgate does, and the container with it.
echo "user $(id -u) $(id -g)"
while read -r group; do
  case $group in '' | *[!0-9]*) continue ;; esac
  kill -s KILL -- "-$group" 2>/dev/null
  echo killed
done
