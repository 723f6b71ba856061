"""The program that a kernel of the app runs. It is a script, so that it imports nothing of ours."""

import gc
import os
import sys
from typing import Any


def main() -> None:
    if not sys.flags.safe_path:
        del sys.path[0]  # this folder, whose modules would hide Python's
    sys.modules["debugpy"] = None  # type: ignore[assignment]
    # Starting is nearly all imports, which leave little rubbish to look for.
    gc.set_threshold(50_000)
    from ipykernel.kernelapp import IPKernelApp

    app = IPKernelApp.instance()
    app.initialize()  # type: ignore[no-untyped-call]
    _hush_widgets_during_cells(app.shell)
    if _server_lives(app.parent_handle):
        app.start()  # type: ignore[no-untyped-call]


def _hush_widgets_during_cells(shell: Any) -> None:
    """A page connects only after its cells have run, and then asks for every widget's state.

    So the hundreds of messages sent until then would be written, and read twice, for nobody.
    """
    import comm
    from ipykernel.comm.comm import BaseComm

    class Hushed(BaseComm):
        # ipywidgets sends nothing through a comm with no kernel, which its first message would set.
        kernel = shell.kernel
        in_cell = False
        #: Voila stands in for the page of an Output widget, to give it what was displayed.
        heard = False

        def publish_msg(self, msg_type: str, data: Any = None, *rest: Any, **keys: Any) -> None:
            if msg_type == "comm_open" and isinstance(data, dict):
                self.heard = data.get("state", {}).get("_model_name") == "OutputModel"
            if self.heard or not self.in_cell:
                super().publish_msg(msg_type, data, *rest, **keys)  # type: ignore[no-untyped-call]

    comm.create_comm = Hushed
    shell.events.register("pre_run_cell", lambda _: setattr(Hushed, "in_cell", True))
    shell.events.register("post_run_cell", lambda _: setattr(Hushed, "in_cell", False))


def _server_lives(pid: int) -> bool:
    """ipykernel stops when its parent changes, but may miss a change from before it started."""
    if os.name == "posix":
        try:
            os.kill(pid, 0)
        except ProcessLookupError:
            return False
    return True


if __name__ == "__main__":
    main()
