"""The rules of Klondike: typed, immutable and free of Django. docs/rules.md states them."""
