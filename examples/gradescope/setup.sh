#!/usr/bin/env bash
# Gradescope runs this once, as root on Ubuntu, to build the machine that grades every submission.
set -euo pipefail
source_folder=$(cd "$(dirname "$0")" && pwd)

apt-get update
# The default JDK is 11, which refuses much that students write today.
jdk=$(apt-cache pkgnames openjdk- | grep -Ex 'openjdk-[0-9]+-jdk-headless' | sort --version-sort | tail -1)
DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
  "$jdk" ruby python3 g++ bubblewrap ca-certificates curl

# Ubuntu 22.04's own Node is too old.
if ! node -e 'const [a, b] = process.versions.node.split("."); process.exit(a * 100 + +b < 2019 ? 1 : 0)'; then
  release=https://nodejs.org/dist/latest-v22.x
  read -r checksum archive < <(curl -fsSL "$release/SHASUMS256.txt" | grep 'linux-x64\.tar\.gz$')
  curl -fsSL "$release/$archive" -o "/tmp/$archive"
  echo "$checksum  /tmp/$archive" | sha256sum --check
  tar -xzf "/tmp/$archive" -C /usr/local --strip-components=1
fi

npm install --global "$source_folder"/candycan-*.tgz
candycan --version
javac -version
