# shellcheck shell=sh
# Arguments: RUNTIME MUTANT COMMAND PORT...
# Starts an application with the mutant on. Once it listens on each port, or with none given on any,
# this prints the points that it has hit and then "ready". It answers each line of input with
# "ready" again, until one of those ports has closed.
runtime=$1 command=$3
printf '%12d' "$2" 1<>"$runtime/active"
shift 3

# Each line has a port in hexadecimal, and the number of its socket.
listening() {
  cat /proc/net/tcp /proc/net/tcp6 2>/dev/null |
    while read -r _ address _ state _ _ _ _ _ socket _; do
      [ "$state" != 0A ] || echo "${address##*:} $socket"
    done
}

is_open() {
  listening | grep -q "^$(printf %04X "$1") "
}

is_ready() {
  [ $# -gt 0 ] || { listening | grep -q -v -x -F -e "$before" -e none; return; }
  for port; do is_open "$port" || return; done
}

for port; do
  # The last server may still be on its way out.
  for _ in 1 2 3 4 5 6 7 8 9 10; do is_open "$port" || continue 2; sleep 0.2; done
  echo "Another program listens on port $port." \
    "Stop it, so that the tests meet the application that has the faults." >&2
  exit 1
done
before=$(listening)
: >>"$runtime/trace"
known=$(wc -c <"$runtime/trace")

# Some servers end when their input does, and others open a browser.
sleep 2000000 | KILLGATE_SERVED=1 KILLGATE_RUNTIME=$runtime BROWSER=none sh -c "$command" >&2 &
server=$!
until is_ready "$@"; do
  kill -0 "$server" 2>/dev/null || { echo ended; exit; }
  sleep 0.05
done
tail -c "+$((known + 1))" "$runtime/trace" | grep -x '[0-9]*'
# shellcheck disable=SC2046 # Each port is a word.
[ $# -gt 0 ] || set -- $(
  listening | grep -v -x -F -e "$before" -e none |
    while read -r port _; do echo "$((0x$port))"; done
)
while is_ready "$@" && echo ready && read -r _; do :; done
echo ended
