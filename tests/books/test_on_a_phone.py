import pytest

from tests.phone import on_a_phone

CUT_OFF = """[...document.querySelectorAll('.book td')].filter(cell => cell.getBoundingClientRect().right > innerWidth
    || cell.scrollWidth > cell.clientWidth + 1).map(cell => cell.textContent)"""
TOO_SMALL = """[...document.querySelectorAll('.book a')].filter(link => link.getBoundingClientRect().height < 44)
    .map(link => link.textContent)"""


@pytest.mark.slow
@pytest.mark.parametrize("system", ["simple2d6", "envious"])
def test_a_rulebook_fits_and_leads_back_to_its_contents(desk, system):
    desk.run("rulebook", "--system", system, "-o", "x.html")
    with on_a_phone("x.html") as page:
        assert page.evaluate("document.documentElement.scrollWidth") == 390
        assert page.evaluate(CUT_OFF) == []
        assert page.evaluate(TOO_SMALL) == []

        page.locator("#rulings").scroll_into_view_if_needed()
        link = page.locator(".bar").get_by_text("Contents").bounding_box()
        assert 0 < link["y"] <= 800 - 44
        page.mouse.click(link["x"] + 20, link["y"] + 20)
        page.wait_for_url("**#contents")
        assert 0 <= page.locator("#contents").bounding_box()["y"] < 100
