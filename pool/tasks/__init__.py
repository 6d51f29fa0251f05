"""Each date's goal and puzzle. docs/tasks.md describes them."""
