"""Opens a PDF that a user names. Importing this imports pikepdf."""

from io import BytesIO

from pikepdf import PasswordError, Pdf

from generator.core.problems import Fault

# Viewers look this far for the header.
_HEADER = 1024


def open_pdf(data: bytes, if_no_pdf: str) -> Pdf:
    """Raises Fault, with that advice if it is no PDF at all; and pikepdf's errors if it is damaged."""
    if b"%PDF-" not in data[:_HEADER]:
        raise Fault("this is not a PDF.", if_no_pdf)
    # What Chrome saves needs repair. But a file that is cut short could then pass for whole, or for an earlier save.
    is_whole = data.rstrip(b"\0\t\n\r ").endswith(b"%%EOF")
    try:
        return Pdf.open(BytesIO(data), attempt_recovery=is_whole)
    except PasswordError:
        raise Fault("this PDF is encrypted.", "Save a copy without the password.") from None
