#!/usr/bin/env bash
# usage: hosts.sh COMMAND...
#
# Runs COMMAND as the client of two hosts that run $CLU_TEST_POCLD. Its devices are its own CPU, then
# host0's and host1's. /run/host0.pid holds the first daemon's process.
#
# All three are in namespaces of their own, since pocld listens on every address. When this script
# ends, the kernel removes those and ends all that runs in them.
set -euo pipefail

if (($$ != 1)); then
    exec unshare --map-root-user --net --mount --pid --fork --mount-proc --kill-child "$0" "$@"
fi

PATH=$PATH:/usr/sbin:/sbin
mount -t tmpfs none /run
# One network, since the hosts connect to each other too.
ip link add network up type bridge
ip address add 192.0.2.1/24 dev network
for host in 0 1; do
    name=host$host address=192.0.2.1$host
    ip netns add "$name"
    ip link add "$name" type veth peer name client netns "$name"
    ip link set "$name" master network up
    ip -n "$name" address add "$address/24" dev client
    ip -n "$name" link set client up
    ip -n "$name" link set lo up
    # The client corrupts its stack if an answer comes before the thread that sent the request runs
    # again. A batch process does not take the processor from the thread that wakes it.
    POCL_DEVICES=cpu ip netns exec "$name" chrt --batch 0 \
        "$CLU_TEST_POCLD" -a "$address" -p 10998 &>/dev/null &
    echo $! >"/run/$name.pid"
    disown
    export "POCL_REMOTE${host}_PARAMETERS=$address:10998/0"
done

for name in host0 host1; do
    until ss --net "$name" --listening --tcp --numeric | grep :10999 >/dev/null; do
        kill -0 "$(<"/run/$name.pid")"
        sleep 0.05
    done
done
POCL_DEVICES="cpu remote remote" "$@"
