import tempfile
from pathlib import Path

import pytest
from weasyprint import CSS
from weasyprint.text import fonts as weasyprint_fonts
from weasyprint.urls import URLFetcher, URLFetcherResponse

from generator.core.fonts import FONTS, SANS
from generator.core.problems import Fault
from generator.press.weasy.font_loading import CheckedFonts
from tests.pages import pages_of


class Fetcher(URLFetcher):
    def __init__(self, missing):
        super().__init__()
        self.missing = missing

    def fetch(self, url, headers=None):
        file = url.removeprefix("font:")
        return URLFetcherResponse(url, b"" if file == self.missing else FONTS[file].data)


def loaded(missing=""):
    fonts = CheckedFonts()
    for font in FONTS.values():
        face = f"font-weight: {600 if font.bold else 400}; font-style: {'italic' if font.italic else 'normal'}"
        rule = f'@font-face {{ font-family: "{font.family}"; {face}; src: url("font:{font.file}") }}'
        CSS(string=rule, font_config=fonts, url_fetcher=Fetcher(missing))
    return fonts


@pytest.mark.parametrize("file", [SANS.file, "Spectral-Italic.ttf"])
def test_a_font_that_pango_does_not_use_is_an_error(file):
    with pytest.raises(Fault, match=f"Pango did not load the font {file}"):
        loaded(missing=file).check()


@pytest.mark.parametrize("user", ["José", "Серж"])
def test_the_fonts_load_when_the_temporary_folder_is_not_ascii(tmp_path, monkeypatch, user):
    (tmp_path / user).mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / user))
    monkeypatch.setattr(weasyprint_fonts, "PREFERRED_ENCODING", "cp1252")
    fonts = loaded()
    fonts.check()
    folder = Path(fonts._folder)
    assert len(list(folder.iterdir())) == len(FONTS)
    del fonts
    assert not folder.exists()


@pytest.mark.slow
def test_a_sheet_is_in_our_fonts_for_a_user_with_an_accent(desk, monkeypatch):
    (desk.folder / "José").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(desk.folder / "José"))
    monkeypatch.setattr(weasyprint_fonts, "PREFERRED_ENCODING", "cp1252")
    desk.run("sheet", "zed.yaml", "-o", "x.pdf")
    assert "Dicepress" in pages_of("x.pdf")[0].find("Weapons").font


@pytest.mark.parametrize("command", [("sheet", "zed.yaml"), ("npcs", "30:bandit", "--layout", "sheet")])
def test_nothing_is_printed_in_other_fonts(desk, monkeypatch, command):
    monkeypatch.setattr(weasyprint_fonts.FontConfiguration, "add_font_face", lambda *_: None)
    assert "error: Pango did not load the font" in desk.run(*command, "--no-cache", "-o", "x.pdf", code=1).stderr
    assert not Path("x.pdf").exists()
