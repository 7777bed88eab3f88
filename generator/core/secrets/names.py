"""Knows the names and titles that are meant for a secret, however they are spelt."""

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
_ONLY_A_PERSON = re.compile("(?:the)?(?:[gd]m|(?:game|dungeon)master)s?")
# As in "Secrets & clues", but not "Secret doors" or "Secrets of the deep".
_ABOUT_SECRETS = re.compile(
    r"(?:hidden-)?secrets?|(?:secrets|spoilers)-and-.*|spoilers?|(?:secret|hidden)-info(?:rmation)?"
)
FOR_PLAYERS = r"(?<!\{)\{players\}"
"""A pattern for the mark that keeps a heading or a label from being taken for a secret's."""
_BETWEEN_LABELS = re.compile(r"[:()\[\]]|\s[-–—]\s|[–—]")
_IN_BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]](?!\()")
_END_OF_A_LABEL = re.compile(r"[:(]|\s[-–—]\s")
_MOST_WORDS_IN_A_NAME = 5


@lru_cache(maxsize=1024)
def is_secret(name: str, title: str = "") -> bool:
    """Says whether a box's name is "secret" or was probably meant to be, or its title opens with such a label."""
    label = _END_OF_A_LABEL.split(title, maxsplit=1)[0]
    if is_secret_label(label) or _THE_GM.fullmatch(fold(name)) or _THE_GM.fullmatch(fold(name + label)):
        return True
    return is_secret_title(title) or any(
        word in ("gm", "dm") or is_word_for_a_secret(word) for word in slug(name).split("-")
    )


def is_word_for_a_secret(word: str) -> bool:
    return word in _OTHER_NAMES or bool(closest(word, {SECRET: SECRET}, likeness=0.82))


def is_gms_title(title: str) -> bool:
    """Says whether a title is like "GM notes" or "The truth (DM only)". "The GM" alone is a title for anyone."""
    if re.search(FOR_PLAYERS, title):
        return False
    labels = [fold(label) for label in _BETWEEN_LABELS.split(title)]
    if any(_THE_GM.fullmatch(label) and not _ONLY_A_PERSON.fullmatch(label) for label in labels):
        return True
    # "The game master (GM)" only gives the short form.
    is_in_brackets = any(is_secret_label(label) for label in _IN_BRACKETS.findall(title))
    return is_in_brackets and not re.search("(?:game|dungeon)m(?:aster|oderator)", labels[0])


def is_secret_title(title: str) -> bool:
    """Says whether a title is the GM's, or is like "Secrets" or "Spoilers"."""
    label = slug(_END_OF_A_LABEL.split(title, maxsplit=1)[0].replace("&", " and "))
    return is_gms_title(title) or (bool(_ABOUT_SECRETS.fullmatch(label)) and not re.search(FOR_PLAYERS, title))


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
