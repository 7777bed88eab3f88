"""Character sheets: what goes on a game's form, besides what the game puts there."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.core.text import Cells, Run, dotted
from generator.core.tree import Place
from generator.documents.footer import in_force
from generator.library.characters import Loaded
from generator.library.house_rules import RuleSet
from generator.press.form import Form
from generator.press.html import Document, Part, part
from generator.press.markdown import paragraphs
from generator.press.papers import Paper

_MOST_IN_TITLE = 3


@dataclass(frozen=True)
class Sheets:
    paper: Paper
    explain: bool = False
    gm: bool = False
    seed: int | None = None

    def of(self, party: Sequence[Loaded], blank: RuleSet | None = None) -> Document:
        """A blank sheet comes after the filled ones."""
        wanted = [(loaded.rule_set, loaded) for loaded in party] + ([(blank, None)] if blank else [])
        parts = [self._part(number, rule_set, loaded) for number, (rule_set, loaded) in enumerate(wanted, 1)]
        names = [loaded.character.name for loaded in party]
        title = ", ".join(names) if 0 < len(names) <= _MOST_IN_TITLE else "Character sheets"
        return Document(title, self.paper, ["sheet"], parts)

    def _part(self, number: int, rule_set: RuleSet, loaded: Loaded | None) -> Part:
        game = rule_set.game
        view = game.sheet(rule_set.rules, loaded and loaded.derived, self.gm)
        cells = (
            view.cells
            | {"footer": dotted(in_force([rule_set], self.gm, self.seed), view.footnote)}
            | (self._personal(loaded) if loaded else {})
        )
        return part(
            f"{game.system}/sheet.html.j2",
            loaded.place if loaded else Place(),
            form=Form(number, cells, view.tables),
            game=game,
            rules=rule_set.rules,
            paper=self.paper,
            sums=loaded.derived.values.sections() if loaded and self.explain else {},
        )

    def _personal(self, loaded: Loaded) -> Cells:
        character = loaded.character
        notes = paragraphs(character.notes)
        if self.gm and character.gm_notes:
            notes += [(Run("For the GM only", bold=True),), *paragraphs(character.gm_notes)]
        names = dict.fromkeys(("name", "footer_name"), character.name)
        return {**names, "player": character.player, "portrait": loaded.portrait, "notes": notes}
