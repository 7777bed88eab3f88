"""compare.py [--words] OURS PEER: prints each way in which two PDFs are not the same work.

compare.py --pages PDF prints its count of pages.
"""

import sys
from collections import Counter

import pdfplumber
import pypdfium2

# In points: less than a space, and more than a heading's letter spacing.
_WORD_GAP = 0.9
_FIRST_PAGES = 4


def words(path, number):
    with pdfplumber.open(path, pages=[number + 1]) as pdf:
        return Counter(word["text"].casefold() for word in pdf.pages[0].extract_words(x_tolerance=_WORD_GAP))


def sample(pdf):
    """The first few pages, the last, and the first caster's two."""
    magic = next((n for n in range(len(pdf)) if "if improvised" in pdf[n].get_textpage().get_text_range()), 1)
    return sorted({*range(_FIRST_PAGES), magic - 1, magic, len(pdf) - 1} & {*range(len(pdf))})


def differences(ours, peer, by_word):
    our_pdf, peer_pdf = pypdfium2.PdfDocument(ours), pypdfium2.PdfDocument(peer)
    if len(our_pdf) != len(peer_pdf):
        yield f"our PDF has {len(our_pdf)} pages and the peer's has {len(peer_pdf)}"
    elif by_word:
        for number in sample(peer_pdf):
            our_words, peer_words = words(ours, number), words(peer, number)
            for who, extra in (("ours", our_words - peer_words), ("the peer's", peer_words - our_words)):
                if extra:
                    yield f"on page {number + 1}, only {who} has: {' '.join(extra.elements())}"


if __name__ == "__main__":
    if "--pages" in sys.argv:
        print(len(pypdfium2.PdfDocument(sys.argv[-1])))
    else:
        for line in differences(*sys.argv[-2:], by_word="--words" in sys.argv):
            print(line)
