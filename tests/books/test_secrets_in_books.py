from pathlib import Path

import pytest

from tests.books.helpers import html_of, words_in, words_of

COMMENTS = [
    "Before %%poison%% after",
    "Before\n\n%%\n## poison\n\npoison\n%%\n\nafter",
    "Before <!-- poison\n\n{{ broken -->after",
    "Before d%% and `%%` %%poison%% after",
    "Before\n\n| a |\n|---|\n%%| poison |%%\n| after |",
    "Before\n\n```\nnever closed\n\n%%poison%%\n\nafter",
    "Before {% raw %}%%poison%%{% endraw %} after",
    "Before the ogre`s %%poison%% is the giant`s {# poison #}\n[//]: # (poison)\nafter",
    "---\ntitle: Ours %%poison%%\nvillain: poison\n---\nBefore after",
]
SECRETS = [
    "::: secret\npoison\n:::",
    ":::SECRET poison\n## poison\n[[poison]]\n:::",
    "::: {.secret}\npoison\n:::",
    "::: secret poison :::",
    "::: secert\npoison\n:::",
    "Shut. ::: secret *poison* ::: Yes.",
    "| a |\n|-|\n| <secret>poison</secret> |",
    "::: for the GM\npoison\n:::",
    "::: note GM only\npoison\n:::",
    "> [!warning] Secret\n> poison",
    "> [!note|secret]\n> poison",
    "::: secret\n:: note\nx\n:::\npoison\n:::",
    "::: gm\npoison\n:::",
    "::: secret\n::: note\nx\n:::\npoison\n:::",
    ":::: secret\n:::\npoison\n::::",
    "::: note\n::: secret\npoison\n:::\n:::",
    "::: secret\n```\n:::\n```\npoison\n:::",
    "::: secret\n# poison\nx\n:::",
    "> ::: secret\n> poison\n> :::",
    "- ::: secret\n  poison\n  :::",
    "> [!secret] poison\n> x",
    "> [!Secret]-\n> {{ table('armour') }}\n> poison\nand lazy poison",
    "> [!note]\n> > [!secret]\n> > poison",
    "::: secret\nx[^a]\n:::\n\n[^a]: poison",
    "::: {{ 'secret' }}\npoison\n:::",
]


@pytest.mark.parametrize("text", COMMENTS)
def test_a_comment_is_not_even_in_the_gms_copy(desk, text):
    html, warnings = html_of(desk, text, "--gm")
    assert "poison" not in html and not warnings
    assert "Before" in html and "after" in html


@pytest.mark.parametrize("secret", SECRETS)
def test_a_secret_is_only_in_the_gms_copy(desk, secret):
    text = f"# Ours\n\nBefore\n\n{secret}\n\nAfter"
    html, _ = html_of(desk, text)
    assert "poison" not in html.lower() and "Before" in html and "After" in html
    html, _ = html_of(desk, text, "--gm")
    assert "poison" in words_in(html) and "Secret" in words_in(html) and "After" in html


@pytest.mark.parametrize(
    "rest", ["::: secret\npoison\n\n# More\n\npoison", "%%poison\n\nFine. %%poison%%", "<!-- poison", "%%a %%poison%%"]
)
def test_what_is_never_closed_hides_the_rest_with_a_warning(desk, rest):
    html, (warning,) = html_of(desk, f"# Ours\n\nKept %%x%% too.\n\n{rest}")
    assert "poison" not in html and "Kept too." in words_in(html)
    assert warning.startswith("ours.md:5: warning") and "never closed" in warning


@pytest.mark.parametrize(
    "slip",
    [
        ":: secret\nx\n::",
        "**::: secret**\nx",
        "## Cellar ::: secret",
        "> [secret]\n> x",
        "[!secret]\nx",
        "> [!secret] Truth\n\n> x",
        "<secret>\nx",
        '<div class="secret">x</div>',
        "<!— x —>",
        "```ad-secret\nx",
    ],
)
def test_a_secret_that_cannot_be_read_stops_the_players_copy(desk, slip):
    desk.write("ours.md", f"# Ours\n\n{slip}")
    assert "ours.md:3: error" in desk.run("book", "ours.md", "-o", "x.html", code=1).stderr
    assert not Path("x.html").exists()
    assert "GM’s copy" in words_in(html_of(desk, slip, "--gm")[0])


def test_what_only_mentions_a_secret_is_printed(desk):
    text = "# A\nA [secret](#a), `::: secret`, kind:: secret\n\n::: note Secret doors\nx\n:::\n\n> [!secretary]\n> y"
    html, warnings = html_of(desk, text)
    assert words_in(html) == "A A secret, ::: secret, kind:: secret Note: Secret doors x Secretary y" and not warnings


@pytest.mark.parametrize("text", ["> [!secret]\n> x", "%% x %%", "---\nsecret: true\ntitle: Vampire\n---\n# Vampire"])
def test_a_file_that_is_all_hidden_does_not_give_its_name(desk, text):
    assert "ampire" not in html_of(desk, "# Ours", desk.write("The reeve is a vampire.md", text))[0]


def test_comments_that_are_not_closed_on_their_lines(desk):
    html, (warning,) = html_of(desk, "# Ours\n%% poison\n\n%% poison\nAfter")
    assert words_in(html) == "Ours After" and warning.startswith("ours.md:2:") and "2 lines below" in warning


def test_a_homebrewery_secret(desk):
    text = "# Ours\n\n{{secret\n{{note\nx\n}}\npoison\n}}\n\n{{note Fine %%poison%% }}"
    text += "\n{{ secret\npoison\n}}\n<div class='secret'>poison</div><div style='display: none'>poison</div>"
    html, _ = html_of(desk, text, "--markdown", "homebrewery")
    assert "poison" not in html and "Fine" in html


def test_a_secret_may_use_secret_rules(desk):
    desk.write("ours.yaml", "spells: {Doom: {difficulty: 9, secret: true}}")
    text = "# Ours\n::: secret\n{{ entries('spells', 'Doom') }}\n:::"
    assert "Doom" not in html_of(desk, text, "--rules", "ours.yaml")[0]
    assert "Doom" in html_of(desk, text, "--rules", "ours.yaml", "--gm")[0]


def test_braces_between_backquotes_are_printed_from_the_homebrewery(desk):
    text = "# A\n\nType `{{ }}` or `{% raw %}{{a}}{% endraw %}`.\n\n```\n{{note\n}}\n```"
    assert words_of(desk, text, "--markdown", "homebrewery").replace(" .", ".") == "A Type {{ }} or {{a}}. {{note }}"


def test_a_folder_that_is_not_there_is_not_one_to_allow(desk):
    said = desk.run("book", desk.write("a.md", "# A\n\n![m](/img/2e/map.png)"), "-o", "x.html", code=1).stderr
    assert "--allow" not in said and "from this file's own folder" in said
