import shutil
import sys
from pathlib import Path

UV = shutil.which("uv") or str(Path(sys.executable).with_name("uv"))
