"""typst_print.py FOLDER PDF: the whole of the timed Typst process."""

import os
import sys

import typst

folder, pdf = sys.argv[1:]
_, warnings = typst.compile_with_warnings(
    f"{folder}/sheets.typ", pdf, font_paths=[f"{folder}/fonts"], ignore_system_fonts=True, pdf_tags=False
)
# A missing font is only a warning.
for warning in warnings:
    print(warning.message, file=sys.stderr, flush=True)
# Typst is not charged for tearing down its caches.
os._exit(bool(warnings))
