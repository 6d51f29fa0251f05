"""The public pages by URL name. Routes, the sitemap and the offline cache all follow this."""

TABLES = {
    "play": "",
    "daily": "daily/",
    "daily-goal": "daily/goal/",
    "daily-puzzle": "daily/puzzle/",
    "turn-3": "turn-3/",
    "puzzles": "puzzles/",
}
TEXT_PAGES = (
    "how-to-play",
    "rules",
    "turn-1-vs-turn-3",
    "checked-deals",
    "tactics",
    "worked-opening",
    "faq",
    "privacy",
)
PUBLIC_PAGES = (*TABLES, *TEXT_PAGES)
