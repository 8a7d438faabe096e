#!/usr/bin/env bash
# Runs a command beside a Docker engine of its own: .ci/docker.sh npm run test:system
# The engine keeps everything in one temporary folder, changes nothing about the network, and ends with the command.
set -euo pipefail

# A second engine with no bridge would delete the bridge of the first.
if [ -e /sys/class/net/docker0 ]; then exec "$@"; fi

if [ ! -x /usr/sbin/dockerd ]; then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends docker.io
fi

home=$(mktemp -d)
echo "{\"deprecated-key-path\": \"$home/key.json\"}" >"$home/daemon.json"
export DOCKER_HOST="unix://$home/docker.sock"
# Ryuk, which cleans up after testcontainers, is an image that would have to be pulled.
export TESTCONTAINERS_RYUK_DISABLED=true TESTCONTAINERS_HOST_OVERRIDE=127.0.0.1

/usr/sbin/dockerd --config-file "$home/daemon.json" --host "$DOCKER_HOST" --pidfile "$home/docker.pid" \
  --data-root "$home/data" --exec-root "$home/exec" \
  --bridge=none --iptables=false --ip6tables=false --ip-forward=false --ip-masq=false --ip 127.0.0.1 \
  >"$home/log" 2>&1 &
engine=$!

stop() {
  kill "$engine" 2>/dev/null || true
  wait "$engine" || true
  # The engine leaves its handle on the host's network namespace mounted.
  umount "$home/exec/netns/default" 2>/dev/null || true
  rm -rf --one-file-system "$home"
}
trap stop EXIT

for _ in $(seq 300); do
  if /usr/bin/docker version >/dev/null 2>&1; then
    "$@"
    exit
  fi
  kill -0 "$engine" 2>/dev/null || break
  sleep 0.2
done
echo "The Docker engine did not start:" >&2
tail -n 30 "$home/log" >&2
exit 1
