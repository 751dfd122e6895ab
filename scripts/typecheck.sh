#!/usr/bin/env bash
# Checks the types and the direction of imports. Both tools name a package after its folder, so they run on a link.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
ln -s "$root" "$folder/kinelint"
cd "$folder"
"$root/.venv/bin/mypy" --config-file "$root/pyproject.toml" --cache-dir "$root/.mypy_cache" kinelint "$@"
"$root/.venv/bin/lint-imports" "$root/pyproject.toml" --no-cache
