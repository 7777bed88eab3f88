"""Writes the CSS that puts a game's own words where our style sheets print phrases, and hyphenates its language."""

from collections.abc import Sequence

from generator.core.phrases import USUAL_LANGUAGE, Phrasebook

# For each style sheet: a phrase, the rule that prints it, and the CSS for its blanks.
_RULES = {
    "sheet": (
        (
            "Page {page} of {pages}",
            "@page { @bottom-right { content: CONTENT; white-space: normal; } }",
            {"page": "counter(page)", "pages": "counter(pages)"},
        ),
        ("on page {page}", 'a.more::after { content: " " CONTENT; }', {"page": "target-counter(attr(href), page)"}),
    ),
    "book": (("page {page}", '.book .reference::after { content: " (" CONTENT ")"; }', {"page": "attr(data-page)"}),),
    "running-numbers": (("below", 'a.more::after { content: " " CONTENT; }', {}),),
    "browser": (("below", 'a.more::after { content: " " CONTENT; }', {}),),
}
_HYPHENATED = {"sheet": ".long p", "book": ".book .text :is(p, li)"}


def phrase_styles(name: str, phrasebook: Phrasebook) -> str:
    """Gives the CSS that must follow our style sheet of this name. It is empty for a game in our own words."""
    rules = []
    for phrase, rule, blanks in _RULES.get(name, ()):
        if phrase in phrasebook.replacements:
            rules.append(rule.replace("CONTENT", _content(phrasebook.pieces(phrase), blanks)))
    if phrasebook.language != USUAL_LANGUAGE and name in _HYPHENATED:
        rules.append(f"{_HYPHENATED[name]} {{ hyphens: auto; hyphenate-limit-chars: 7 3 3; }}")
    return "\n".join(rules)


def _content(pieces: Sequence[str], blanks: dict[str, str]) -> str:
    return " ".join(blanks[piece] if place % 2 else css_string(piece) for place, piece in enumerate(pieces))


def css_string(text: str) -> str:
    """Quotes text. All but letters, digits and spaces is escaped, so nothing can end the string or the styles."""
    letters = (letter if letter.isalnum() or letter == " " else f"\\{ord(letter):06x} " for letter in text)
    return f'"{"".join(letters)}"'
