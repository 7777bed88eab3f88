"""Every way to hide words. In each, WORDS stands for what is hidden."""

COMMENTS = [
    "%%WORDS%%",
    "%% WORDS, WORDS: WORDS; WORDS %%",
    "<!-- WORDS -->",
    "{# WORDS #}",
    "{#WORDS#}",
]
IN_A_LINE = [
    "::: secret WORDS :::",
    ":::secert WORDS, WORDS:::",
    "::: GM only WORDS :::",
    "::: note GM only WORDS :::",
    "::: secret WORDS ::: note WORDS ::: WORDS :::",
    "<secret>WORDS</secret>",
    "<spoiler>WORDS</spoiler>",
    "[spoiler]WORDS[/spoiler]",
    "[GM: WORDS, [WORDS]]",
    "[Secret: WORDS]",
    "||WORDS||",
    ">!WORDS!<",
]
COMMENTS_ON_LINES = ["%%\nWORDS\n\nWORDS\n%%", "[//]: # (WORDS)", '[comment]: <> "WORDS"', "[_]: # (WORDS\nWORDS)"]
ON_LINES = [
    "::: secret\nWORDS\n\nWORDS\n:::",
    "::: secert\nWORDS\n:::",
    "::: note GM only\nWORDS\n:::",
    "::: note For the GM: WORDS\nWORDS\n:::",
    "::: {.secret}\nWORDS\n:::",
    "::: secret :::\nWORDS\n:::",
    "::: secret WORDS :::\nWORDS\n:::",
    "::: secret\n::: note\nWORDS\n:::\nWORDS\n:::",
    "::: secret\n:: note\nWORDS\n:::\n::: example\nWORDS\n:::\nWORDS\n:::",
    "> [!gm-only]\n> WORDS",
    "> [!secret]- WORDS\n> WORDS\n%% WORDS %%\n>\n> WORDS\nWORDS",
    "> [!warning] GM only (WORDS)\n> WORDS",
    "<secret>\nWORDS\n</secret>",
]
# These have no clear end, so all that follows them is hidden too.
UNCLEAR = [
    "%% WORDS",
    "<!-- WORDS",
    "{# WORDS",
    "::: secret WORDS",
    "<secret>WORDS",
    "[GM: WORDS",
    "[!gm-only] WORDS",
    '<section class="secret">WORDS</section>',
    "\n\n:: secret\nWORDS\n::",
    "\n\n!!! secret\n    WORDS",
    "\n\n```ad-gm-only\nWORDS\n```",
    "\n\n> [!secret]\n\n> WORDS",
]

CLEAR = [*COMMENTS, *IN_A_LINE, *(f"\n\n{mark}\n\n" for mark in (*COMMENTS_ON_LINES, *ON_LINES))]
"""Each can stand between two words."""
