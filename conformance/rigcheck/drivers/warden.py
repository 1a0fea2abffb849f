"""Starts one agent and outlives it, so that nothing the agent started survives the launch.

It runs as a script, on the standard library alone. The suite sends a plan down a socket and reads
`pid N`, `failed REASON` and `exit N` lines back. When the socket closes, for whatever reason, the
warden kills every descendant. If the suite never said goodbye, it also removes the scratch directory.
"""

import marshal
import os
import resource
import select
import signal
import sys

_PR_SET_CHILD_SUBREAPER = 36
_ENDING_SIGNALS = (signal.SIGINT, signal.SIGQUIT, signal.SIGHUP, signal.SIGTERM, signal.SIGPIPE)


def main(channel: int) -> None:
    # Only the socket ends a warden. A signal to every process of a job must not orphan the agent.
    for number in _ENDING_SIGNALS:
        signal.signal(number, signal.SIG_IGN)
    signal.pthread_sigmask(signal.SIG_SETMASK, ())
    os.set_inheritable(channel, False)
    with open(channel, "rb", closefd=False) as stream:
        argv, env, cwd, scratch, max_file_bytes = marshal.load(stream)
    if sys.platform == "linux":
        import ctypes

        # Orphans then become our children, however they detached themselves.
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    woken, wake = os.pipe()
    os.set_blocking(wake, False)
    signal.set_wakeup_fd(wake, warn_on_full_buffer=False)
    signal.signal(signal.SIGCHLD, lambda *_: None)
    agent = os.fork()
    if agent == 0:
        _become_agent(channel, argv, env, cwd, max_file_bytes)
    for descriptor in range(3):
        os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
    goodbye = _watch(channel, woken, agent)
    if sys.platform == "linux":
        _kill_descendants()
    else:
        kill_by_session(agent)
    if not goodbye:
        remove_tree(scratch)


def remove_tree(root: str) -> None:
    import shutil

    try:
        shutil.rmtree(root)
    except (OSError, RecursionError):  # directories that are read-only, or nested too deep for Python
        import subprocess

        script = 'find "$1" -type d ! -perm -700 -exec chmod u+rwx {} ";"; rm -rf "$1"'
        subprocess.run(["/bin/sh", "-c", script, "sh", root], capture_output=True, start_new_session=True)


def _become_agent(channel: int, argv: list[str], env: dict[str, str], cwd: str, max_file_bytes: int) -> None:
    try:
        os.setsid()
        if os.isatty(0) and os.isatty(1):
            import fcntl
            import termios

            fcntl.ioctl(0, termios.TIOCSCTTY, 0)
        for number in _ENDING_SIGNALS:  # an ignored signal would be inherited
            signal.signal(number, signal.SIG_DFL)
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN if max_file_bytes else signal.SIG_DFL)
        if max_file_bytes:
            resource.setrlimit(resource.RLIMIT_FSIZE, (max_file_bytes, max_file_bytes))
        os.umask(0o022)
        os.chdir(cwd)
        os.write(channel, b"pid %d\n" % os.getpid())
        os.execvpe(argv[0], argv, env)
    except (OSError, ValueError) as error:
        os.write(channel, f"failed {getattr(error, 'strerror', error)}\n".encode())
    finally:
        os._exit(127)


def _watch(channel: int, woken: int, agent: int) -> bool:
    """Reap children and pass on signals until the suite hangs up. True if it said goodbye."""
    running = True
    try:
        while True:
            ready = select.select([channel, woken], [], [])[0]
            if woken in ready:
                os.read(woken, 4096)
                for pid, status in _reap():
                    if pid == agent and running:
                        running = False
                        os.write(channel, b"exit %d\n" % os.waitstatus_to_exitcode(status))
            if channel in ready:
                order = os.read(channel, 1)
                if order in (b"", b"\0"):
                    return bool(order)
                if running:  # once reaped, its number may be somebody else's
                    to_group, number = divmod(order[0], 128)
                    _signal(-agent if to_group else agent, number)
    except OSError:
        return False


def _signal(target: int, number: int) -> None:
    try:  # noqa: SIM105 - importing contextlib would slow every launch
        os.kill(target, number)
    except OSError:  # macOS refuses a group that holds only zombies
        pass


def _reap() -> list[tuple[int, int]]:
    ended = []
    try:
        while (child := os.waitpid(-1, os.WNOHANG))[0]:
            ended.append(child)
    except ChildProcessError:
        pass
    return ended


def _kill_descendants() -> None:
    """Our own children are killed, with their groups. Theirs come to us as they die, for the next round."""
    immune: set[int] = set()  # such as a command under sudo
    while True:
        try:
            if os.waitpid(-1, os.WNOHANG)[0]:
                continue
        except ChildProcessError:
            return
        children = set(_children()) - immune
        if not children:
            return
        immune |= {pid for pid in children if not _kill(pid)}
        for pid in children - immune:
            os.waitpid(pid, 0)


def _kill(child: int) -> bool:
    try:
        # The group too, or a process that keeps forking and exiting stays ahead of us.
        if (group := os.getpgid(child)) != os.getpgrp():
            os.killpg(group, signal.SIGKILL)
        os.kill(child, signal.SIGKILL)
    except OSError:
        return False
    return True


def _children() -> list[int]:
    children = []
    for name in filter(str.isdigit, os.listdir("/proc")):
        try:
            with open(f"/proc/{name}/stat", "rb") as stat:
                if int(stat.read().rpartition(b")")[2].split()[1]) == os.getpid():
                    children.append(int(name))
        except (OSError, IndexError):
            continue
    return children


def kill_by_session(agent: int) -> None:
    """Where orphans cannot be adopted: kill the agent's descendants, and all that share a session with one.

    That misses only an orphan in a session of its own, which the suite then seeks by its environment.
    """
    import subprocess

    family: set[int] = set()
    sessions = {agent}
    while True:
        table = subprocess.run(["/bin/ps", "-A", "-o", "pid=", "-o", "ppid="], capture_output=True).stdout
        known = len(family)
        for pid, parent in (map(int, line.split()) for line in table.splitlines()):
            try:
                session = os.getsid(pid)
            except OSError:
                continue
            if pid not in family and (session in sessions or parent in family):
                _signal(pid, signal.SIGSTOP)  # so that it neither forks nor leaves its children as orphans
                family.add(pid)
                sessions.add(session)
        if len(family) == known:
            break
    for pid in family:
        _signal(pid, signal.SIGKILL)


if __name__ == "__main__":
    main(int(sys.argv[1]))
