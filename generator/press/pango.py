"""Pango, the system library that WeasyPrint sets text with: loading it, and how to get it."""

import ctypes.util
import io
import shutil
import sys
from contextlib import redirect_stdout
from importlib import import_module

_INSTALLERS = {
    "apt-get": "sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "dnf": "sudo dnf install pango",
    "pacman": "sudo pacman -S pango",
    "zypper": "sudo zypper install libpango-1_0-0",
    "apk": "sudo apk add pango",
}


def load() -> bool:
    """Imports WeasyPrint, if that can be done."""
    search = ctypes.util.find_library
    if sys.platform == "linux":
        # It tries other systems' names for each library before the right one, and each miss runs a C compiler.
        ctypes.util.find_library = lambda name: None
    try:
        # Without Pango, WeasyPrint prints advice of its own before it raises.
        with redirect_stdout(io.StringIO()):
            import_module("weasyprint")
    except OSError:
        return False
    finally:
        ctypes.util.find_library = search
    return True


def advice() -> str:
    if sys.platform == "darwin":
        return (
            'Run "brew install pango". If it is installed already, run '
            '"export DYLD_FALLBACK_LIBRARY_PATH=$(brew --prefix)/lib".'
        )
    if sys.platform == "win32":
        return (
            'Install MSYS2, run "pacman -S mingw-w64-ucrt-x86_64-pango" in its shell, '
            r"and set WEASYPRINT_DLL_DIRECTORIES to C:\msys64\ucrt64\bin."
        )
    command = next((command for program, command in _INSTALLERS.items() if shutil.which(program)), None)
    return f'Run "{command}".' if command else "Install your system's pango package."
