"""The table’s routes, and the pages that explain the game."""
