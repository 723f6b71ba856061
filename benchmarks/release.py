"""The first release, to measure against."""

import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

RELEASE = "d4b3a9e"
ROOT = Path(__file__).parents[1]


@contextmanager
def checked_out() -> Iterator[Path]:
    archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, capture_output=True)
    if archive.returncode:
        raise SystemExit(f"This checkout does not have the release, commit {RELEASE}.")
    with tempfile.TemporaryDirectory() as folder:
        with tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
            files.extractall(folder, filter="data")
        # As an installed copy is, or each process might compile it again.
        subprocess.run([sys.executable, "-m", "compileall", "-q", folder], check=True)
        yield Path(folder)
