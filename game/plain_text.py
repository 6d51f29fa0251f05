"""The text in a file that a person saved."""

from charset_normalizer import from_bytes

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def plain_text(data: bytes) -> str | None:
    """None unless it is text in UTF-8, UTF-16 or Windows-1252."""
    # The library scores a sample as prose, which cards and numbers are not: `AS♠` would come out
    # as Windows-1252. With a sample of one byte, the first encoding that fits the whole wins.
    match = from_bytes(
        data, steps=1, chunk_size=1, cp_isolation=_ENCODINGS, preemptive_behaviour=False
    ).best()
    return None if match is None or "\0" in (text := str(match).rstrip("\0\x1a")) else text
