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
    "%% GM START %% WORDS %% GM END %%",
    "<!-- gm-only -->WORDS, WORDS<!-- /gm-only -->",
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
    "> [!info|gm] WORDS\n> WORDS",
    "<secret>\nWORDS\n</secret>",
    "%% GM START %%\nWORDS\n\n## GM notes\n\nWORDS\n%% GM END %%",
    "<!-- gm-only -->\nWORDS\n<!-- /gm-only -->",
    "<!-- begin secret -->\nWORDS\n<!-- end secret -->\nWORDS\n<!-- end secret -->",
    "```ad-gm-only\nWORDS\n```",
    "::: note\n## [GM: WORDS]\nWORDS\n:::",
    "> ## %% WORDS %%\n>\n> WORDS",
    "| [GM: WORDS] |\n|-|\n| WORDS |",
]
# These only look meant for the GM, so a book warns of them.
GUESSED = [
    "> [!info]- WORDS (GM only)\n> WORDS",
    "> [!warning]- Spoilers\n> WORDS",
    "> [!dm-sidebar]\n> WORDS",
    "> [!info] DM\n> WORDS",
    "```ad-warning\ntitle: GM Only\ncollapse: closed\nWORDS\n\nWORDS\n```",
    "**DM Note:** WORDS\nWORDS",
    "**Secret**: WORDS",
    "GM note: WORDS",
    "**GM only:**\n\n- WORDS\n\n- WORDS",
    "- **GM note:** WORDS\n  - WORDS",
    "**Warden note:** WORDS",
    "**Note to the GM:** WORDS",
    "Referee's notes: WORDS",
    "(GM: WORDS (WORDS (WORDS)), WORDS)",
    "[Warden: WORDS]",
    "> [!warden]\n> WORDS",
    "<details><summary><b>GM only</b></summary>\n\nWORDS\n<details>WORDS</details>\n\nWORDS\n</details>",
    "> **DM Note:** WORDS\n>\n> WORDS",
    "> ##### DM Note: WORDS\n> WORDS",
    "::: note\n## GM Notes\nWORDS\n### WORDS\nWORDS\n:::",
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
    "%% GM START %% WORDS",
    "\n\n<!-- gm-only -->\n\nWORDS",
    "\n\n```ad-gm-only\nWORDS",
    "\n\n## Secrets (DM only)\n\nWORDS",
    "**GM note:** WORDS",
    "\n\n> [!secret]\n\n> WORDS",
]

CLEAR = [*COMMENTS, *IN_A_LINE, *(f"\n\n{mark}\n\n" for mark in (*COMMENTS_ON_LINES, *ON_LINES, *GUESSED))]
"""Each can stand between two words."""
