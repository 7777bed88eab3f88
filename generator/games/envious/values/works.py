"""A work is a spell or a modification, scored for whoever attempts it."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.core.text import counted, number
from generator.core.value import Value
from generator.games.envious.casting import spell_terms, to_subtract
from generator.games.envious.entries import Modification, Spell
from generator.games.envious.modifying import modification_terms, unhelped
from generator.games.envious.rules import SKILL, STATUS, Craft, Rules
from generator.games.envious.terms import REPEAT_TERM, STATUS_TERM, Term, attempts_needed, lacking, total_of

Design = Spell | Modification


@dataclass(frozen=True)
class Work:
    name: str
    design: Design
    terms: Sequence[Term]
    sum: Value
    """That of the terms, and of any override."""
    barred: str
    """Why it cannot be attempted."""
    subtract: str
    repeat: int
    attempts: int = 0
    successes: int = 0
    forgotten: int = 0
    """The Repeat that it had before it was changed."""
    variant: str = ""
    others: Sequence["Work"] = ()
    """The spell's further variants."""

    @property
    def cv(self) -> int:
        return self.sum.total

    @property
    def cv_told(self) -> str:
        return f"CV\u00a0{number(self.cv)}{self.subtract and f' − {self.subtract}'}"

    @property
    def is_due(self) -> bool:
        """Whether the tally is enough to raise Repeat."""
        return self.attempts >= attempts_needed(self.cv) and self.successes > 0

    def progress(self, rules: Rules) -> str:
        if self.repeat >= rules.repeat.most or not self.attempts:
            return ""
        tally = f"{self.attempts} of {counted(attempts_needed(self.cv), 'attempt')} towards Repeat {self.repeat + 1}"
        return tally if self.successes else f"{tally}, and a success is still needed"


def craft_of(design: Design, rules: Rules) -> Craft:
    return rules.casting if isinstance(design, Spell) else rules.modifying


def statuses_of(design: Design, rules: Rules) -> list[str]:
    return [rules.proper(STATUS, name) for name in ([design.status] if isinstance(design, Spell) else design.status)]


def skill_of(design: Design, rules: Rules) -> str:
    return rules.proper(SKILL, craft_of(design, rules).skill)


def scored(design: Design, skill: int, statuses: Sequence[tuple[str, int]], repeat: int, rules: Rules) -> Work:
    own = [Term(skill_of(design, rules), "", skill), *(Term(STATUS_TERM, name, score) for name, score in statuses)]
    barred = lacking(craft_of(design, rules), own)
    if isinstance(design, Spell):
        fixed, subtract = spell_terms(design, rules), to_subtract(design, rules)
    else:
        fixed, subtract, barred = modification_terms(design, rules), "", barred or unhelped(len(statuses), design)
    terms = [*own, *fixed, Term(REPEAT_TERM, "", repeat)]
    return Work(design.name, design, terms, total_of(terms), barred, subtract, repeat)
