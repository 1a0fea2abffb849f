"""Installs the package that a provider needs, with the user's consent."""

import importlib
import shlex
import sys
from importlib.metadata import PackageNotFoundError, version

from packaging.requirements import Requirement

from minirig.config.jsonfile import home
from minirig.core.errors import ConfigError
from minirig.core.host import Host
from minirig.shell.process import Command


async def ensure_installed(sdk: str, host: Host) -> None:
    # A directory of its own, so that nothing in minirig's environment is upgraded.
    target = str(home() / "packages")
    if target not in sys.path:
        sys.path.append(target)
    if _is_installed(Requirement(sdk)):
        return
    install = shlex.join([sys.executable, "-I", "-m", "pip", "install", "--upgrade", "--target", target, sdk])
    if not await host.confirm(f"Install the {sdk} package now?"):
        raise ConfigError(f"This model needs the {sdk} package. To install it: {install}")
    output = bytearray()
    command = Command(install, home().parent, output.extend)
    try:
        status = await command.wait()
    finally:
        await command.stop()
    if status:
        raise ConfigError(f"Installing {sdk} failed:\n{output[-2000:].decode(errors='replace')}")
    importlib.invalidate_caches()


def _is_installed(requirement: Requirement) -> bool:
    try:
        return requirement.specifier.contains(version(requirement.name), prereleases=True)
    except PackageNotFoundError:
        return False
