"""Writes a file's links and bookmarks."""

from collections.abc import Mapping, Sequence

from pikepdf import Array, Dictionary, Name, Object, OutlineItem

from generator.press.rendering.result import Bookmark, Link, Point


def destination(page: Object, point: Point) -> Array:
    return Array([page, Name.XYZ, *point, 0])


def link_annotation(link: Link, destinations: Mapping[str, tuple[Object, Point]]) -> Dictionary | None:
    """Returns None for a link to something that is not printed."""
    annotation = Dictionary(
        Type=Name.Annot, Subtype=Name.Link, Rect=list(link.rectangle), BS=Dictionary(W=0), Contents=link.target
    )
    if link.is_external:
        annotation.A = Dictionary(Type=Name.Action, S=Name.URI, URI=link.target)
    elif link.target in destinations:
        annotation.Dest = destination(*destinations[link.target])
    else:
        return None
    return annotation


def nested_bookmarks(bookmarks: Sequence[tuple[Bookmark, Object]]) -> list[OutlineItem]:
    """Takes each bookmark with its page, and puts it under the last one before it that has a lower level."""
    top: list[OutlineItem] = []
    open_items: list[tuple[int, OutlineItem]] = []
    for bookmark, page in bookmarks:
        item = OutlineItem(str(bookmark.title), destination(page, bookmark.point))
        item.is_closed = bookmark.is_closed
        open_items = [(level, other) for level, other in open_items if level < bookmark.level]
        siblings = open_items[-1][1].children if open_items else top
        siblings.append(item)
        open_items.append((bookmark.level, item))
    return top


def under_heading(heading: str, page: Object, bookmarks: list[OutlineItem]) -> OutlineItem:
    group = OutlineItem(str(heading), Array([page, Name.Fit]))
    only_repeats_heading = [bookmark.title for bookmark in bookmarks] == [heading]
    group.children = bookmarks[0].children if only_repeats_heading else bookmarks
    return group
