"""Every archetype, at every rank, keeps to its own rules."""

from contextlib import nullcontext

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.core.model import plain
from generator.games.kit.npc_roller import Names
from generator.games.registry import Registry
from generator.library.characters.batches import batch_of
from generator.library.characters.wanted import Wanted
from generator.library.rules.house_rules import RuleSet

SIMPLE, ENVIOUS = (RuleSet.plain(Registry.bundled().named(system)) for system in ("simple2d6", "envious"))
RANKS = ("novice", "seasoned", "veteran", "master")
SEEDS = st.integers(0, 10**6)


def batch(rule_set, seed, *who, crowd=0):
    return batch_of([Wanted.of(word) for word in who], crowd, rule_set, str(seed), Names(), lambda _: nullcontext())


def at_each_rank(rule_set, name, seed):
    npcs = batch(rule_set, seed, *(f"1:{name}:{rank}" for rank in RANKS)).characters()
    return [(rank, npc, plain(npc.character), npc.derived.values) for rank, npc in zip(RANKS, npcs, strict=True)]


def test_the_promised_archetypes_are_there():
    promised = "bandit guard mercenary knight archer thief hedge-wizard druid priest merchant commoner"
    assert all(map(SIMPLE.rules.archetypes.key_for, promised.split()))
    assert len(SIMPLE.rules.archetypes) >= 16
    assert len(ENVIOUS.rules.archetypes) >= 8
    assert tuple(SIMPLE.rules.ranks) == tuple(ENVIOUS.rules.ranks) == RANKS


@pytest.mark.slow
@pytest.mark.parametrize("name", SIMPLE.rules.archetypes)
@settings(max_examples=8)
@given(SEEDS)
def test_a_simple_2d6_npc_is_legal_and_can_use_all_that_it_has(name, seed):
    rules, archetype = SIMPLE.rules, SIMPLE.rules.archetypes[name]
    for rank, npc, data, values in at_each_rank(SIMPLE, name, seed):
        assert not npc.warnings
        assert all(data["concept"][key] for key in ("appearance", "stranger", "want"))
        assert values["skills.spent"] <= values["skills.budget"] + rules.ranks[rank].levels
        if rank == "novice":
            assert not data.get("earned")
            assert not data.get("experienced")
            assert max(data["skills"].values()) <= values["skills.cap"]
        calling = max(archetype.skills, key=archetype.skills.get)
        best = max(data["skills"].values())
        assert max(level for skill, level in data["skills"].items() if skill.startswith(calling)) >= best - 1
        for weapon in npc.derived.build.weapons:
            assert weapon.name == "Unarmed" or data["skills"].get(weapon.skill_used), weapon.name
        assert "shield" not in data or data["skills"]["Melee"]
        assert set(archetype.inborn) <= set(data["traits"])
        if archetype.spells:
            assert archetype.spells[0] in data["spells"]
            assert values["mod.ptn"] > 0
            for key in (
                figure.key for figure in values if figure.key.startswith("spell.") and figure.key[-3:] == ".tn"
            ):
                assert values[key] - values[key[:-2] + "bonus"] <= 12
        if archetype.beast:
            assert not data.keys() & {"gear", "armour", "languages"}


@pytest.mark.slow
@given(SEEDS)
def test_an_archer_has_a_bow_and_a_priest_the_potency(seed):
    archer, priest = batch(SIMPLE, seed, "archer", "priest").characters()
    assert any("Bow" in weapon.name for weapon in archer.derived.build.weapons)
    assert archer.derived.values["skill.missiles"] >= 2
    assert priest.derived.values["mod.ptn"] >= SIMPLE.rules.schools.find("Religious").least_modifier


@pytest.mark.slow
@pytest.mark.parametrize("name", ENVIOUS.rules.archetypes)
@settings(max_examples=6)
@given(SEEDS)
def test_an_envious_npc_is_legal_and_best_at_its_calling(name, seed):
    archetype = ENVIOUS.rules.archetypes[name]
    for rank, npc, data, _ in at_each_rank(ENVIOUS, name, seed):
        assert not npc.warnings
        assert not data.get("experienced")
        assert data.get("xp", 0) == ENVIOUS.rules.ranks[rank].xp
        assert all(data[key] for key in ("look", "manner", "want"))
        assert data["skills"][archetype.skills[0]] == max(data["skills"].values())
        assert not any(work.barred for work in (*npc.derived.spells, *npc.derived.modifications))
        assert bool(data.get("spells")) == bool(data["skills"].get("Magic"))
        assert len(data["inventory"]) <= 12


@pytest.mark.slow
@pytest.mark.parametrize("rule_set", [SIMPLE, ENVIOUS], ids=["simple2d6", "envious"])
def test_ten_thousand_names_differ(rule_set):
    names = [recruit.name for recruit in batch(rule_set, 1, "2000:guard", crowd=8000).recruits]
    assert len({name.casefold() for name in names}) == 10_000
    assert not any(name[-1].isdigit() for name in names)


@pytest.mark.slow
@settings(max_examples=10)
@given(SEEDS)
def test_one_more_leaves_the_others_as_they_were(seed):
    def rolled(*who, crowd=0):
        npcs = batch(SIMPLE, seed, *who, crowd=crowd).characters()
        return [plain(npc.character) | {"name": ""} for npc in npcs]

    before = rolled("3:bandit", "1:priest")
    after = rolled("1:wolf", "4:bandit", "1:priest")
    assert before == [*after[1:4], after[5]]
    assert rolled(crowd=5) == rolled(crowd=6)[:5]


@pytest.mark.parametrize(("key", "noun"), [("armour", "armour"), ("shields", "shield")])
def test_a_kits_armour_cannot_be_written_in_place(desk, key, noun):
    kit = f"{{{key}: [{{name: Bark, value: 2}}]}}"
    desk.write("ours.yaml", f"archetypes: {{Dryad: {{skills: {{Melee: 2}}, kits: [{kit}]}}}}")
    said = " ".join(desk.run("validate", "ours.yaml", code=1).stderr.split())
    assert f"a kit's {noun} cannot be written in place" in said and f'Define it under "{key}:"' in said
