"""The language's layer of confinement for Python: an audit hook that refuses what a submission has no need of.

The hook stops accidents. Determined code can get round the hook, which is why Linux's kernel is a second layer.
"""

from __future__ import annotations

import os
import sys
import traceback
from typing import Any

from sightline_code import Code

# The audit events whose first arguments are paths, each with the number of those paths.
READING = {"os.listdir": 1, "os.scandir": 1, "os.getxattr": 1, "os.listxattr": 1}
WRITING = {
    **dict.fromkeys(["os.remove", "os.rmdir", "os.mkdir", "os.truncate", "os.utime", "sqlite3.connect"], 1),
    **dict.fromkeys(["os.chmod", "os.chown", "os.chflags", "os.setxattr", "os.removexattr", "shutil.rmtree"], 1),
    **dict.fromkeys(["os.rename", "os.link", "os.symlink", "_winapi.CopyFile2", "_winapi.CreateJunction"], 2),
}
FORBIDDEN = {
    **dict.fromkeys(
        ["os.system", "os.exec", "os.fork", "os.forkpty", "os.posix_spawn", "os.spawn", "os.startfile"]
        + ["subprocess.Popen", "_posixsubprocess.fork_exec", "_winapi.CreateProcess", "webbrowser.open"],
        "start a program",
    ),
    **dict.fromkeys(["os.kill", "os.killpg", "_winapi.TerminateProcess"], "stop a program"),
    **dict.fromkeys(
        ["socket.connect", "socket.bind", "socket.sendto", "socket.sendmsg", "socket.getaddrinfo"]
        + ["socket.gethostbyname", "socket.gethostbyaddr", "socket.getnameinfo"],
        "use the network",
    ),
    **dict.fromkeys(
        ["winreg.CreateKey", "winreg.DeleteKey", "winreg.DeleteValue", "winreg.SetValue"], "change the registry"
    ),
}
WRITE_FLAGS = os.O_WRONLY | os.O_RDWR | os.O_APPEND | os.O_CREAT | os.O_TRUNC
# The family of asyncio's pair of sockets, which lead only to each other.
AF_UNIX = 1


def resolved(path: Any) -> str:
    return os.path.normcase(os.path.realpath(os.fsdecode(path or "."))) + os.sep


class Confinement:
    def __init__(self, code: Code, libraries: list[str]) -> None:
        self.code = code
        self.writable = (resolved(code.top), resolved(os.devnull))
        self.readable = (*self.writable, *map(resolved, libraries))

    def audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open":
            self.require(arguments[:1], writes=bool(arguments[2] & WRITE_FLAGS))
        elif event in READING:
            self.require(arguments[: READING[event]], writes=False)
        elif event in WRITING:
            self.require(arguments[: WRITING[event]], writes=True)
        elif event in FORBIDDEN:
            self.refuse(FORBIDDEN[event])
        elif event == "socket.__new__" and arguments[1] != AF_UNIX:
            self.refuse("use the network")

    def require(self, paths: tuple[Any, ...], writes: bool) -> None:
        for path in paths:
            # A number stands for a file that is open already.
            if not isinstance(path, int) and not resolved(path).startswith(self.writable if writes else self.readable):
                self.refuse(f"{'write' if writes else 'read'} {os.fsdecode(path or '.')[:100]}, outside its own folder")

    def refuse(self, deed: str) -> None:
        if not self.is_importing():
            self.code.remark("REFUSED", self.code.current_line(), f"tried to {deed}, which was refused")
        raise PermissionError(f"code that is being marked may not {deed}")

    def is_importing(self) -> bool:
        """Whether a library is loading. Libraries look round the machine then, and the student is not to blame."""
        for frame, _ in traceback.walk_stack(sys._getframe()):
            if frame.f_code.co_filename in self.code.files:
                return False
            if "importlib._bootstrap" in frame.f_code.co_filename:
                return True
        return True


def confine(code: Code, libraries: list[str]) -> None:
    """From now on this Python may read the libraries, and read and write the code's own folder."""
    # Python needed these variables to start, and they are all that is left of the marker's environment.
    for name in ("LD_LIBRARY_PATH", "PYTHONHOME", "PYTHONUSERBASE"):
        os.environ.pop(name, None)
    sys.addaudithook(Confinement(code, libraries).audit)
