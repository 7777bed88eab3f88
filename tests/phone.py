"""Opens an HTML file in a browser that is as wide as a phone."""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright


@contextmanager
def on_a_phone(file):
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
    quiet = ["--disable-background-networking", "--disable-component-update"]
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=chromium, args=quiet) as browser:
        page = browser.new_page(viewport={"width": 390, "height": 800})
        page.goto(Path(file).resolve().as_uri())
        page.evaluate("document.fonts.ready")
        yield page
