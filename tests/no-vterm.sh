#!/bin/sh
echo 'skipped: the tests that play on a pty need libvterm (on Debian: libvterm-dev)'
exit 77
