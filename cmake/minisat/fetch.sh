#!/bin/sh
# Puts the sources of MiniSat 2.2.1 in the folder $1, from Debian's archive or else from GitHub.
set -eu

target=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# Uses package lists of its own, so it needs no root and leaves the system's lists alone.
from_debian() {
  [ -f /usr/share/keyrings/debian-archive-keyring.gpg ] || return 1
  mkdir -p lists/partial cache/archives/partial none
  # shellcheck disable=SC2016
  apt-get indextargets --no-release-info --format \
    'deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $(REPO_URI) $(RELEASE) main' \
    'Created-By: Packages' "Release: $(. /etc/os-release && echo "$VERSION_CODENAME")" |
    sort -u | head -1 >sources.list
  set -- -qq -o "Dir::Etc::SourceList=$work/sources.list" -o "Dir::Etc::SourceParts=$work/none" \
    -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work/cache" -o APT::Sandbox::User=root
  archive=minisat2_2.2.1.orig.tar.gz
  apt-get "$@" update &&
    apt-get "$@" source --download-only minisat2 &&
    echo "e54afa3c192c1753bc8075c0c7e126d5c495d9066e3f90a2588091149ac9ca40  $archive" |
    sha256sum --check --quiet &&
    tar -xzf $archive &&
    mv minisat2-2.2.1 source
}

from_github() {
  git init -q source
  git -C source fetch -q --depth 1 https://github.com/niklasso/minisat.git \
    eca5b99ab0d8852fc2fb1ee3c8faa0ea37fe473a
  git -C source checkout -q FETCH_HEAD
}

from_debian || from_github
mv source "$target"
