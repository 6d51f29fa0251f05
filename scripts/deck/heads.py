"""The twelve court heads. The origin is between the eyes, and every face looks to the left."""

from .svg import BLUE, GOLD, GREEN, INK, IVORY, RED, beads, circle, group, line, patch, shape, use

SKIN = "#f9dcbd"
BLUSH = "#f1b49c"
WHITE_HAIR = "#eceef2"
FAIR = "#eec667"
AUBURN = "#b9592b"
BROWN = "#7a4a2b"
RAVEN = "#3b3f55"


def shared_parts() -> str:
    return group(
        shape("M-4.5 9v8Q0 22 6 17V7Z", SKIN),
        shape("M-8.3-8C-9.5-2-9 3-7.8 6.5-6.5 10.5-3.7 13.3-1 13.3 4 13.3 9 8 9 2V-8Z", SKIN),
        patch(circle(4.6, 5, 2.2) + circle(-6.2, 4.6, 1.4), BLUSH),
        patch("M-7.2.4q2-2.2 3.9 0-2 1.5-3.9 0M.7.4q2.5-2.4 5 0-2.5 1.6-5 0", "#fff"),
        patch(circle(-5.4, 0.1, 1.05) + circle(2.7, 0.1, 1.1), INK),
        line("M-7.4.2q2-2 4 0M.7.2q2.5-2.2 5.3.1", width=0.75),
        line("M-7.6-2.6q2.5-1.7 4.6 0Q-1.6 0-3.6 5q1.3 1.1 3 .3M.4-2.7q3-1.9 6 .1", width=0.55),
        patch("M-3.8 8.6h4.9q-2.5 2.4-4.9 0", "#d9806f"),
        line("M-4.2 8.3q2.8 1 5.8-.1", width=0.45),
        id="face",
    )  # fmt: skip


def _king(hair: str, beard: str, crown: str) -> str:
    return "".join([
        shape("M-9-8c-4 4-3 11-4.5 15-2 5 4 8 7 4H8c3 6 11 3 8.5-3C14 3 15-4 10-8Z", hair),
        use("face"),
        shape(beard, hair),
        shape("M-1.8 6.3C-4 5-6 8-9 6.7c1 3.5 5.5 3 7.2.9C1 10 5.5 10 6.7 6.5 3.5 8 1 5-1.8 6.3Z", hair),
        line("M11-4q.5 7 2.5 12c.7 2.5-2.5 3-2.7 1M-4.5 13q0 3 1.2 5M-1 13.5v5M2.7 13q0 3-1.2 5", width=0.4),
        crown,
        shape("M-10.3-9.3Q0-11.5 11-9.3l-.4 3.8Q0-7.6-9.9-5.5Z", GOLD),
        beads("M-7.6-7.9Q0-9.3 9-7.8", RED, 1.9, 3.95),
    ])  # fmt: skip


def _queen(behind: str, hair: str, crown: str) -> str:
    return "".join([
        behind,
        use("face"),
        patch("M-4.5 8.2q1.6-1.2 2.8-.5 1.4-.7 3.5.4-3.2 4-6.3.1", RED),
        shape("M-2-6.5C-4-4-8-5-8.8 1-12-3-11-8-8-10H8c5 3 5 10 1.2 14C8-4 2-3.5-2-6.5Z", hair),
        shape(circle(9.2, 6.3, 1.3), IVORY),
        crown,
        shape("M-9-9.7Q0-12.5 10-9.7l-.5 2.4Q0-9.8-8.6-7.3Z", GOLD),
    ])  # fmt: skip


def _jack(hair: str, cap: str, moustache: bool = False) -> str:
    return "".join([
        shape("M-9-7c-3 3-2 8-3.3 11.5C-13 9-8 10-6 8H8c2 4 9 2.5 7.3-3C13.5 1 14.5-4 10-7Z", hair),
        use("face"),
        shape("M-9-7v4q3-.5 5-3 5 3 10 .8 1.5 2.2 1.5 7L10.5-1V-7Z", hair),
        line("M11.5-2q0 4 1.4 7.5c.3 2-2.4 2.2-2.4.5", width=0.4),
        patch("M-1.8 6.3Q-5 7.5-7.4 5.5q1.4 3.5 5.6 1.7Q3 9 5 5.3q-3 2.2-6.8 1", BROWN) if moustache else "",
        cap,
    ])  # fmt: skip


def _tresses(hair: str) -> str:
    return shape(
        "M-9-8c-6 5-2 11-5 16s1 7-2 12q6 2 10-3H7q5 7 12 4c-4-5 1-8-2.5-13S17-3 10-8Z", hair
    ) + line("M12 0c0 6 3 7 2 12s0 5 1 7M9.5 9q2 4 1 8M-10.5 4c-2 5 1 8-1.5 13", width=0.4)


def _veil(colour: str) -> str:
    return shape("M-9-9C-15-3-12 7-18 15q5 5 12 1H7q8 4 13-1C14 7 18-3 10-9Z", colour) + line(
        "M-11.3 1q0 8-3.7 13.5M13 0q0 9 4 14.5", GOLD, 1.1
    )


# fmt: off
HEADS = {
    "KS": _king(
        WHITE_HAIR,
        "M-8.6 3Q-7 9-4.5 10.3h5.5Q7 9 9 1C11 12 5 19-1.5 24-7 19-10 11-8.6 3Z",
        shape("M-10-13q10-8 21 0v5h-21Z", BLUE)
        + shape("M-10-8l-3-10 5.5 5L-6-19.5l3.7 6L.3-21 3-13.5l3.7-6L8.3-13l5.5-5-3 10Z", GOLD),
    ),
    "KH": _king(
        FAIR,
        "M-8.6 3Q-7 9-4.5 10.3h5.5Q7 9 9 1q2.5 7-.5 10.5Q8.5 17 4 17.5-1 23-5.5 17.5-10 16-8.8 11-10.3 7-8.6 3Z",
        shape("M-10-8C-18-19-4-20 .3-16.5 5-20 19-19 10.7-8Z", RED)
        + line("M-9.5-9C-16-18-4-19 .3-16.3 5-19 17-18 10.2-9M.3-9v-9", GOLD, 1.7)
        + shape(circle(0.3, -19.3, 1.8), GOLD),
    ),
    "KD": _king(
        AUBURN,
        "M-8.6 3Q-7 9-4.5 10.3h5.5Q7 9 9 1c2 9-1 16-5 21l-5-4-4.5 4C-9 17-10 10-8.6 3Z",
        shape("M-10-8l-2.5-9.5q5 7 6.5-1 3 6 6.3-2 3.3 8 6.3 2 1.7 8 6.7 1L10.7-8Z", GOLD)
        + shape("M.3-16.5l1.9 2.7L.3-11l-1.9-2.8Z", BLUE)
        + shape(circle(-12.5, -18, 1.2) + circle(-6, -19, 1.2) + circle(0.3, -20.3, 1.2) + circle(6.6, -19, 1.2) + circle(13.3, -18, 1.2), IVORY),
    ),
    "KC": _king(
        "#a9adb8",
        "M-8.6 3Q-7 9-4.5 10.3h5.5Q7 9 9 1q1.5 10-2 19Q-1 22-7.5 20-10 11-8.6 3Z",
        shape("M-10-8c-2-13 23-13 20.7 0Z", GREEN)
        + shape("M-10-8l-2-6c-3-2 0-6 2-3.5 3-1 3 3 .8 3.5q4 5 8.2-1c-4 0-3.5-4-.7-3.3-1-4 5-4 4 0C5-19 5.5-15 1.6-15q4.4 6 8.3 1c-2.2-.5-2.2-4.5.8-3.5 2-2.5 5 1.5 2 3.5l-2 6Z", GOLD),
    ),
    "QS": _queen(
        _veil(BLUE),
        RAVEN,
        shape("M-8.5-9l-2.5-8 6 4L.4-20.5 5.8-13l6-4-2.3 8Z", GOLD)
        + shape(circle(0.4, -13.6, 1.4), RED),
    ),
    "QH": _queen(
        _tresses(FAIR),
        FAIR,
        shape("M-8.5-9l-2-7q4 4 5.3-2Q-2-12 .4-19 3-12 6-18q1.3 6 5.3 2L9.5-9Z", RED)
        + shape(circle(-10.5, -16.5, 1.3) + circle(-5.2, -18.3, 1.3) + circle(0.4, -19.4, 1.4) + circle(6, -18.3, 1.3) + circle(11.3, -16.5, 1.3), GOLD),
    ),
    "QD": _queen(
        _tresses(AUBURN),
        AUBURN,
        shape("M-8.5-9Q-14-15-6-16.5-3-17 .4-21 4-17 7-16.5 15-15 9.5-9Z", GOLD)
        + shape("M.4-17.7l2.1 3-2.1 3-2.1-3Z" + circle(-6, -13.2, 1.1) + circle(6.8, -13.2, 1.1), BLUE),
    ),
    "QC": _queen(
        _veil(IVORY),
        BROWN,
        shape("M-8.5-9c-7-7 2-11 4.5-4.5-2-9 11-9 9 0C7.5-20 16.5-16 9.5-9Z", GOLD)
        + patch(circle(-7.3, -13.5, 1.2) + circle(0.5, -15.5, 1.7) + circle(8.3, -13.5, 1.2), GREEN),
    ),
    "JS": _jack(
        BROWN,
        shape("M3-14C5-23 18-22 21-10c-3-4-6-3-8-5-3 2-6-1-10 1Z", RED)
        + shape("M-10-7C-10-20 11-20 11-7Z", "#d3dde8")
        + line("M-1-16.5q-2 4-1.5 9", GOLD, 1.8)
        + shape("M-14-7.5Q0-10 15-7q-2 3-5 2.5Q0-7-9.5-4.7-12.5-4.5-14-7.5Z", GOLD),
        moustache=True,
    ),
    "JH": _jack(
        FAIR,
        shape("M4-12C5-22 16-22 21-16q-4 0-5 2.5-3-1-4 2Z", IVORY)
        + shape("M-10-7C-20-14-4-19 5-16s13 7 6 9Z", RED)
        + shape("M-10-8.5Q0-11 11-8.5v3Q0-8-10-5.5Z", BLUE)
        + shape(circle(7, -9, 2), GOLD),
    ),
    "JD": _jack(
        RAVEN,
        shape("M-9.5-7-12-17Q0-20 13-17L10.5-7Z", RED)
        + line("M-6.5-17-5-9M.4-17.7V-9m7-8L6-9", GOLD, 1.6)
        + shape("M-11-9.5Q0-11.5 12-9.5l-1 4Q0-7.5-10-5.5Z", IVORY),
        moustache=True,
    ),
    "JC": _jack(
        AUBURN,
        shape("M-11-7Q-4-20 7-17.5 11-14 12-6Z", GREEN)
        + shape("M6-9Q8-20 20-21 18-11 6-9Z", GOLD)
        + shape("M-16-5.5Q0-8 12-13q2.5 4-.5 8Q0-7.5-16-5.5Z", RED),
    ),
}
# fmt: on
