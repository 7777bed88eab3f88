"""The manual's examples work."""

import re
import shlex
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)


@pytest.mark.parametrize("text", [text for page in PAGES for text in blocks(page, "yaml")], ids=lambda text: text[:20])
def test_example_files_are_valid(desk, text):
    name = desk.write("dicepress.yaml" if text.startswith("paper") else "example.yaml", text)
    assert ": valid as" in desk.run("validate", name, "--strict").stdout


@pytest.mark.parametrize(
    "page", [page for page in PAGES if "```sh\ndicepress" in page.read_text("utf-8")], ids=lambda page: page.name
)
def test_example_commands_work(desk, page):
    for line in re.findall(r"^dicepress (.*)", "".join(blocks(page, "sh")), re.MULTILINE):
        assert desk.run(*shlex.split(line, comments=True)).output
        assert all(Path(promised).exists() for promised in re.findall(r"\S+\.pdf", line))
