"""Start kernels that run the server's own Python and import the server's own zombie_nb."""

import os
import site
import sys
from pathlib import Path

from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_server.services.kernels.kernelmanager import MappingKernelManager
from traitlets.config import Config

from zombie_nb.storage.notebooks import PACKAGE

_LAUNCH = Path(__file__).resolve().with_name("launch.py")


class OwnKernelOnly(KernelSpecManager):
    """Ignores installed kernelspecs: a user's "python3" may be a Python without the games."""

    def _kernel_dirs_default(self) -> list[str]:
        # With nowhere to look, Jupyter falls back on ipykernel under sys.executable.
        return []

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        spec = super().get_kernel_spec(kernel_name)
        if paths := _import_paths():
            # Jupyter expands $NAME in a kernelspec's environment.
            spec.env = {"PYTHONPATH": os.pathsep.join(map(str, paths)).replace("$", "$$")}
        return spec


class AppKernel(OwnKernelOnly):
    """Starts sooner and takes less memory, since nobody types code into it."""

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        spec = super().get_kernel_spec(kernel_name)
        options = ["-f", "{connection_file}", "--HistoryManager.enabled=False"]
        spec.argv = [sys.executable, str(_LAUNCH), *options]
        # ipycanvas imports numpy, which would start a thread for each core.
        spec.env = {**spec.env, "OPENBLAS_NUM_THREADS": "1"}
        return spec


def encrypt_kernel_traffic(config: Config) -> None:
    """Where Jupyter is new enough. Otherwise every new kernel prints a warning about spying."""
    if hasattr(MappingKernelManager, "transport_encryption"):
        config.MappingKernelManager.transport_encryption = "auto"


def _import_paths() -> list[Path]:
    # A kernel starts in its notebook's folder, where a relative entry would mean something else.
    entries = os.environ.get("PYTHONPATH", "").split(os.pathsep)
    paths = [Path(entry).resolve() for entry in entries if entry]
    # site-packages is found anyway, and must stay behind the standard library.
    sites = [*site.getsitepackages(), site.getusersitepackages()]
    if PACKAGE.parent not in {Path(folder).resolve() for folder in sites}:
        paths.insert(0, PACKAGE.parent)
    return paths
