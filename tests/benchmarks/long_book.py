"""Markdown for a book of any length."""

from random import Random

_SENTENCE = "the old road runs past a mill where travellers pay one silver coin and hear of wolves beyond the river"
_WORDS = _SENTENCE.split()


def chapters(count):
    """Each is about a page and a half of A4: four sections of prose, a list and a table."""
    random = Random(1)

    def sentence():
        return " ".join(random.choices(_WORDS, k=12)).capitalize() + "."

    blocks = []
    for chapter in range(1, count + 1):
        blocks.append(f"# Journey {chapter}")
        for section in "ABCD":
            blocks.append(f"## Stop {chapter}{section}")
            blocks += [" ".join(sentence() for _ in range(5)) for _ in range(4)]
        blocks.append("\n".join(f"- **{random.choice(_WORDS)}**: {sentence()}" for _ in range(5)))
        rows = (f"| {roll} | {sentence()} | {random.randint(1, 99)} |" for roll in range(1, 9))
        blocks.append("\n".join(["| d8 | What happens | Coins |", "|---|---|---|", *rows]))
    return "\n\n".join(blocks) + "\n"
