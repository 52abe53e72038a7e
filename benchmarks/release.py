"""An earlier commit, unpacked beside this checkout, so that the two can be measured in one run."""

import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

HERE = Path(__file__).parents[1]
RELEASE = "d4b73a6"


@contextmanager
def unpacked(commit=RELEASE):
    """The commit's folder. Both it and this checkout are compiled, so that neither pays for that."""
    with TemporaryDirectory() as folder:
        archive = subprocess.run(["git", "archive", commit], cwd=HERE, check=True, capture_output=True).stdout
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        for checkout in (folder, HERE):
            compiling = [sys.executable, "-m", "compileall", "-q", "bot", "engine", "render"]
            subprocess.run(compiling, cwd=checkout, check=True)
        yield Path(folder)
