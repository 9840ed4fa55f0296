#!/bin/sh
# Makes ./configure from a checkout.
set -e
cd "$(dirname "$0")"
mkdir -p m4
autoreconf --install
