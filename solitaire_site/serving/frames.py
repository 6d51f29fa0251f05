"""The WebSocket frame that nearly every move and answer is: one whole, short text (RFC 6455, 5.2).

autobahn reads and writes all the others.
"""

_WHOLE_TEXT = 0x81
_MASKED = 0x80
_TWO_BYTE_LENGTH = 126
LONGEST_BYTES = 1024


def read_short_text(data: bytes) -> bytes | None:
    """The payload, if the data is exactly one such frame from a client, in ASCII."""
    if not 6 <= len(data) <= LONGEST_BYTES or data[0] != _WHOLE_TEXT:
        return None
    size, start = data[1] - _MASKED, 6
    if size == _TWO_BYTE_LENGTH:
        size, start = int.from_bytes(data[2:4]), 8
        if size < _TWO_BYTE_LENGTH:
            return None
    elif not 0 <= size < _TWO_BYTE_LENGTH:
        return None
    if start + size != len(data):
        return None
    mask = (data[start - 4 : start] * (size // 4 + 1))[:size]
    payload = (int.from_bytes(data[start:]) ^ int.from_bytes(mask)).to_bytes(size)
    return payload if payload.isascii() else None


def write_short_text(payload: bytes) -> bytes:
    """For a payload of at most LONGEST_BYTES."""
    if (size := len(payload)) < _TWO_BYTE_LENGTH:
        return bytes((_WHOLE_TEXT, size)) + payload
    return bytes((_WHOLE_TEXT, _TWO_BYTE_LENGTH)) + size.to_bytes(2) + payload
