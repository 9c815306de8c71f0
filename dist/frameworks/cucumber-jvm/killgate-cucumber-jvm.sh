#!/bin/sh
# The probe for cucumber-jvm 6 to 8. One JVM builds what has changed, and a second, which holds
# nothing of the compiler's, runs the scenarios.
runtime=${0%/*}
IFS= read -r start <&4 && IFS= read -r request <&4 || exit
case $request in '{"type":"prepare"'*)
  # The user's build compiles instrumented source without our class path, so it gets the run-time
  # class as source.
  find "$KILLGATE_ROOT" -name '*.java' -exec grep -l -F killgate.Killgate {} + |
    sed -n -E 's#(.*/src/[^/]+/java)/.*#\1/killgate#p' | sort -u |
    while IFS= read -r folder; do mkdir -p "$folder" && cp "$runtime/Killgate.java" "$folder"; done
  printf '%s\n' '{"type":"started","forks":false}' '{"type":"done","holds":false}' >&3
  exit
  ;;
esac
printf '{"start":%s,"request":%s}' "$start" "$request" >"$runtime/first.json"

export KILLGATE_RUNTIME="$runtime"
bin=${JAVA_HOME:+$JAVA_HOME/bin/}
command -v "${bin}javac" >/dev/null || {
  echo 'No javac was found in JAVA_HOME or on the PATH.'
  exit 1
}

# A cache lasts a week, and goes once no run can still be using it.
caches=${XDG_CACHE_HOME:-$HOME/.cache}/killgate-jvm
version=$(
  { command -v "${bin}javac" && cat "$runtime"/*.java "$runtime"/*.gradle "$runtime"/*.sh; } | cksum
)
KILLGATE_JVM_CACHE=$caches/$(date +%G-%V)-${version% *}
export KILLGATE_JVM_CACHE
jar=$KILLGATE_JVM_CACHE/killgate.jar

if [ ! -f "$jar" ]; then
  mkdir -p "$KILLGATE_JVM_CACHE" && draft=$(mktemp -d "$jar.XXXXXX") || exit
  find "$caches" -mindepth 1 -maxdepth 1 -mtime +14 -exec rm -rf {} +
  # The files that need the project's own libraries are compiled against them later.
  (cd "$runtime" && grep -L -E '^import (io\.cucumber|org\.junit)' ./*.java |
    xargs "${bin}javac" -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC \
      -encoding UTF-8 -XDstringConcat=inline -d "$draft") &&
    "${bin}jar" -J-XX:TieredStopAtLevel=1 --create --file "$draft/jar" -C "$draft" killgate || exit
  # The first to be made stays, since an archive of classes knows its jar by its date.
  ln "$draft/jar" "$jar" 2>/dev/null
  rm -rf "$draft"
fi

set -- -XX:DumpLoadedClassList="$runtime/classes" \
  -Dkillgate.draft="$runtime/classes" -Dkillgate.list="$jar.classes"
[ ! -f "$jar.classes.jsa" ] || set -- -XX:SharedArchiveFile="$jar.classes.jsa"
"${bin}java" -XX:TieredStopAtLevel=1 -XX:-UsePerfData -XX:+UseSerialGC -Xshare:auto "$@" -Xss8m \
  --add-opens=java.base/java.io=ALL-UNNAMED -cp "$jar" \
  killgate.Launch "$runtime/first.json" "$runtime/launch" || exit
exec sh "$runtime/launch"
