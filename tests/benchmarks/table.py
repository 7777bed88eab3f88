"""The results, in Markdown."""

from dataclasses import dataclass, field

from processes import Cost

_HEADS = ("Work", "Against", "Wall, s", "Ratio", "CPU, s", "Tree, MB", "Process, MB", "PDF, MB", "Target", "Result")
_KEY = (
    "A pair is ours / the peer's. Times are medians, and memory is the worst run's peak: "
    "the PSS of the whole tree of processes, and the RSS of the largest one."
)


@dataclass
class Row:
    work: str
    cost: Cost
    peer: Cost | None = None
    peer_name: str = ""
    sizes: tuple[float, ...] = ()
    targets: dict[str, bool] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)
    """Ways in which the peer did other work than ours, and so voids the ratio."""

    @property
    def ratio(self):
        return self.cost.seconds / self.peer.seconds

    @property
    def passed(self):
        return all(self.targets.values()) and not self.faults

    def _result(self):
        if self.faults:
            return "**void**"
        if missed := [target for target, met in self.targets.items() if not met]:
            return f"**miss**: {'; '.join(missed)}"
        return "pass" if self.targets else ""

    def cells(self):
        costs = [it for it in (self.cost, self.peer) if it]
        return (
            self.work,
            self.peer_name,
            " / ".join(f"{it.seconds:.2f}" for it in costs),
            f"{self.ratio:.2f}" if self.peer else "",
            " / ".join(f"{it.cpu:.2f}" for it in costs if it.cpu),
            " / ".join(f"{it.tree:,.0f}" for it in costs if it.tree),
            " / ".join(f"{it.largest:,.0f}" for it in costs if it.largest),
            " / ".join(f"{size:.2f}" for size in self.sizes),
            "; ".join(self.targets),
            self._result(),
        )


def markdown(rows, notes):
    lines = (f"| {' | '.join(cells)} |" for cells in (_HEADS, ["---"] * len(_HEADS), *(row.cells() for row in rows)))
    faults = (f"Void, {row.work}: {fault}." for row in rows for fault in row.faults)
    return "\n\n".join(["\n".join(lines), _KEY, *notes, *faults])
