"""Importing into a character who has comments and secrets in their texts, and forms that are printed anew."""

import pytest
from ruamel.yaml import YAML

from tests.forms import type_into

pytestmark = pytest.mark.slow
STATS = "stats: {str: 9, tuf: 8, ag: 7, per: 7, int: 6, lks: 5, ptn: 6}\n"
ANN = f"""\
name: Ann %% the lost heir %%
{STATS}skills: {{Knowledge (herbs %% poisons %%): 1}}
weapons: ["%% Dagger %%", Mace %% stolen %%]
armour: "[GM: Quilt]"
adjustments: [{{name: "[GM: Curse]", stats: {{ag: -2}}, text: Until the new moon.}}]
companions: [{{name: Rex %% a spy %%, base: Wolf}}]
gm-notes: Cursed.
"""


def returned(desk, pdf="back.pdf", **typed):
    desk.run("sheet", "ann.yaml", "--fillable", "-o", pdf)
    type_into(pdf, **typed)
    return imported(desk, pdf)


def imported(desk, pdf):
    return desk.run("import", pdf, "-o", "ann.yaml", "--force").stderr


def saved(desk, name="ann.yaml"):
    return YAML(typ="safe").load(desk.read(name))


def test_changes_reach_the_file_and_all_that_is_hidden_stays(desk):
    desk.write("ann.yaml", ANN)
    expected = saved(desk) | {"damage": 4, "skills": {"Knowledge (herbs %% poisons %%)": 2}}
    expected["weapons"].append("Dagger")
    said = returned(desk, damage=4, skills_11_level=2, weapons_3_name="Dagger")
    assert saved(desk) == expected and "warning" not in said

    desk.run("import", "back.pdf", "-o", "new.yaml")
    (rex,) = saved(desk, "new.yaml")["companions"]
    assert rex["creature"] is True and rex["stats"]["str"] == 7


def test_a_dropped_item_with_hidden_words_is_refused_for_that_reason(desk):
    desk.write("ann.yaml", ANN)
    said = returned(desk, weapons_1_name="", armour_1_name="")
    assert said.count("the player has dropped this, but it has a secret.") == 2 and "both changed" not in said
    assert desk.read("ann.yaml") == ANN


@pytest.mark.parametrize("words", ["Lucky at cards", "Born under a wandering star"])
def test_a_reworded_aspect_goes_through_and_its_hidden_words_are_kept(desk, words):
    desk.write("ann.yaml", "system: fate-accelerated\nname: Ann\naspects: [Tall, Lucky %% she cheats %%]\n")
    said = returned(desk, aspects_2_name=words)
    assert saved(desk)["aspects"] == ["Tall", words] and saved(desk)["gm-notes"] == "Lucky: she cheats"
    assert "both changed" not in said


def test_a_players_new_note_is_not_written_into_a_secret_section(desk):
    desk.write("ann.yaml", f"name: Ann\n{STATS}notes: |\n  Tall.\n\n  ## GM notes\n\n  Cursed.\n")
    returned(desk, notes=lambda old: f"{old}\rOwes Odo.")
    assert "Owes Odo." in saved(desk)["notes"] and "Cursed." not in saved(desk)["notes"]
    assert "Cursed." in saved(desk)["gm-notes"]


def test_a_newly_printed_form_counts_though_an_earlier_one_was_the_same(desk):
    desk.write("ann.yaml", f"name: Ann\n{STATS}")
    for pdf, damage in (("may.pdf", 2), ("june.pdf", ""), ("july.pdf", 2), ("august.pdf", "")):
        returned(desk, pdf, damage=damage)
        assert saved(desk).get("damage", "") == damage
    imported(desk, "may.pdf")
    assert "damage" not in saved(desk)

    # The GM heals her by hand this time, and makes a note that no form shows.
    returned(desk, "september.pdf", damage=2)
    desk.write("ann.yaml", f"name: Ann\n{STATS}gm-notes: Healed.\n")
    returned(desk, "october.pdf", damage=2)
    assert saved(desk)["damage"] == 2
