#!/bin/sh
# Makes .venv with the given Python, and puts uv in it unless uv is on PATH.
set -eu
python=$1

"$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' || {
    echo "Rigroom needs Python 3.11 or newer. Name one with: make run PYTHON=python3.12"
    exit 1
}
if command -v uv >/dev/null; then
    [ -x .venv/bin/python ] || uv venv --quiet --python "$python" .venv
elif [ ! -x .venv/bin/uv ]; then
    "$python" -m venv .venv || {
        echo "Python cannot make a virtual environment. On Debian and Ubuntu, install python3-venv."
        exit 1
    }
    .venv/bin/python -m pip install --quiet --disable-pip-version-check uv
fi
