#!/bin/sh
# Makes a Windows in the given folder for `make test-windows`: Debian's Wine, conda-forge's Python
# for Windows, and the lock's wheels for it. Needs Linux on x86-64, micromamba and binutils.
set -eu
folder=$1 uv=$2
python=${WINDOWS_PYTHON:-3.12}

command -v wine >/dev/null || {
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends wine wine64 >/dev/null
}
[ -e "$folder/python/python$(echo "$python" | tr -d .).dll" ] || {
    rm -rf "$folder/python"
    CONDA_OVERRIDE_WIN=10 micromamba create -q -y -p "$folder/python" --platform win-64 \
        -c conda-forge "python=$python" >/dev/null
}

# Every wheel made with Rust asks this library for random numbers, and Wine 8 lacks it.
printf 'LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$folder/random.def"
ld -m i386pep --dll -e 0 -o "$folder/python/bcryptprimitives.dll" "$folder/random.def"

packages=$folder/python/Lib/site-packages
"$uv" export -q --frozen --no-dev --no-emit-project >"$folder/requirements.txt"
"$uv" pip install -q --target "$packages" --only-binary :all: -r "$folder/requirements.txt" \
    --python-platform x86_64-pc-windows-msvc --python-version "$python"
printf 'Z:%s\n' "$PWD" >"$packages/rigroom.pth"

[ -e "$folder/prefix/ready" ] || {
    export WINEPREFIX="$folder/prefix" WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=d' DISPLAY=
    wine winecfg -v win10 >"$folder/wine.log" 2>&1
    wineserver --wait
    touch "$folder/prefix/ready"
}
