"""Search budgets, in nodes. Importing this does not load Numba."""

HINT_NODES = 125_000
"""What the page spends on a hint. Every pool deal and daily is solved within it."""

MAX_NODES = 50_000_000
"""No search goes further, whatever its budget, which keeps it within a few gigabytes."""
