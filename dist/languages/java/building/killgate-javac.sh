#!/bin/sh
# Stands in for javac while Maven runs. It compiles nothing, and keeps each call's arguments in
# `calls` beside itself.
mkdir -p "${0%/*}/calls"
for argument; do
  case $argument in
  -version) echo "javac $KILLGATE_JAVA_VERSION" ;;
  @*) cat "${argument#@}" >>"${0%/*}/calls/$$" ;;
  esac
done
