"""Finds comments: %% words %%, <!-- words -->, {# words #} and [//]: # (words)."""

import re

from generator.core.markdown_patterns import outside_code
from generator.core.secrets.layout import TextLines
from generator.core.secrets.pairs import comment_pairs
from generator.core.secrets.parts import HiddenPart, Mark

# Percentile dice, an escaped sign, and a directive's format such as {{ '%d%%' % 5 }}.
_NO_COMMENT = r"""\b\d*d%%|\\%%?|%%['"](?=[ ]*(?:%[ (]|\|[ ]*format)[^\n]{0,200}\}\})"""
_COMMENTS = (
    # Where the closing %% starts a line with words, it was typed as in a programming language, and hides them too.
    r"%%(?P<percent>[\s\S]*?)(?:%%(?:(?<=\n%%)(?P<rest_of_line> +\w.*))?|(?P<open_percent>\Z))",
    r"<!--(?P<html>[\s\S]*?)(?:-->|(?P<open_html>\Z))",
    # With no space after it, {# may be a heading's name, as in {#tolls}.
    r"\{#(?=\s|[^{}\n]{1,2000}#\})(?P<jinja>[\s\S]*?)(?:#\}|(?P<open_jinja>\Z))",
    r"(?:\[(?://|comment)\]: *(?:#|<>)|\[[^\[\]\n]{0,40}\]: *(?:#|<>)(?= +[(\"']))(?P<link> *\([^()]{0,2000}\).*|.*)",
)
_PATTERN = "|".join([f"(?P<kept>{_NO_COMMENT})", *_COMMENTS])


def comments_in(text: str) -> list[HiddenPart]:
    """Lists a text's comments. One that is never closed runs to the end.

    It leaves out those that mark a secret: a pair around it, and one that is all of a heading or a column's head.
    """
    comments = _all_comments(text)
    if not comments:
        return []
    markers = {marker for pair in comment_pairs(comments, text) for marker in pair.markers}
    heads = TextLines(text).heads()
    # An empty comment is the usual way to leave a head blank.
    markers.update(one for one in comments if one.words and one.is_closed and (one.start, one.end) in heads)
    return [comment for comment in comments if comment not in markers]


def paired_secrets(text: str) -> list[HiddenPart]:
    """Lists the secrets that stand between two comments."""
    return [pair.secret(text) for pair in comment_pairs(_all_comments(text), text)]


def _all_comments(text: str) -> list[HiddenPart]:
    comments = [_comment(match) for match in outside_code(_PATTERN, text) if not match["kept"]]
    if comments and not comments[-1].is_closed and text.startswith("%%", comments[-1].start):
        return _up_to_the_first_doubt(comments, text)
    return comments


def _comment(match: re.Match[str]) -> HiddenPart:
    words = "".join(filter(None, match.group("percent", "rest_of_line", "html", "jinja")))
    if match["link"]:
        words = re.sub(r"""^[("']([\s\S]*)[)"']$""", r"\1", match["link"].strip())
    is_closed = match.group("open_percent", "open_html", "open_jinja") == (None, None, None)
    return HiddenPart(Mark.COMMENT, match.start(), match.end(), words.strip(), is_closed)


def _up_to_the_first_doubt(comments: list[HiddenPart], text: str) -> list[HiddenPart]:
    """Trusts only the comments that open and close on a line before the first that does not, and hides the rest.

    Any %% may be the one without a partner, and the comments after it would then be inside out.
    """
    in_percents = [comment for comment in comments if text.startswith("%%", comment.start)]
    doubtful = next((one for one in in_percents if "\n" in text[one.start : one.end]), in_percents[-1])
    line_start = text.rfind("\n", 0, doubtful.start) + 1
    start = next(comment.start for comment in in_percents if comment.start >= line_start)
    rest = HiddenPart(Mark.COMMENT, start, len(text), text[start + len("%%") :].strip(), is_closed=False)
    return [*(comment for comment in comments if comment.start < start), rest]
