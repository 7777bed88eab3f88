"""Marks the secrets in the GM's copy, by rewriting each kind as one that the parser reads."""

import re
from collections.abc import Iterable

from generator.core.markdown_patterns import MARGIN
from generator.core.secrets.comments import paired_secrets
from generator.core.secrets.heads import hidden_head, secret_cells, secret_sections
from generator.core.secrets.inline import inline_secrets
from generator.core.secrets.labelled import labelled_paragraphs, secret_admonitions, secret_details
from generator.core.secrets.layout import TextLines, TextSpan
from generator.core.secrets.names import SECRET
from generator.core.secrets.parts import HiddenPart, Mark, starting_outside
from generator.core.secrets.secrets import secret_boxes_and_callouts
from generator.press.book.markdown.numbered import NumberedText, continued


def with_secrets_boxed(text: NumberedText) -> NumberedText:
    """Puts the secrets that have lines of their own in ::: boxes, and tags the secret headings and cells."""
    text = _boxed(text, paired_secrets(text.text))
    text = _boxed(text, secret_admonitions(text.text))
    text = _boxed(text, secret_details(text.text))

    layout = TextLines(text.text)
    sections = list(secret_sections(layout))
    marked = [*secret_boxes_and_callouts(layout), *(section.part for section in sections)]
    text = _boxed(text, starting_outside(labelled_paragraphs(layout), marked))

    layout = TextLines(text.text)
    text = _tagged(text, [section.heading.words for section in secret_sections(layout)])
    return _tagged(text, [cell for cell, part in secret_cells(TextLines(text.text)) if part.words])


def with_inline_secrets_tagged(text: NumberedText) -> NumberedText:
    """Rewrites the secrets within lines as <secret>words</secret>, which is the one form that the parser reads."""
    return text.replaced((secret.start, secret.end, _tag(secret.words)) for secret in inline_secrets(text.text))


def _boxed(text: NumberedText, secrets: Iterable[HiddenPart]) -> NumberedText:
    changes = []
    for secret in secrets:
        start = text.text.rfind("\n", 0, secret.start) + 1
        found = re.compile(MARGIN).match(text.text, start)
        assert found
        if secret.mark is Mark.BLOCK:
            lines = [f"::: {SECRET}", *secret.words.split("\n"), ":::"]
            changes.append((start, secret.end, found[0] + f"\n{continued(found[0])}".join(lines)))
        else:
            paragraphs = (_tag(words) for words in secret.words.split("\n\n"))
            changes.append((secret.start, secret.end, "\n\n".join(paragraphs)))
    return text.replaced(changes)


def _tagged(text: NumberedText, spans: Iterable[TextSpan]) -> NumberedText:
    changes = []
    for start, end in spans:
        words = text.text[start:end]
        for inner in reversed(inline_secrets(words)):
            words = words[: inner.start] + inner.words + words[inner.end :]
        changes.append((start, end, _tag(hidden_head(words) or words)))
    return text.replaced(changes)


def _tag(words: str) -> str:
    return f"<secret>{words}</secret>" if words else ""
