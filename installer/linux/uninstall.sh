#!/bin/sh
# Removes what install.sh added. Projects, settings and recovered work stay.
set -eu
data=${XDG_DATA_HOME:-$HOME/.local/share}
program=$data/fuzzydesk-program
link=$HOME/.local/bin/fuzzydesk
if [ "$(readlink "$link")" = "$program/fuzzydesk" ]; then
    rm "$link"
fi
rm -f "$data/applications/fuzzydesk.desktop" "$data/mime/packages/fuzzydesk.xml" \
    "$data/icons/hicolor/scalable/apps/fuzzydesk.svg"
rm -rf "$program" "${XDG_CACHE_HOME:-$HOME/.cache}/FuzzyDesk"
update-mime-database "$data/mime" 2>/dev/null || true
update-desktop-database "$data/applications" 2>/dev/null || true
echo "FuzzyDesk is removed."
