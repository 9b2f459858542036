"""Each package here is a rig, named by its folder, and exports its class as `RIG`."""

import importlib
import pkgutil
from functools import cache
from typing import Any

from simulator.rig import Rig


@cache
def rig_names() -> tuple[str, ...]:
    """In alphabetical order.

    >>> "arm" in rig_names()
    True
    """
    return tuple(sorted(found.name for found in pkgutil.iter_modules(__path__) if found.ispkg))


def rig_class(name: str) -> type[Rig[Any, Any]]:
    """`name` is one of `rig_names()`."""
    found: type[Rig[Any, Any]] = importlib.import_module(f"{__name__}.{name}").RIG
    return found
