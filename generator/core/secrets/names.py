"""Knows the name of a secret box or callout, however it is spelt."""

import re
from functools import lru_cache

from generator.core.names import closest, fold, slug, spellings

SECRET = "secret"
# To hide too much is the lesser harm.
_OTHER_NAMES = spellings(["secrets", "hidden", "hide", "private", "spoiler", "spoilers", "referee", "keeper"])
_THE_GM = re.compile(
    "(?:only)?(?:for)?(?:the)?(?:[gd]m|(?:game|dungeon)master)s?(?:eyes)?(?:only|notes?|info|secrets?)?"
    "|(?:referee|keeper|warden)s?(?:eyes)?only|notforplayers"
)
_END_OF_A_LABEL = re.compile(r"[:(]|\s[-–—]\s")
_MOST_WORDS_IN_A_NAME = 5


@lru_cache(maxsize=1024)
def is_secret(name: str, title: str = "") -> bool:
    """Says whether a box's name is "secret" or was probably meant to be, or its title opens with such a label."""
    label = _END_OF_A_LABEL.split(title, maxsplit=1)[0]
    if is_secret_label(label) or _THE_GM.fullmatch(fold(name)) or _THE_GM.fullmatch(fold(name + label)):
        return True
    words = slug(name).split("-")
    return any(word in _OTHER_NAMES or closest(word, {SECRET: SECRET}, likeness=0.82) for word in words)


def is_secret_label(label: str) -> bool:
    """Says whether these words say only "secret" or "for the GM"."""
    return fold(label) in (SECRET, "secrets") or bool(_THE_GM.fullmatch(fold(label)))


def words_in_secret_name(text: str) -> int:
    """Counts the words at the start of a text that name a secret box, as in "GM only It bites". 0 if none do."""
    words = text.split(maxsplit=_MOST_WORDS_IN_A_NAME)[:_MOST_WORDS_IN_A_NAME]
    for count in range(len(words), 1, -1):
        if is_secret_label(" ".join(words[:count])) or is_secret_label(" ".join(words[1:count])):
            return count
    return 1 if words and is_secret(words[0]) else 0
