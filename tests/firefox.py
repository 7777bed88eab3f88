"""Prints web pages in Firefox, through its Marionette protocol. Playwright drives only a Firefox of its own."""

import json
import shutil
import socket
import subprocess
from base64 import b64decode
from contextlib import contextmanager

from tests.serving import PATIENCE, eventually

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
_PREFERENCES = {
    "marionette.port": 0,
    # Firefox would otherwise call home as it starts.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}
_CENTIMETRES = {"a4": (21, 29.7), "a4-turned": (29.7, 21), "letter": (21.59, 27.94)}


class Firefox:
    def __init__(self, stream):
        self._stream = stream
        self._read()
        self._ask("WebDriver:NewSession")

    def _read(self):
        length = b"".join(iter(lambda: self._stream.read(1) or b":", b":"))
        return json.loads(self._stream.read(int(length)))

    def _ask(self, command, **parameters):
        message = json.dumps([0, 1, command, parameters]).encode()
        self._stream.write(b"%d:%b" % (len(message), message))
        self._stream.flush()
        _, _, error, answer = self._read()
        assert not error, error
        return answer

    def printed(self, path, paper="a4"):
        """Returns the PDF of an HTML file."""
        self._ask("WebDriver:Navigate", url=path.absolute().as_uri())
        self._ask("WebDriver:ExecuteScript", script="return document.fonts.ready.then(() => true)", args=[])
        width, height = _CENTIMETRES[paper]
        margins = dict.fromkeys(("top", "right", "bottom", "left"), 0)
        page = {"width": width, "height": height}
        return b64decode(self._ask("WebDriver:Print", page=page, margin=margins, background=True)["value"])


@contextmanager
def firefox(profile):
    profile.mkdir(exist_ok=True)
    lines = [f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in _PREFERENCES.items()]
    (profile / "user.js").write_text("".join(lines), "utf-8")
    port_file = profile / "MarionetteActivePort"
    command = [FIREFOX, "--headless", "--marionette", "--no-remote", "--profile", profile]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            port = eventually(lambda: port_file.exists() and port_file.read_text("utf-8"))
            with socket.create_connection(("127.0.0.1", int(port)), PATIENCE) as link, link.makefile("rwb") as stream:
                yield Firefox(stream)
        finally:
            process.terminate()
