"""A player's data as a whole: adopting it, deleting it, and the settings that go with it."""
