#!/bin/sh
# Stands in for javac while Maven runs. It keeps each call's arguments in `calls` beside itself, and
# compiles only if `real-javac` lies there too.
mkdir -p "${0%/*}/calls"
for argument; do
  case $argument in
  -version) echo "javac $KILLGATE_JAVA_VERSION" ;;
  @*) cat "${argument#@}" >>"${0%/*}/calls/$$" ;;
  esac
done
[ ! -e "${0%/*}/real-javac" ] || exec "${0%/*}/real-javac" -J-XX:TieredStopAtLevel=1 "$@"
