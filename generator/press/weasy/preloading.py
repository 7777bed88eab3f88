"""Importing this loads WeasyPrint and our patches to it, if Pango is there. A worker does so while it has no work."""

from importlib import import_module

from generator.press.weasy import pango

if pango.load():
    import_module("generator.press.weasy.layout")
