"""Importing this loads all that a task may need. A runner's process does so before it is given any."""

import generator.press.pdf.binding
import generator.press.weasy.preloading
import generator.web.print_queue.tasks  # noqa: F401
