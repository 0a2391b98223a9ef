#!/bin/sh
# Rewrites jars.txt (SHA-256, size, repository path) from pom.xml. Needs Maven and GNU coreutils.
set -eu
cd "$(dirname "$0")"
jars=$(mktemp -d)
trap 'rm -rf "$jars"' EXIT
mvn -B -q --strict-checksums dependency:copy-dependencies -DincludeScope=runtime \
  -Dmdep.useRepositoryLayout=true -DoutputDirectory="$jars"
find "$jars" -name '*.jar' -printf '%P\n' | LC_ALL=C sort | while read -r path; do
  echo "$(sha256sum <"$jars/$path" | cut -d' ' -f1) $(wc -c <"$jars/$path") $path"
done >jars.txt
