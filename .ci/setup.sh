# Sourced by the other scripts: go to the root, and make sure that there is a browser.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# With this set, a missing browser or hub fails the tests instead of skipping them.
export CI=true

install_extra() {
  # run.py makes .venv, so that the README's command is proved on a bare machine.
  python3 run.py test --version
  .venv/bin/python -m pip install -q --disable-pip-version-check -e ".[$1]"
}

install_debian() {
  local as_root=()
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq -y --no-install-recommends "$@" >/dev/null
}

if [ -z "${ZOMBIE_NB_CHROMIUM:-}" ] && ! command -v chromium >/dev/null; then
  install_debian chromium fonts-dejavu-core
fi
