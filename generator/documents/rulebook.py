"""A game's book: its chapters and the group's, with the cover, contents, index and blank sheet around them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path

from generator.core.names import fold, spellings, suggest
from generator.core.papers import FOLDS, PAPERS, Paper, paper_named
from generator.core.problems import Fault, Problems
from generator.core.tree import Place
from generator.documents.book_inserts import TABLE_TYPE_SIZE, Inserts
from generator.documents.directives import Directives
from generator.documents.footer import rules_in_force
from generator.documents.sheet import Sheets
from generator.documents.unplaced import chapters_for_unplaced
from generator.files.access import Access
from generator.library.chapters import Chapters
from generator.library.pictures import ON_A_PAGE, Pictures
from generator.library.rules.house_rules import RuleSet
from generator.press.book.chapter import HOUSE_MARK, Chapter
from generator.press.book.outline import Outline
from generator.press.book.source import ChapterSource, fill_directives, mark_house_rules
from generator.press.document import Document, document_part
from generator.press.text.fitting import SMALLEST
from generator.press.user_styles import UserStyles

# In mm, the left and right margins together: the usual ones, and those of large print.
_MARGINS = 34, 18
_MARGINS_ON_SMALL_PAPER = 26, 12
_BETWEEN_COLUMNS = 7
_MOST_LINES_ON_COVER = 30
# WeasyPrint balances the columns of chapters that run on, which takes it minutes if they hold many long tables.
_MOST_ROWS_TO_RUN_ON = 120
_LETTERS_TO_A_LINE = 50
_FEWEST_TERMS_IN_AN_INDEX = 60
# About two pages.
_LETTERS_OF_A_SHORT_CHAPTER = 10_000
# The book's own pages, whose ids no heading may take.
_RESERVED_IDS = ("contents", "index", "blank-sheet")


@dataclass(frozen=True)
class Rulebook:
    rule_set: RuleSet
    paper: Paper
    gm: bool
    booklet: bool
    access: Access
    problems: Problems
    user_styles: UserStyles

    def document(self, chapters: Chapters, only: Sequence[str] = ()) -> Document:
        """The whole book or, with `only`, those chapters as a handout. Raises Fault at one that is not there."""
        game, say = self.rule_set.game, self.rule_set.rules.say
        inserts, outline = self._inserts(), Outline()
        for name in _RESERVED_IDS:
            outline.add(name, say(name.replace("-", " ").capitalize()), "")
        read = partial(self._read, inserts=inserts, outline=outline)
        main = [read(source) for source in chapters.main]
        appendices = [read(source) for source in chapters.appendices]
        for name, markdown in chapters_for_unplaced(inserts):
            main.append(read(ChapterSource(name, "", ""), markdown=markdown))
        front = [read(source) for source in chapters.front]
        back = [read(source) for source in chapters.back]

        everything = [*main, *appendices, *front, *back]
        chosen = _chapters_named(only, everything)
        has_index = game.has_finished_book or outline.term_count >= _FEWEST_TERMS_IN_AN_INDEX
        # A cross-reference to anything that is not printed loses its page number.
        printed_ids = [chapter.title.id for chapter in chosen] if only else list(outline.targets)
        if not has_index and not only:
            printed_ids.remove("index")
        numbers = {chapter.title.id: str(number) for number, chapter in enumerate(main, 1)}
        numbers |= {chapter.title.id: chr(letter) for letter, chapter in enumerate(appendices, ord("A"))}
        rows = sum(len(inserts.in_force.charts[name].rows) for name in inserts.tables_drawn)
        runs_on = not game.has_finished_book and rows <= _MOST_ROWS_TO_RUN_ON and _are_short([*main, *appendices])
        body = document_part(
            "book/book.html.j2",
            Place(),
            game=game,
            say=say,
            credit=game.credit(self.rule_set.rules),
            runs_on=runs_on,
            has_index=has_index,
            contents_on_cover=not game.has_finished_book and self._fits_on_cover(outline, front),
            paper=self._page_paper,
            whole=not only,
            bodies={chapter.title.id: chapter.html(printed_ids, ends_page=not runs_on) for chapter in everything},
            chapters=chosen or [*main, *appendices],
            front=front,
            back=back,
            numbers=numbers,
            outline=outline,
            footer=rules_in_force([self.rule_set], self.gm, credited=bool(only)),
            house_rules=self.rule_set.names,
            gm=self.gm,
            mark=HOUSE_MARK,
            sheet=self._blank_sheet() if game.sheet_template and not only else "",
        )
        what = ", ".join(chapter.title.title for chapter in chosen) or say("Rulebook")
        return Document(
            f"{game.title}: {what}",
            self._page_paper,
            ["sheet", "tables", "book", "figures"],
            [body],
            folded_on=PAPERS[self._unfolded].turned(landscape=True) if self.booklet else None,
            tagged=not self.booklet,
            games=[game],
        )

    @cached_property
    def _unfolded(self) -> str:
        """The paper that a booklet is printed on. A small paper is taken to be the size wanted after folding."""
        if self.paper.is_small:
            return next((whole for whole, half in FOLDS.items() if half == self.paper.name), self.paper.name)
        return self.paper.name

    @cached_property
    def _page_paper(self) -> Paper:
        return paper_named(FOLDS[self._unfolded], self.paper.theme) if self.booklet else self.paper

    def _inserts(self) -> Inserts:
        paper = self._page_paper
        margins = paper.either(*(_MARGINS_ON_SMALL_PAPER if paper.is_small else _MARGINS))
        page_width = min(paper.width, paper.height) - margins
        # Tables are measured in the usual type, so smaller type counts as a wider page.
        page_width *= paper.either(1, TABLE_TYPE_SIZE / SMALLEST)
        has_one_column = paper.is_small or paper.is_large_print
        column_width = page_width if has_one_column else (page_width - _BETWEEN_COLUMNS) / 2
        in_force = Directives(self.rule_set, self.gm)
        usual = Directives(RuleSet.plain(self.rule_set.game), self.gm)
        inserts = Inserts(in_force, usual, column_width, page_width, self.user_styles)
        if paper.is_large_print and not self.rule_set.game.has_finished_book:
            # Large print sets heads as large as cells, which matters where they may be long words.
            return replace(inserts, smallest_heads=TABLE_TYPE_SIZE)
        return inserts

    def _read(self, source: ChapterSource, inserts: Inserts, outline: Outline, markdown: str = "") -> Chapter:
        """Fills in a chapter's directives, marks what the house rules change in it, and parses it."""
        pictures = Pictures(self.access, ON_A_PAGE)
        picture_url = partial(pictures.url, source=source.path or Path(), problems=self.problems)
        chapter = Chapter(source, outline, self.problems, inserts, picture_url, self.rule_set.game.phrasebook)
        text = markdown or fill_directives(source, inserts.in_force.names(), self.problems)
        usual_text = fill_directives(source, inserts.usual.names(), Problems()) if self.rule_set.files else ""
        chapter.read(mark_house_rules(text, usual_text))
        return chapter

    def _fits_on_cover(self, outline: Outline, front: Sequence[Chapter]) -> bool:
        """Says whether the contents, and the pieces under them, are short enough to stand on the title page."""
        paper = self._page_paper
        most = _MOST_LINES_ON_COVER // 2 if paper.is_small or paper.is_large_print else _MOST_LINES_ON_COVER
        headings = sum(target.level in (1, 2) for target in outline.targets.values())
        return headings + sum(piece.letters for piece in front) / _LETTERS_TO_A_LINE <= most

    def _blank_sheet(self) -> str:
        blank = Sheets(self._page_paper, gm=self.gm).document([], self.rule_set)
        return blank.with_styles(self.user_styles).parts[0].body


def _are_short(chapters: Sequence[Chapter]) -> bool:
    """Says whether starting each on a new page would leave much of the book empty."""
    return sum(chapter.letters for chapter in chapters) <= _LETTERS_OF_A_SHORT_CHAPTER * len(chapters)


def _chapters_named(names: Sequence[str], chapters: Sequence[Chapter]) -> list[Chapter]:
    """The chapters with these file names or titles, in the book's order."""
    by_title = {chapter.title.title: chapter.source.name for chapter in chapters}
    known = spellings((chapter.source.name for chapter in chapters), by_title)
    for name in names:
        if fold(name) not in known:
            choices = ", ".join(dict.fromkeys(known.values()))
            raise Fault(f'no chapter "{name}".', suggest(name, known, f"Choose from: {choices}."))
    wanted = {known[fold(name)] for name in names}
    return [chapter for chapter in chapters if chapter.source.name in wanted]
