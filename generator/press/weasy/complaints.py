"""Turns what WeasyPrint logs or raises into warnings and errors that point at a user's file."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from threading import get_ident

from weasyprint.urls import FatalURLFetchingError

from generator.core.problems import Fault, Problems
from generator.core.text import one_line
from generator.core.tree import Place
from generator.press.user_styles import UserStyles
from generator.press.weasy.declarations import causes, declarations_in

_MOST_NAMED = 8
_POSITION = re.compile(r" at (\d+):\d+")
_DATA_URL = re.compile(r"data:[\w/+-]+;base64,[\w+/=]+")
_INVALID_VALUE = re.compile(r"Ignored `([\w-]+): (.*)` at (\d+):\d+, ", re.DOTALL)
_ABOUT_A_PICTURE = re.compile(r"Failed to \w+ (?:SVG )?image")


class _ThreadLog(logging.Handler):
    """Collects what is logged by the thread that made it."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.records: list[logging.LogRecord] = []
        self._thread = get_ident()

    def emit(self, record: logging.LogRecord) -> None:
        if get_ident() == self._thread:
            self.records.append(record)


@contextmanager
def reporting_complaints(
    source: Place, problems: Problems, user_styles: UserStyles, in_styles: bool = False
) -> Iterator[None]:
    """Adds a warning for whatever WeasyPrint logs in the block, since it logs a loss and carries on.

    With a group's own styles, an exception becomes a Fault. `in_styles` says that the block parses the style sheet at
    `source`, so that the line numbers in the log are its own.
    """
    logger, log = logging.getLogger("weasyprint"), _ThreadLog()
    logger.addHandler(log)
    try:
        yield
    except (Exception, FatalURLFetchingError) as error:
        if not user_styles or (isinstance(error, Fault) and error.place):
            raise
        if isinstance(cause := error.__cause__ or error, Fault):
            raise Fault(cause.message, cause.suggestion, Place(user_styles.likeliest_file)) from None
        message = f"the pages cannot be laid out with your styles and templates ({type(cause).__name__})."
        raise Fault(message, "Take out your last change.", Place(user_styles.likeliest_file)) from None
    finally:
        logger.removeHandler(log)
    _warn_of(log.records, source, problems, user_styles, in_styles)


def _warn_of(
    records: list[logging.LogRecord], source: Place, problems: Problems, user_styles: UserStyles, in_styles: bool
) -> None:
    missing: dict[str, None] = {}
    about_styles: list[str] = []
    for record in records:
        logged = _DATA_URL.sub("…", record.getMessage())
        if ".notdef" in str(record.msg) and isinstance(record.args, tuple):
            missing.update({f'"{letter}" (U+{ord(letter):04X})': None for letter in str(record.args[0])})
        elif in_styles:
            line = _POSITION.search(logged)
            problems.warn(
                Place(source.file, int(line[1]) if line else None), " ".join(_POSITION.sub("", logged).split())
            )
        elif user_styles and not _ABOUT_A_PICTURE.match(logged):
            # Our own styles and templates cause no complaints.
            about_styles.append(logged)
        else:
            problems.warn(source, f"while laying out the pages: {logged}")
    if about_styles:
        _blame_styles(about_styles, user_styles, problems)
    if missing:
        named = ", ".join(list(missing)[:_MOST_NAMED])
        if len(missing) > _MOST_NAMED:
            named += " and more"
        problems.warn(source, f"no font has {named}.", "Install a font for that script, such as one of the Noto fonts.")


def _blame_styles(complaints: list[str], user_styles: UserStyles, problems: Problems) -> None:
    """Warns at the group's own declaration where that can be found, and otherwise at their likeliest file."""
    declarations = declarations_in(user_styles.styles)
    for complaint in complaints:
        found = []
        if invalid := _INVALID_VALUE.match(complaint):
            name, value, line = invalid.groups()
            found = causes(declarations, name, one_line(value), int(line))
        for cause in found:
            message = f"Ignored `{cause.name}: {cause.value}`, which is not a valid value where it is used."
            problems.warn(cause.place, message, "Check its spelling.")
        if not found:
            # The position may be one in our own styles.
            problems.warn(
                Place(user_styles.likeliest_file),
                f"while laying out the pages: {' '.join(_POSITION.sub('', complaint).split())}",
            )
