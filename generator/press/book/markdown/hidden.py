"""Takes the comments out of a file and, for the players, its secrets."""

import re

from generator.core.markdown_patterns import MARGIN
from generator.core.problems import Problems
from generator.core.secrets.comments import comments_in, paired_secrets
from generator.core.secrets.parts import HiddenPart, Mark, cuts
from generator.core.secrets.secrets import secrets_in, unreadable_marks
from generator.core.text import counted
from generator.core.tree import Place
from generator.press.book.markdown.file_warnings import FileWarnings
from generator.press.book.markdown.numbered import NumberedText, continued

_BOX = re.compile(f"(?P<margin>{MARGIN}):::")
_MOST_REPORTED = 20
_TO_PRINT = "To print it for the players, write {players} after those words."
_TO_PRINT_A_BOX = 'To print it for the players, reword that. If it is a secret, call it "secret".'


def without_comments(text: NumberedText, warnings: FileWarnings) -> NumberedText:
    """Takes out the comments. One that is never closed takes the rest of the file with it."""
    comments = comments_in(text.text)
    for comment in comments:
        as_written = text.text[comment.start : comment.end]
        runs_into_words = not as_written.endswith("%%") or re.match(r" ?\w", text.text[comment.end : comment.end + 2])
        if not comment.is_closed:
            message = "this comment is never closed, so the rest of the file is not printed."
            warnings.add(text.line_at(comment.start), message, "End it with %% or -->. To print %%, write \\%%.")
        elif as_written.startswith("%%") and "\n" in as_written and runs_into_words:
            # Its two marks may not belong together.
            lines = counted(as_written.count("\n"), "line")
            message = f"this comment hides everything up to the %% that is {lines} below."
            hint = "If that is not meant, end each comment with %%."
            warnings.add(text.line_at(comment.start), message, hint, kind="long comment")
    return text.replaced((start, end, "") for start, end in cuts(text.text, comments))


def without_secrets(text: NumberedText, warnings: FileWarnings, problems: Problems) -> NumberedText:
    """Takes out the secrets, and reports an error at whatever was meant to hide something and cannot be read."""
    secrets = secrets_in(text.text)
    for start, mark in unreadable_marks(text.text, secrets)[:_MOST_REPORTED]:
        message = f'"{mark}" looks meant to hide something, but it is not clear how much.'
        hint = 'Put a secret between a line of "::: secret" and a line of ":::", and a comment between %% and %%.'
        problems.error(Place(text.file, text.line_at(start)), message, hint)
    _warn_of_guesses(text, secrets, warnings)
    changes = []
    for secret, cut in zip(secrets, cuts(text.text, secrets), strict=True):
        if secret.mark is Mark.BLOCK:
            # An empty line stays, so that the paragraphs around it do not join.
            box = _BOX.match(text.text, secret.start)
            changes.append((secret.start, secret.end, continued(box["margin"]) if box else ""))
        else:
            changes.append((*cut, ""))
    return text.replaced(changes)


def _warn_of_guesses(text: NumberedText, secrets: list[HiddenPart], warnings: FileWarnings) -> None:
    for secret in secrets:
        if secret.guess:
            message = f"{secret.guess.what} is taken to be a secret, and is left out of the players' copy."
            hint = _TO_PRINT if secret.guess.is_from_a_label else _TO_PRINT_A_BOX
            warnings.add(text.line_at(secret.start), message, hint, kind=hint)
    for secret in paired_secrets(text.text):
        if not secret.is_closed:
            message = "the secret that starts here is never closed, so the rest of the file is secret."
            warnings.add(text.line_at(secret.start), message, "End it with %% GM END %%.")
