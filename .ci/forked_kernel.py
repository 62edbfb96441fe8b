"""Starts each notebook's Jupyter kernel as a fork of a process that has the libraries loaded.

Importing them takes longer than most notebooks do. Every notebook still gets a real kernel
in a process of its own, and imports `bnxai_nb` itself. A check of what an import loads or
changes must start a new interpreter.
"""

import gc
import multiprocessing
import os
import sys
import tempfile
from importlib.metadata import EntryPoint
from multiprocessing.process import BaseProcess
from typing import Any

from jupyter_client.provisioning import KernelProvisionerFactory, LocalProvisioner


def install() -> None:
    """Make this the way that kernels start in this process."""
    os.environ["MPLBACKEND"] = "module://matplotlib_inline.backend_inline"  # as a kernel sets it
    multiprocessing.get_context("forkserver").set_forkserver_preload(["preloaded"])
    folders = [os.environ.get("PYTHONPATH"), os.path.dirname(__file__)]  # where the server looks
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, folders))
    factory = KernelProvisionerFactory.instance()
    factory.provisioners["fork"] = EntryPoint("fork", f"{__name__}:Forked", factory.GROUP_NAME)
    factory.default_provisioner_name = "fork"


def _serve(connection_file: str, folder: str, environment: dict[str, str]) -> None:
    import pandas as pd
    from ipykernel.kernelapp import IPKernelApp

    os.setsid()
    os.chdir(folder)
    os.environ.update(environment, JPY_PARENT_PID=str(os.getppid()))
    gc.freeze()
    # Undo what was decided on import, when there was no kernel yet.
    multiprocessing.set_start_method(None, force=True)
    pd.set_option("display.max_columns", 20)
    for name in ("tqdm.auto", "tqdm.autonotebook"):
        sys.modules.pop(name, None)
    IPKernelApp.launch_instance(["-f", connection_file, "--HistoryManager.enabled=False"])


class _AsPopen:
    """What the provisioner asks of a `subprocess.Popen`."""

    stdin = stdout = stderr = None

    def __init__(self, process: BaseProcess):
        self.process, self.pid = process, process.pid
        self.kill, self.terminate = process.kill, process.terminate

    def poll(self) -> int | None:
        return self.process.exitcode

    wait = poll  # called only once `poll` has seen the end

    def send_signal(self, number: int) -> None:
        if self.poll() is None:
            os.kill(self.pid, number)


class Forked(LocalProvisioner):
    """A kernel from the standard library's fork server."""

    async def pre_launch(self, **settings: Any) -> dict[str, Any]:
        # Unix sockets, since another process may take a free TCP port before the kernel binds it.
        self.sockets = tempfile.TemporaryDirectory()
        manager = self.parent
        manager.transport, manager.cache_ports = "ipc", False
        manager.ip = os.path.join(self.sockets.name, "kernel")
        return await super().pre_launch(**settings)

    async def cleanup(self, restart: bool = False) -> None:
        await super().cleanup(restart)
        self.sockets.cleanup()

    async def launch_kernel(self, cmd: list[str], **settings: Any) -> Any:
        arguments = self.parent.connection_file, str(settings.get("cwd", ".")), settings["env"]
        process = multiprocessing.get_context("forkserver").Process(target=_serve, args=arguments)
        process.start()
        self.process, self.pid, self.pgid = _AsPopen(process), process.pid, process.pid
        return self.connection_info
