"""What the figures were measured on."""

import os
import platform
import re
from importlib.metadata import version
from pathlib import Path

import chromium
import psutil
from processes import untimed


def described(with_chromium):
    info = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.+)", info.read_text()) if info.exists() else None
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    programs = [f"Python {platform.python_version()}"]
    programs += [f"{name} {version(name)}" for name in ("dicepress", "WeasyPrint", "typst")]
    if with_chromium:
        programs.append(untimed([chromium.program(), "--version"], None).stdout.split(" built ")[0].strip())
    return (
        f"{model[1] if model else platform.machine()}, {cores} cores, {psutil.virtual_memory().total / 2**30:.0f} GiB, "
        f"{platform.system()}, load {os.getloadavg()[0]:.1f} at the start; {', '.join(programs)}."
    )
