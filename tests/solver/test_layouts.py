import json

import pytest

from game.rules.cards import format_card, make_card
from game.rules.deals import shuffled_deck
from game.rules.position import deal_position, describe
from game.rules.replay import replay
from game.rules.settings import Settings
from solver.layouts import LayoutError, format_layout, read_layout

SETTINGS = Settings(3, None)
OPENING = deal_position(38398589, SETTINGS)
NAMES = [format_card(card) for card in shuffled_deck(38398589)]
TEXT = " ".join(NAMES)


def as_solvitaire(position):
    piles = describe(position)
    return {
        "tableau piles": [column.replace("T", "10").split() for column in piles["columns"]],
        "stock": piles["stock"].split()[::-1],
        "waste": piles["waste"].split(),
        "foundations": [
            format_card(make_card(rank + 1, suit))
            for suit, height in enumerate(position.foundations)
            for rank in range(height)
        ],
    }


def changed(**fields):
    named = {key.replace("_", " "): value for key, value in fields.items()}
    return json.dumps(as_solvitaire(OPENING) | named)


def in_lines(sizes):
    names = iter(NAMES)
    return "\n".join(" ".join(next(names) for _ in range(size)) for size in sizes)


PILES = as_solvitaire(OPENING)["tableau piles"]
STOCK = as_solvitaire(OPENING)["stock"]
# The same deal as Klondike-Solver writes it, and then as PySol does.
DIGITS = (
    "014081051133064113084012054021103063053123024033104092032062042131094091083134"
    "011111022044041061043013023132082073074114102034071093052124112101122031121072"
)
TALON = "2D 4S 4C 6C 4H AH 2H KD 8D 7H 7S JS TD 3S 7C 9H 5D QS JD TC QD 3C QC 7D"
COLUMNS = """AS
<8C> AD
<5C> <5S> QH
<KH> <2C> <2S> 3D
<6S> <TH> <3H> <6D> 9S
<JH> <6H> <TS> <4D> <9C> KS
<8S> <5H> <9D> <KC> <8H> <AC> JC"""
PYSOL = f"Talon: {TALON}\n{COLUMNS}\n"
WITH_COLONS = ": " + COLUMNS.replace("\n", "\n: ")


@pytest.mark.parametrize(
    "text",
    [
        TEXT,
        TEXT.lower(),
        TEXT.replace("T", "10"),
        TEXT.translate(str.maketrans({"S": "♠\ufe0f", "H": "♥", "D": "♦", "C": "♣"})),
        "\ufeff" + "\r\n".join(NAMES) + "\r\n\r\n",
        TEXT.replace(" ", ";\xa0"),
        json.dumps(NAMES),
        f"My layout\n\n{in_lines([1, 2, 3, 4, 5, 6, 7, 24])} # the stock",
        changed(),
        changed().upper().replace("TABLEAU PILES", "tableau piles").replace("STOCK", "stock"),
        changed(stock=[name.replace("K", "13").replace("A", "1") for name in STOCK]),
        changed(foundation=[[], [], [], []]),
        DIGITS,
        f"#Draw 3 = 109 moves\r\n{DIGITS}\r\n",
        f"My deal\n{DIGITS[:70]}\n{DIGITS[70:]}",
        " ".join(DIGITS[at : at + 3] for at in range(0, 156, 3)),
        PYSOL,
        "#Pysol game\r\n" + PYSOL.lower().replace("\n", "\r\n"),
        f"Game 24\nTalon:{TALON}\n".replace("TD", "10D") + COLUMNS.replace("> ", ">"),
        PYSOL.replace("<", "").replace(">", ""),
        f"Foundations: H-0 C-0 D-0 S-0\nTalon: ==> {TALON} <==\n{WITH_COLONS}",
    ],
    ids=lambda text: ascii(text[:24]),
)
def test_it_reads_a_layout_however_it_is_spelled(text):
    assert read_layout(text, SETTINGS) == OPENING


def test_it_reads_a_game_in_progress():
    position = replay(38398589, SETTINGS, "AS-F KS-1 QH-1 JC-1 D D").position

    read = read_layout(json.dumps(as_solvitaire(position)), SETTINGS)

    assert read._replace(score=position.score, moves=position.moves) == position


def test_it_reads_and_prints_pysols_game_in_progress():
    position = replay(38398589, SETTINGS, "AS-F D").position
    columns = WITH_COLONS.replace(": AS", ":")

    read = read_layout(
        f"Foundations: H-0 S-A\nTalon: 4C 4S 2D ==> {TALON[9:]} <==\n{columns}", SETTINGS
    )

    assert (
        read._replace(score=position.score, moves=position.moves, high_mark=position.high_mark)
        == position
    )
    printed = format_layout(read).splitlines()
    assert printed[:2] == ["Column 1: empty", "Column 2: <8C> AD"]
    assert printed[7:] == [
        f"Stock, next card first: {TALON[9:]}",
        "Waste, top card last: 2D 4S 4C",
        "Foundations, up to: AS",
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "there are 0 cards, not 52"),
        (" ".join(NAMES[1:]), "there are 51 cards, not 52; missing: AS"),
        (TEXT.replace("AS", "KD"), "repeated: KD; missing: AS"),
        ("\n" + TEXT.replace("7H", "7X"), "line 2: '7X' is not a card"),
        (f"{TEXT}\njoker", "line 2: 'joker' is not a card"),
        (in_lines([7, 6, 5, 4, 3, 2, 1, 24]), "list them column by column"),
        (in_lines([24, 1, 2, 3, 4, 5, 6, 7]), "list it after the columns"),
        (changed()[:-1], "not valid JSON at line 1"),
        ('{"a":' * 50_000, "nested too deeply"),
        (f"[{changed()}]", 'no "tableau piles"'),
        (f"// mine\n{changed()}", "not valid JSON at line 1"),
        ('{"stock": []}', 'no "tableau piles"'),
        (changed()[:-1] + ', "stock": []}', "'stock' is given twice"),
        (changed(tableau_piles=PILES[1:]), "has 6 columns, not 7"),
        (changed(tableau_piles=["AS", *PILES[1:]]), "column 1 should be a list"),
        (changed(stock=[*STOCK[1:], None]), "the stock: None is not a card"),
        (changed(tableau_piles=[["as"], *PILES[1:]]), "column 1: its face-down"),
        (changed(tableau_piles=[["AS", STOCK[0]], *PILES[1:]], stock=STOCK[1:]), "cannot lie on"),
        (changed(tableau_piles=[[], *PILES[1:]], waste=["AS"]), "hold 25 cards"),
        (changed(foundations=["2S"]), "hold 2S but not all below it"),
        (DIGITS[1:], "156 digits, not 155; was a leading 0 lost?"),
        (f"{DIGITS}\n{DIGITS}", "it holds 2 deals"),
        ("015" + DIGITS[3:], "card 1: 015 is not a rank from 01 to 13"),
        ("141" + DIGITS[3:], "card 1: 141 is not a rank"),
        ("081" + DIGITS[3:], "repeated: 8C; missing: AS"),
        ("O" + DIGITS[1:], "digits alone, and this has 'O'"),
        (PYSOL * 2, "it holds 2 deals"),
        (PYSOL.replace("AS\n", ""), "it has 6 columns, not 7"),
        (PYSOL.replace("<8C> AD", "8C <AD>"), "column 2: its face-down (in <brackets>)"),
        (PYSOL.replace("<8C>", "8C"), "AD cannot lie on a face-up 8C"),
        (f"Foundations: X-1\n{PYSOL}", "line 1: 'X-1' is not a foundation"),
    ],
    ids=lambda text: text[:30],
)
def test_it_names_what_is_wrong(text, cause):
    with pytest.raises(LayoutError) as refusal:
        read_layout(text, SETTINGS)

    assert cause in str(refusal.value)
