#!/usr/bin/env bash
# Makes a Limno.app that holds the two programs stand on its own.
set -euo pipefail
app=${1:?name the bundle} icon=${2:?name the SVG icon} deploy=${3:?name macdeployqt} offscreen=${4:?name the plugin}

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$work/limno.iconset" "$app/Contents/Resources" "$app/Contents/PlugIns/platforms"
for size in 16 32 128 256 512; do
  rsvg-convert --width "$size" "$icon" >"$work/limno.iconset/icon_${size}x$size.png"
  rsvg-convert --width $((2 * size)) "$icon" >"$work/limno.iconset/icon_${size}x$size@2x.png"
done
iconutil --convert icns --output "$app/Contents/Resources/limno.icns" "$work/limno.iconset"

# Reports are drawn offscreen, and macdeployqt copies only the plugin for the screen.
plugin=$app/Contents/PlugIns/platforms/$(basename "$offscreen")
install -m 755 "$offscreen" "$plugin"
"$deploy" "$app" -executable="$app/Contents/MacOS/limno" -executable="$plugin" -libpath="$(brew --prefix)/lib"

# Apple's processors run only signed code, and the paths of the libraries have just been rewritten.
codesign --force --deep --sign - "$app"
