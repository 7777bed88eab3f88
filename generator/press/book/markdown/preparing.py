"""Brings a file of any dialect to the Markdown that the parser reads, before its directives are filled in."""

import re
from dataclasses import dataclass

from generator.press.book import HOMEBREWERY, OBSIDIAN
from generator.press.book.markdown import boxes
from generator.press.book.markdown.file_warnings import FileWarnings
from generator.press.book.markdown.hidden import without_comments, without_front_matter
from generator.press.book.markdown.homebrewery import from_homebrewery
from generator.press.book.markdown.numbered import MARGIN, NumberedText
from generator.press.book.markdown.web import from_web, is_from_a_web_site
from generator.press.book.source import ChapterSource

_OTHER_PROGRAMS_BOXES = (boxes.PLAIN, boxes.STAT_BLOCK, boxes.WIDE, boxes.UNPRINTED)
# The address in ![map](old map.png), and any title after it.
_FILE_NAME = r"""(?:[^<>"()\n]|\([^()\n]*\)){1,300}?\.\w{2,8}(?:#[^)"\n]{0,300}?)?"""
_FILE_WITH_SPACES = rf"""\]\( *+(?=(?:[^\n ()]|\([^\s()]*\)){{0,300}}+ )({_FILE_NAME})( +"[^"\n]*")? *\)"""
_BAR_IN_DOUBLE_BRACKETS = re.compile(r"(\[\[[^\[\]|\\]*)\|(?=[^\[\]]*\]\])")


@dataclass(frozen=True)
class Prepared:
    text: NumberedText
    title: str
    """From the front matter, if it has one."""
    is_for_the_web: bool
    """Whether it was written for a browser, where a picture may be on another site."""


def prepare(source: ChapterSource, gm: bool, warnings: FileWarnings) -> Prepared:
    text, title = without_front_matter(NumberedText.of(source.file, source.text))
    text = without_comments(text, warnings)
    is_converted = source.dialect == HOMEBREWERY
    if source.dialect == HOMEBREWERY:
        text, own_title = from_homebrewery(text)
        title = title or own_title
    elif source.dialect == OBSIDIAN:
        # The names that Obsidian gives to paragraphs, so that a link can find them.
        text = text.sub(r"(?:^| )\^[a-z0-9-]+$", "")
    elif not source.dialect and is_from_a_web_site(text.text):
        first_tag = re.search(r"</?[a-z]", text.text)
        if first_tag:
            line = text.numbers[text.text.count("\n", 0, first_tag.start())]
            message = "this file was made for a web site, so its HTML is read as far as Markdown can say the same."
            warnings.add(line, message, "Check the pages. To print its HTML as text, add --markdown plain.", "html")
        text, is_converted = from_web(text), True
    text = boxes.with_boxes_paired(text, gm, _OTHER_PROGRAMS_BOXES if is_converted else (), warnings)
    text = text.sub(_FILE_WITH_SPACES, r"](<\1>\2)")
    # In a table, such a bar would start another cell.
    text = text.sub(rf"^{MARGIN}\|.*\[\[.*", lambda row: _BAR_IN_DOUBLE_BRACKETS.sub(r"\1\\|", row[0]))
    return Prepared(text, title, is_converted or source.dialect == OBSIDIAN)
