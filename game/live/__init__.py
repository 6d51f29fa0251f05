"""The socket: its consumer, the group-commit writer, and pushes to a player's other devices."""
