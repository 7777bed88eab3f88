"""Reads a character's notes back from the sheet, which shows them without their Markdown."""

from generator.core.field import Field
from generator.core.phrases import GM_HEADING, Phrasebook
from generator.games.kit.returned_sheet.prose import read_prose
from generator.games.kit.returned_sheet.sheet import ReturnedSheet


def read_notes(sheet: ReturnedSheet, phrasebook: Phrasebook) -> None:
    """Reads the notes, and adds to them whatever had no other place. Call it after everything else is read."""
    box = sheet["notes"]
    # The sheet may have been printed before the game was translated.
    heading = GM_HEADING if f"{GM_HEADING}\n" in box.was else phrasebook.say(GM_HEADING)
    was, _, gm_was = box.was.partition(f"{heading}\n")
    now, gm_now = box.now, ""
    if gm_was:
        now, _, gm_now = box.now.partition(f"{heading}\n")
    further_boxes = [sheet[name].now for name in sheet.matching(r"\w+_notes")]
    read_prose(sheet, "notes", Field(was, now), [*further_boxes, "\n".join(sheet.for_notes)])
    read_prose(sheet, "gm-notes", Field(gm_was, gm_now))
