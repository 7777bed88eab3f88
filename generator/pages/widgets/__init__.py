"""The widgets, one in each file. Every class here that has a `style` of its own can be named in a layout."""

import pkgutil
from functools import cache
from importlib import import_module

from generator.pages.widget import Widget


@cache
def widgets_by_style() -> dict[str, type[Widget]]:
    found = {}
    for module in pkgutil.iter_modules(__path__):
        for member in vars(import_module(f"{__name__}.{module.name}")).values():
            if isinstance(member, type) and issubclass(member, Widget) and "style" in vars(member):
                found[member.style] = member
    return found
