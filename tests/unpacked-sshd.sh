#!/bin/sh
# Runs the sshd that ./bootstrap unpacked without installing it. It is copied to build/sshd/bin/sshd.
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)

# OpenSSH 9.8 moved part of sshd into sshd-session, and 10.0 another part into sshd-auth.
helpers=$root/usr/lib/openssh
[ ! -x "$helpers/sshd-session" ] || set -- -o "SshdSessionPath=\"$helpers/sshd-session\"" "$@"
[ ! -x "$helpers/sshd-auth" ] || set -- -o "SshdAuthPath=\"$helpers/sshd-auth\"" "$@"

# Started by root, sshd needs an account named sshd for privilege separation. nss_wrapper shows it
# one without adding it to the machine.
if [ "$(id -u)" -eq 0 ] && ! getent passwd sshd >/dev/null; then
    { getent passwd 0 && echo 'sshd:*:65534:65534::/run/sshd:/usr/sbin/nologin'; } >"$root/passwd.$$"
    mv "$root/passwd.$$" "$root/passwd"
    export NSS_WRAPPER_PASSWD="$root/passwd" NSS_WRAPPER_GROUP=/etc/group
    # LD_PRELOAD cannot hold a path with a space in it.
    LD_LIBRARY_PATH=$(dirname "$root"/usr/lib/*/libnss_wrapper.so)
    export LD_LIBRARY_PATH LD_PRELOAD=libnss_wrapper.so
fi

exec "$root/usr/sbin/sshd" "$@"
