"""Keeps the module paths of minirig 0.1.0 importable, now that those modules lie in folders."""

import sys
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType

from minirig.bundled import providers
from minirig.optional import OPTIONAL
from minirig.providers import builtin

_FOLDERS = {
    "core": "dispatch errors hooks host loop messages reply system_message threads tools version",
    "config": "credentials jsonfile sessions settings",
    "shell": "joblog jobs kill notices",
    "extending": "loader rigfile trust",
    "providers": "model",
    "bundled": "commands",
}
# For each old path, the modules that hold its names.
MOVED = {
    **{name: [f"{folder}.{name}"] for folder, names in _FOLDERS.items() for name in names.split()},
    **{f"optional.{name}": [f"optional.{folder}.{name}"] for name, folder in OPTIONAL.items()},
    "optional.shared.patch_apply": ["optional.tools.patch_apply"],
    "optional.shared.patch_parse": ["optional.tools.patch_parse"],
    "hosts.acp_mcp": ["optional.tools.acp_mcp"],
    "hosts.duplex": ["optional.systems.sirbone_host"],
    "hosts.signals": ["shell.signals"],
    "settings_check": ["config.settings_check", "optional.guards.settings_advice"],
    "presets": ["optional"],
    "context": ["extending.context", "core.calling"],
    "extensions": ["extending.rig", "core.seams"],
    "registry": ["extending.registry", "core.seams"],
}


class _OldPaths(MetaPathFinder, Loader):
    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        package, _, rest = name.partition(".")
        return ModuleSpec(name, self) if package == "minirig" and rest in MOVED else None

    def exec_module(self, module: ModuleType) -> None:
        homes = [import_module(f"minirig.{new}") for new in MOVED[module.__name__.removeprefix("minirig.")]]
        if len(homes) == 1:
            sys.modules[module.__name__] = homes[0]
            return
        for home in homes:
            vars(module).update({name: value for name, value in vars(home).items() if name[0] != "_"})


def keep_old_paths() -> None:
    sys.meta_path.append(_OldPaths())
    vars(builtin)["setup"] = providers.setup
