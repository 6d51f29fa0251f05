"""The short cuts agree with another implementation, and leave it all that they do not know."""

from hypothesis import given
from hypothesis import strategies as st
from websockets.frames import Frame, Opcode

from solitaire_site.serving.frames import read_short_text, write_short_text

texts = st.builds(bytes.__mul__, st.sampled_from([b"\0", b"a", b"{}~"]), st.integers(0, 330))


@given(texts)
def test_a_short_text_is_read_and_written_as_websockets_does(text):
    frame = Frame(Opcode.TEXT, text)

    assert read_short_text(frame.serialize(mask=True)) == text
    assert write_short_text(text) == frame.serialize(mask=False)


@given(texts)
def test_anything_else_is_left_to_autobahn(text):
    whole = Frame(Opcode.TEXT, text).serialize(mask=True)
    others = [
        whole[:-1],
        whole + whole,
        Frame(Opcode.TEXT, text).serialize(mask=False),
        Frame(Opcode.TEXT, text, fin=False).serialize(mask=True),
        Frame(Opcode.BINARY, text).serialize(mask=True),
        Frame(Opcode.TEXT, text + b"\xff").serialize(mask=True),
        Frame(Opcode.TEXT, text + b" " * 1024).serialize(mask=True),
    ]

    assert list(map(read_short_text, others)) == [None] * len(others)
