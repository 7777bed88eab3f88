"""The limits on the size of YAML and JSON files, and of each document in them."""

from generator.core.limits import check_limit
from generator.core.tree import Place

# In a file
MOST_DOCUMENTS = 10_000
MOST_IN_FILE = 1_500_000
"""Values, or lines."""
MOST_LETTERS_IN_FILE = 50_000_000
MOST_LETTERS_IN_KEY_PATHS = 20_000_000

# In a document
MOST_LETTERS = 1_000_000
MOST_VALUES = 50_000
MOST_DEPTH = 20

# Letters in one value, and in one key
MOST_TEXT = 100_000
MOST_KEY = 1000

_ALIASES = ", counting each use of an alias"


def check_document(at: Place, *, letters: int = 0, values: int = 0, depth: int = 0) -> None:
    """Raises OverLimit if any of these counts is too high for one document."""
    advice = 'Move a long section of rules to a file of its own, or start each character with "---".'
    check_limit(letters, MOST_LETTERS, f"letters to a document{_ALIASES}", advice, at=at)
    check_limit(values, MOST_VALUES, f"values to a document{_ALIASES}", advice, at=at)
    check_limit(depth, MOST_DEPTH, "levels of nesting", "Check its brackets, indents and aliases.", at=at)


def check_file(at: Place, *, documents: int = 0, values: int = 0, letters: int = 0) -> None:
    """Raises OverLimit if any of these counts is too high for one file."""
    check_limit(documents, MOST_DOCUMENTS, "characters or other documents to a file", "Split it.", at=at)
    check_limit(values, MOST_IN_FILE, f"values or lines to a file{_ALIASES}", "Split it.", at=at)
    check_limit(letters, MOST_LETTERS_IN_FILE, f"letters to a file{_ALIASES}", "Split it.", at=at)


def check_key_paths(at: Place, letters: int) -> None:
    """Raises OverLimit if a file's keys would take too much memory. Each is stored with those that it stands under."""
    unit = "letters in a file's keys, counting each with the keys above it"
    check_limit(letters, MOST_LETTERS_IN_KEY_PATHS, unit, "Shorten the longest keys.", at=Place(at.file, at.line))
