"""How to get Pango, the system library that WeasyPrint sets text with."""

import shutil
import sys

_INSTALLERS = {
    "apt-get": "sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "dnf": "sudo dnf install pango",
    "pacman": "sudo pacman -S pango",
    "zypper": "sudo zypper install libpango-1_0-0",
    "apk": "sudo apk add pango",
}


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
