"""Mends what WeasyPrint's tags lack for PDF/UA."""

from typing import Any


def mend_tags(pdf: Any) -> None:
    pass
