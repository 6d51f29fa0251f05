"""What a stored game says: its meta, its mode, its snapshot, and how far a device has pulled."""
