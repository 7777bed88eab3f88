"""Importing this gets a process ready to lay pages out, if Pango is there. A worker does so while it has no work."""

from generator.press.weasy import pango

if pango.load():
    from generator.press.weasy import layout

    layout.warm_up()
