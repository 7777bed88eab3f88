"""A game night from one file."""

import pikepdf
import pytest

from tests.pages import pages_of

SECRETS = ("SPY", "They flee", "Sergeant Bruna", "GM’s copy")


def bookmarks(path):
    with pikepdf.open(path) as pdf, pdf.open_outline() as outline:
        return {item.title: [child.title for child in item.children] for item in outline.root}


@pytest.mark.slow
def test_the_sample_pack_keeps_the_gms_pages_apart(desk):
    desk.change("pack.yaml", "  - rulebook: {booklet: true}", "  - rulebook: {booklet: true, only: wounds}")
    desk.change("pack.yaml", "party: [zed.yaml]", "party: [odo.yaml, zed.yaml]")
    desk.write("odo.yaml", "name: Odo\nstats: {str: 7, tuf: 7, ag: 7, per: 7, int: 7, lks: 7, ptn: 7}\ngm-notes: SPY\n")
    told = desk.run("pack", "pack.yaml", "-o", "night").stdout
    pages = {name: pages_of(f"night/{name}.pdf") for name in ("players", "gm", "cards", "rulebook")}
    text = {name: " ".join(page.text for page in some) for name, some in pages.items()}
    assert all(f"{name}.pdf" in told and bookmarks(f"night/{name}.pdf") for name in pages)
    assert all(secret in text["gm"] for secret in SECRETS)
    assert not [secret for secret in SECRETS for name in ("players", "cards", "rulebook") if secret in text[name]]
    with pikepdf.open("night/players.pdf") as pdf:
        assert not any(b"SPY" in spec.get_file().read_bytes() for spec in pdf.attachments.values())
    # Odo takes one side, so Zed's two start on the second leaf.
    assert ["Zed" in page.text for page in pages["players"]] == [False, False, True, True]
    assert bookmarks("night/players.pdf") == {"Character sheets": ["Odo", "Zed"]}
    assert list(bookmarks("night/gm.pdf")) == ["Screen", "The party", "At the bridge"]
    assert {round(page.height) for page in pages["players"]} == {279}
    kept = desk.report("night/npcs.yaml")
    assert len(kept) == 5
    assert all(npc["name"] in text["gm"] for npc in kept)


def test_npcs_that_were_edited_are_not_overwritten(desk):
    desk.write("p.yaml", "seed: 1\nencounters: [{name: Gate, npcs: [guard]}]\nprint: encounters\n")
    desk.run("pack", "p.yaml")
    desk.change("output/p/npcs.yaml", "rank: novice", "rank: captain")
    assert "--force" in desk.run("pack", "p.yaml").stderr
    assert "captain" in desk.read("output/p/npcs.yaml")
    assert "novice" in desk.read("output/p/npcs-2.yaml")


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("4:bandit", "4:bandti", 'pack.yaml:9: error: encounters.npcs: no archetype or creature "bandti"'),
        ("[zed.yaml]", "[zedd.yaml]", 'Did you mean "zed.yaml"?'),
        ("- screen", "- scren", 'Did you mean "screen"?'),
        ("[zed.yaml]", "[mira.yaml]", "Envious"),
    ],
)
def test_a_slip_in_a_pack_is_named_and_nothing_is_written(desk, old, new, told):
    desk.change("pack.yaml", old, new)
    before = desk.files()
    assert told in desk.run("pack", "pack.yaml", code=1).stderr
    assert told in desk.run("validate", "pack.yaml", code=1).stderr
    assert desk.files() == before


@pytest.mark.slow
@pytest.mark.parametrize(
    ("entry", "told"),
    [
        ("tables: [wepons]", 'no table "wepons"'),
        ("screen: {tables: nothing}", 'no table "nothing"'),
        ("cards: {deck: modifications}", "has no deck of modifications"),
        ("cards: {size: 400x400mm}", "does not fit"),
        ("rulebook: {only: nowhere}", 'no chapter "nowhere"'),
        ("rulebook: {chapters: lost.md}", "cannot read"),
    ],
)
def test_validate_finds_what_pack_would(desk, entry, told):
    desk.write("night.yaml", f"party: zed.yaml\nprint: [{entry}]")
    checked, printed = (desk.run(command, "night.yaml", code=1).stderr for command in ("validate", "pack"))
    assert told in checked and checked == printed
    assert "--" not in printed.replace('--gm, or "gm: true" in a pack', "")
