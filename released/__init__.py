"""Keeps the import paths of earlier releases working. No living code uses anything in here.

A package whose names have moved imports this one, which then answers for the old ones.
"""

import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

from released.paths import MODULES, NAMES


class _Finder(MetaPathFinder):
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name in MODULES:
            return ModuleSpec(name, _Alias())
        spec = PathFinder.find_spec(name, path) if name in NAMES else None
        if spec and type(spec.loader) is SourceFileLoader:
            spec.loader = _WithOldNames(name, spec.loader.path)
        return spec


class _Alias(Loader):
    """The old path gives the very same module, so patching one patches both."""

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(MODULES[module.__name__])


class _WithOldNames(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        names = NAMES[module.__name__]

        def find(name: str) -> Any:
            if name not in names:
                raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
            return resolve_name(names[name])

        vars(module)["__getattr__"] = find
        for name, now in names.items():
            owner, _, method = name.rpartition(".")
            if owner:
                setattr(getattr(module, owner), method, _calling(now))


def _calling(name: str) -> Callable[..., Any]:
    return lambda *args, **keywords: resolve_name(name)(*args, **keywords)


sys.meta_path.insert(0, _Finder())
