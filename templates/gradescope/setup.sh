#!/usr/bin/env bash
# Gradescope runs this once, as root, while it builds the image.
set -euo pipefail
source=$(cd "$(dirname "$0")" && pwd)

# Node has to be new enough, and of a build that is able to give up root.
fit='const [a, b] = process.versions.node.split(".").map(Number);
  if (process.getuid() === 0) process.setgroups([]);
  process.exit(a > 20 || (a === 20 && b >= 19) ? 0 : 1)'
if ! node -e "$fit" 2>/dev/null || ! command -v npm >/dev/null; then
  # The image's own Node is too old, so take the official build and check it against its published sum.
  if ! command -v curl >/dev/null; then apt-get update && apt-get install -y curl ca-certificates; fi
  case $(uname -m) in aarch64) arch=arm64 ;; *) arch=x64 ;; esac
  release=https://nodejs.org/dist/latest-v24.x
  cd "$(mktemp -d)"
  curl -fsSL "$release/SHASUMS256.txt" | grep "linux-$arch.tar.gz$" >sum
  archive=$(awk '{ print $2 }' sum)
  curl -fsSLO "$release/$archive"
  sha256sum --check sum
  tar -xzf "$archive" -C /usr/local --strip-components=1 --no-same-owner
  export PATH=/usr/local/bin:$PATH
  hash -r
fi

# Without bubblewrap, or where the container blocks it, programs run at the `node` level as the user nobody.
if ! command -v bwrap >/dev/null; then
  (apt-get update && apt-get install -y bubblewrap) || echo "Going on without bubblewrap."
fi

cd "$source/dicegrade"
# Only the autograder of a C++ assignment has this file.
if [ -e dist/cpp.cjs ] && ! command -v g++ >/dev/null; then apt-get update && apt-get install -y g++; fi
npm install --ignore-scripts --no-audit --no-fund
# A broken autograder should fail here, where the instructor sees it.
# This also installs what the starter depends on. The image is built on a machine that is thrown away.
if [ -d assignment/reference ]; then
  node bin/dicegrade check assignment/reference
else
  node bin/dicegrade check assignment/starter || [ $? -eq 1 ]
fi
