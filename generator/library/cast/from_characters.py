"""Describes a game's character, rolled or loaded, as a person of a cast."""

from generator.core.markdown import paragraphs
from generator.library.cast.people import Detail, Person, paragraphs_from, person_with
from generator.library.characters.groups import Group


def person_for(group: Group) -> Person:
    """Gives who the character is and their notes, without any of their numbers."""
    loaded = group.npc
    character, game = loaded.character, loaded.rule_set.game
    say = game.phrasebook.say
    role = "" if character.name.startswith(character.archetype) else character.archetype
    details: list[Detail] = [(say("Role"), paragraphs_from(role))]
    record = loaded.record
    details += [(heading, paragraphs_from(text)) for heading, text in record.pairs(record.for_gm.cast).items()]
    details += [(say("Notes"), paragraphs(character.notes)), (say("For the GM"), paragraphs(character.gm_notes))]
    return person_with(group.title, details, loaded.place)
