"""Packs tables into the columns of panels, topic by topic, in the largest type that needs no further panel."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import takewhile
from math import ceil

from generator.core.chart import Chart
from generator.press.charts.setting import SMALLEST, SetChart, set_chart

GAP, GUTTER = 3, 5
_STEP, _MOST_AIR, _MOST_GAP = 0.25, 1.8, 6
# Layout rounds, so a column keeps this much free.
_SLACK = 0.6
_WORTH = 1.5
Stack = list[SetChart]
Topics = Sequence[Sequence[Chart]]


@dataclass(frozen=True)
class Column:
    charts: Stack
    gap: float
    spare: float


@dataclass(frozen=True)
class Panel:
    width: float
    """Of each column."""
    columns: Sequence[Column]

    @property
    def topics(self) -> list[str]:
        return list(dict.fromkeys(it.chart.topic for column in self.columns for it in column.charts))


def _height(stack: Sequence[SetChart]) -> float:
    return sum(it.height + GAP for it in stack) - GAP


def _fullest(charts: Stack, room: float) -> Stack:
    """The first, with those that come nearest to filling `room`. A topic's first table explains the others."""
    first, *others = charts
    ways = {ceil(2 * (first.height + GAP)): [first]} if first.height <= room else {}
    for chart in others:
        for used, stack in list(ways.items()):
            if (total := used + ceil(2 * (chart.height + GAP))) <= 2 * (room + GAP):
                ways.setdefault(total, [*stack, chart])
    return ways[max(ways)] if ways else []


def _stacked(topics: Sequence[Stack], room: float) -> list[Stack]:
    """A topic is finished before the next begins, but its tables may change places to fill a column."""
    stacks: list[Stack] = [[]]
    for topic in topics:
        left, names = list(topic), [it.chart.name for it in topic]
        split = {name for name in names if names.count(name) > 1}
        while left:
            # The pieces of a split table keep their order.
            ready = list({it.chart.name: it for it in reversed(left)}.values())[::-1]
            taken = _fullest(ready, free := room - _height(stacks[-1]) - GAP) or ([] if stacks[-1] else ready[:1])
            if not taken and len(left) < len(topic):
                taken = [it for it in ready if it.height <= free and it.chart.name not in split][:1]
            stacks[-1] += taken
            left = [it for it in left if not any(it is other for other in taken)]
            if left and not taken:
                stacks.append([])
    return stacks


def _column(stack: Stack, room: float) -> Column:
    """Stretched towards the foot, as far as looks well."""
    if not stack:
        return Column([], GAP, room)
    air = max(0, min(_MOST_AIR, (room - _height(stack)) / sum(len(it.rows) for it in stack)))
    airy = [replace(it, air=air) for it in stack]
    gap = min(_MOST_GAP, GAP + max(0, room - _height(airy)) / max(1, len(stack) - 1))
    return Column(airy, gap, room - _height(airy) - (gap - GAP) * (len(stack) - 1))


@dataclass(frozen=True)
class Packer:
    width: float
    height: float
    across: int
    largest: float
    _known: dict[tuple[str, float], Stack] = field(default_factory=dict, init=False)

    @property
    def _column_width(self) -> float:
        return (self.width - GUTTER * (self.across - 1)) / self.across

    def _set(self, chart: Chart, size: float) -> Stack:
        """A table that is too broad or too tall at this size is set smaller, and only then split."""
        if (chart.name, size) not in self._known:
            it = set_chart(chart, self._column_width, size)
            fits = it.height <= self.height - _SLACK
            if (it.strained or not fits) and size > SMALLEST:
                self._known[chart.name, size] = self._set(chart, size - _STEP)
            else:
                self._known[chart.name, size] = [it] if fits else list(it.split(self.height - _SLACK))
        return self._known[chart.name, size]

    def _topics(self, topics: Topics, size: float) -> list[Stack]:
        return [[piece for chart in topic for piece in self._set(chart, size)] for topic in topics]

    def _panels_for(self, topics: Sequence[Stack]) -> int:
        return ceil(len(_stacked(topics, self.height - _SLACK)) / self.across)

    def _size_for(self, topics: Topics, most: int, least: float) -> float:
        """The largest at which they take at most so many panels, or 0 if not even `least` will do."""
        low, high = -1, int((self.largest - least) / _STEP)
        while low < high:
            middle = (low + high + 1) // 2
            if self._panels_for(self._topics(topics, least + middle * _STEP)) <= most:
                low = middle
            else:
                high = middle - 1
        return least + low * _STEP if low >= 0 else 0

    def _by_topic(self, topics: Topics, count: int, least: float) -> list[tuple[float, Topics]]:
        """Whole topics for each of `count` panels, with their sizes, the smallest as large as can be. Empty if none."""

        @cache
        def size_of(start: int, stop: int) -> float:
            return self._size_for(topics[start:stop], 1, least)

        @cache
        def best(start: int, panels: int) -> list[tuple[float, Topics]]:
            stops = [len(topics)] if panels == 1 else range(start + 1, len(topics) - panels + 2)
            ways = (
                [(size_of(start, stop), topics[start:stop]), *rest]
                for stop in takewhile(lambda stop: size_of(start, stop), stops)
                if (rest := best(stop, panels - 1) if panels > 1 else []) or panels == 1
            )
            return max(ways, key=lambda way: sorted(size for size, _ in way), default=[])

        return best(0, count)

    def panels(self, charts: Sequence[Chart], wanted: int | None = None, least_size: float = SMALLEST) -> list[Panel]:
        """At most `wanted`, if the type can be `least_size`. Tables too broad for a column follow, at full width."""
        broad = [it for it in charts if self.across > 1 and set_chart(it, self._column_width, SMALLEST).strained]
        further = Packer(self.width, self.height, 1, self.largest).panels(broad, None, least_size) if broad else []
        narrow = [chart for chart in charts if chart not in broad]
        topics = [[it for it in narrow if it.topic == topic] for topic in dict.fromkeys(it.topic for it in narrow)]
        if not topics:
            return further
        most = max(wanted or 1, self._panels_for(self._topics(topics, least_size)))
        size = self._size_for(topics, most, least_size)
        flowing = self._evenly(self._topics(topics, size))
        # Keeping each topic on one panel is worth somewhat smaller type, but not a hole.
        if wanted and (groups := self._by_topic(topics, len(flowing), max(least_size, size - _WORTH))):
            limit = min(size for size, _ in groups) + _WORTH
            tidy = [panel for size, group in groups for panel in self._evenly(self._topics(group, min(size, limit)))]
            if max(column.spare for panel in tidy for column in panel.columns) < self.height / 7:
                return [*tidy, *further]
        return [*flowing, *further]

    def _evenly(self, topics: Sequence[Stack]) -> list[Panel]:
        """With the shortest columns that take no more panels, so that the last is not left half empty."""
        room, count = self.height - _SLACK, self._panels_for(topics) * self.across
        heights = (room - cut for cut in range(int(room / 2), -1, -1))
        stacks = next(stacks for height in heights if len(stacks := _stacked(topics, height)) <= count)
        columns = [_column(stack, room) for stack in [*stacks, *[[]] * (count - len(stacks))]]
        return [Panel(self._column_width, columns[n : n + self.across]) for n in range(0, count, self.across)]
