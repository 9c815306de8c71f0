# shellcheck shell=sh
# Starts the probe, which is compiled once for each worker. `go run` keeps the program in Go's
# cache, so it is asked to copy that rather than to run it.
folder=${0%/*}
if [ ! -x "$folder/server" ]; then
  (
    cd "$folder" &&
      GOFLAGS='' GOWORK=off go run -trimpath -exec cp server_*.go server.new &&
      mv server.new server
  ) || exit
fi
exec "$folder/server"
