import csv
import io
import json
from itertools import pairwise
from pathlib import Path
from string import Formatter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from webapp.tour.board import Board
from webapp.tour.checking import MAX_BYTES, MAX_PROBLEMS, check_tour
from webapp.tour.errors import InputError
from webapp.wording import catalogue

PASTES = Path(__file__).parent.parent / "data" / "pastes"
NAMES = "a5 c4 e5 d3 b4 d5 e3 d1 b2 a4 c5 e4 c3 a2 c1 e2 d4 b5 a3 b1 d2 b3 a1 c2 e1".split()  # noqa: SIM905
PAIRS = [(5 - int(rank), ord(file) - ord("a")) for file, rank in NAMES]
GRID = [[PAIRS.index((row, col)) + 1 for col in range(5)] for row in range(5)]
THREE_BY_FOUR = [[1, 4, 7, 10], [12, 9, 2, 5], [3, 6, 11, 8]]
CLOSED = [
    [1, 18, 11, 26, 3, 16],
    [10, 27, 2, 17, 12, 25],
    [19, 30, 21, 6, 15, 4],
    [22, 9, 28, 13, 24, 7],
    [29, 20, 23, 8, 5, 14],
]
RING = "a3 c2 a1 b3 c1 a2 c3 b1"  # closed, on 3×3 without its centre

seeded = settings(derandomize=True, deadline=None)


def check(text, size=None):
    return check_tour(text, size).to_json("en")


def problems(text, size=None):
    return [(problem["kind"], problem["number"]) for problem in check(text, size)["problems"]]


def rows(grid, between=" ", line="{row}", cell="{}", end="\n"):
    return end.join(
        line.format(
            row=between.join(map(cell.format, row)),
            at=at,
            nth=at + 1,
            rank=len(grid) - at,
            file="abcdefgh"[at],
        )
        for at, row in enumerate(grid)
    )


def each(form, between="\n"):
    return between.join(
        form.format(name=name, r=row, c=col, r1=row + 1, c1=col + 1, n=number)
        for number, (name, (row, col)) in enumerate(zip(NAMES, PAIRS, strict=True), start=1)
    )


def first_moves(count, mark, first=1):
    return [[number - 1 + first if number <= count else mark for number in row] for row in GRID]


def saved(write):
    file = io.StringIO()
    write(file)
    return file.getvalue()


GRIDS = {
    **{
        f"separated by {between!r}": rows(GRID, between)
        for between in (",", ", ", ";", "\t", "\t\t", " | ", ",\t")
    },
    "trailing separators": rows(GRID, ",", "{row},"),
    "trailing tabs": rows(GRID, "\t", "{row}\t"),
    "double spaced": rows(GRID, end="\n\n"),
    "old Mac line ends": rows(GRID, end="\r"),
    "no-break spaces": rows(GRID, "\u00a0"),
    "terminal colours": rows(GRID, cell="\x1b[32m{}\x1b[0m"),
    "Python": str(GRID),
    "Python rows": rows(GRID, ", ", "[{row}]"),
    "Python tuples": str(tuple(map(tuple, GRID))),
    "Java source": "int[][] board = new int[][] {\n" + rows(GRID, ", ", "  {{{row}}}", end=",\n") + "\n};",
    "numpy": str(np.array(GRID)),
    "numpy floats": repr(np.array(GRID, np.float32)),
    "numpy wrapped": np.array2string(np.array(GRID), max_line_width=12),
    "numpy scalars": str([list(row) for row in np.array(GRID)]),
    "numpy savetxt": saved(lambda file: np.savetxt(file, GRID)),
    "indented JSON": json.dumps(GRID, indent=2),
    "JSON object": json.dumps({"n": 5, "board": GRID}),
    "brackets under a title": f"From [0, 0]:\n{GRID}",
    "cells in brackets": rows(GRID, "", cell="[{:2}]"),
    "MATLAB": f"[{rows(GRID, end='; ')}]",
    "R": "     [,1] [,2] [,3] [,4] [,5]\n" + rows(GRID, " ", "[{nth},] {row}"),
    "LaTeX": "\\begin{tabular}{ccccc}\n\\hline\n"
    + rows(GRID, " & ", "{row} \\\\ \\hline")
    + "\n\\end{tabular}",
    "box drawing": "┌──┬──┐\n" + rows(GRID, "│", "│{row}│", end="\n├──┼──┤\n") + "\n└──┴──┘",
    "Markdown": "| | a | b | c | d | e |\n|-|:-:|--|--|--|--|\n"
    + rows(GRID, " | ", "| **{rank}** | {row} |"),
    "fenced": f"```text\n{rows(GRID)}\n```",
    "tabulate": f"--  --  --  --  --\n{rows(GRID)}\n--  --  --  --  --",
    "pandas": "  0 1 2 3 4\n" + rows(GRID, " ", "{at} {row}"),
    "pandas CSV": ",0,1,2,3,4\n" + rows(GRID, ",", "{at},{row}"),
    "labels all round": "  1 2 3 4 5\n" + rows(GRID, " ", "{rank} | {row} | {rank}") + "\n  1 2 3 4 5",
    "labels right and below": rows(GRID, " ", "{row}  {rank}") + "\nA B C D E",
    "letters for rows": "  1 2 3 4 5\n" + rows(GRID, " ", "{file} {row}"),
    "named rows": rows(GRID, " ", "Row {at}: {row}"),
    "named rows and columns": ",C1,C2,C3,C4,C5\n" + rows(GRID, ",", "R{nth},{row}"),
    "title and trailer": f"Size: 5 x 5\nStart: 0 0\nFrom a5, (0, 0)\n{rows(GRID)}\nSteps: 8840\n12 ms\n0.012",
    "caption on the first row": f"Solution: {rows(GRID)}",
    "size line": f"5 5\n{rows(GRID)}",
    "quoted": saved(lambda file: csv.writer(file, quoting=csv.QUOTE_ALL).writerows(GRID)),
    "spreadsheet margins": "\ufeff,My tour,,,,,\n,,,,,,\n" + rows(GRID, ",", ",{row},") + "\n,,,,,,",
    "floats": rows(GRID, ",", cell="{}.0"),
    "decimal commas": rows(GRID, ";", cell="{},00"),
    "one line": rows(GRID, end=" "),
}

LISTS = {
    **{
        f"joined by {between!r}": between.join(NAMES)
        for between in (" ", ",", "-", "->", " → ", "\n", " to ")
    },
    "JSON names": json.dumps(NAMES),
    "knight prefixes": each("{n}.N{name}", " "),
    "figurines": each("{n}. ♘{name}", " "),
    "numbered lines": each("Move {n}: {name}"),
    "numbered on one line": each("Move {n}: {name}", ", "),
    "sentences": each("The knight is on {name}"),
    "names and pairs": each("{n},{name},{r},{c}"),
    "whole moves": "\n".join(f"N{source}-{target}" for source, target in pairwise(NAMES)),
    "UCI": " ".join(source + target for source, target in pairwise(NAMES)),
    "titled": f"Tour from a5 to e1\n{' '.join(NAMES)}\nEnded on e1 after 24 moves",
    "captioned": f"Tour from a5: {' '.join(NAMES)}",
    "start apart": "Start: a5\n" + "\n".join(NAMES[1:]),
    "start twice": "Start: a5\nPath: " + " ".join(NAMES),
    "JSON pairs": json.dumps(PAIRS, indent=1),
    "JSON objects": json.dumps([{"row": row, "col": col} for row, col in PAIRS], indent=1, sort_keys=True),
    "numpy pairs": str(np.array(PAIRS)),
    "pairs from 1": each("({r1},{c1})", "->"),
    "pairs with dashes": each("{r},{c}", "-"),
    "bare pairs": each("{r},{c}", " "),
    "pairs with semicolons": each("{r}, {c}", "; "),
    "a pair a line": each("{r} {c}"),
    "numbered pairs": each("{n}. {r} {c}"),
    "steps": each("Step {n}: {r} {c}"),
    "named coordinates": each("Step {n}: row {r}, col {c}"),
    "points": each("Point(x={r}, y={c})", ", "),
    "subscripts": each("board[{r}][{c}] = {n}"),
    "titled pairs": f"Board (5, 5), start (0, 0)\n{PAIRS}",
    "whole moves as pairs": "\n".join(f"{source} -> {target}" for source, target in pairwise(PAIRS)),
    "CSV of moves": "move,row,col\n" + each("{n},{r},{c}"),
    "CSV with columns first": "col,row\n" + each("{c},{r}"),
    "CSV with more columns": "Run 7,,,\nmove,x,y,note\n#,units,units,\n"
    + each("{n},{r},{c},ok")
    + "\nTotal 25",
    "CSV by square": "row,col,step\n" + "\n".join(sorted(each("{r},{c},{n}").split())),
}


@pytest.mark.parametrize("file", sorted(PASTES.glob("valid-*")), ids=lambda file: file.name)
def test_reference_pastes_are_one_open_tour(file):
    verdict = check(file.read_text("utf-8-sig"))
    assert (verdict["valid"], verdict["verdict"], verdict["path"]) == (True, "open", NAMES)
    assert verdict["first_number"] == ("zero-based" not in file.name)


@pytest.mark.parametrize(
    ("name", "outcome", "expected", "followed"),
    [
        ("illegal-16-to-17", "wrong", [("illegal_move", number) for number in (16, 17, 20)], 16),
        ("repeated-7-missing-9", "wrong", [("repeated", 7), ("missing", 9)], 8),
        ("partial-12-moves", "unfinished", [("unfinished", 12)], 12),
    ],
)
def test_faulty_reference_pastes(name, outcome, expected, followed):
    text = (PASTES / f"{name}.txt").read_text("utf-8")
    verdict = check(text)
    assert (verdict["valid"], verdict["verdict"], verdict["path"]) == (False, outcome, NAMES[:followed])
    assert problems(text) == expected


@pytest.mark.parametrize("form", [*GRIDS, *LISTS])
def test_every_form_gives_the_same_tour(form):
    verdict = check((GRIDS | LISTS)[form])
    assert (verdict["verdict"], verdict["path"]) == ("open", NAMES)
    assert verdict["numbers"] == [number for row in GRID for number in row]


@pytest.mark.parametrize("count", [1, 3, 12, 24])
@pytest.mark.parametrize("mark", [-1, 0, ".", "..", "-", "--", "_", "·", "x", "None", "null", "NaN", "−1"])
@pytest.mark.parametrize(
    ("between", "line"), [(" ", "{row}"), (",", "{row}"), ("|", "|{row}|"), (", ", "[{row}]")]
)
def test_marks_for_unvisited_squares(count, mark, between, line):
    verdict = check(rows(first_moves(count, mark), between, line))
    assert (verdict["verdict"], verdict["path"]) == ("unfinished", NAMES[:count])


@pytest.mark.parametrize("count", [1, 2, 3, 12, 24])
@pytest.mark.parametrize(
    ("heading", "between", "line"),
    [
        ("", ",", "{row}"),
        ("", "\t", "{row}"),
        ("| | | | | |\n|---|---|---|---|---|\n", " | ", "| {row} |"),
        (";a;b;c;d;e\n", ";", "{rank};{row}"),
        (",0,1,2,3,4\n", ",", "{at},{row}"),
    ],
)
def test_empty_cells_are_unvisited_squares(count, heading, between, line):
    verdict = check(heading + rows(first_moves(count, ""), between, line))
    assert (verdict["verdict"], verdict["path"]) == ("unfinished", NAMES[:count])


def test_problems_keep_the_users_numbering():
    assert problems(rows(first_moves(12, -1, first=0))) == [("unfinished", 11)]
    assert problems("0. a5\n1. c4\n2. c5", Board(5, 5)) == [("illegal_move", 1)]


@pytest.mark.parametrize("rows_down", [3, 4])
def test_a_straight_jump_is_illegal(rows_down):
    grid = [["."] * 5 for _ in range(5)]
    grid[0][0], grid[rows_down][0] = 1, 2
    (problem,) = check(rows(grid))["problems"]
    assert (problem["kind"], problem["number"]) == ("illegal_move", 1)
    assert problem["squares"] == ["a5", f"a{5 - rows_down}"]


def test_a_tour_may_start_off_the_corner():
    verdict = check(rows([[(number + 6) % 30 + 1 for number in row] for row in CLOSED]))
    assert (verdict["valid"], verdict["closed"], verdict["numbers"][0]) == (True, True, 8)


def test_a_list_may_end_by_returning_to_its_start():
    names = check(rows(CLOSED))["path"]
    verdict = check(" ".join([*names, names[0]]))
    assert (verdict["verdict"], verdict["path"]) == ("closed", names)
    assert problems(" ".join([*NAMES, "a5"]))[0] == ("illegal_move", 25)


def test_blocked_squares_come_from_the_size_too():
    assert check(RING, Board(3, 3, frozenset({4})))["verdict"] == "closed"
    assert problems("a3 c2", Board(3, 3, frozenset({5}))) == [("blocked", 2)]


def test_numbers_that_no_tour_has():
    assert problems(rows(GRID).replace("25", "52")) == [("missing", 25), ("out_of_range", 52)]
    assert problems(rows(GRID).replace("13", "0")) == [("missing", 13)]


def test_a_square_visited_twice():
    verdict = check("a8 c7 a8 b6", Board(8, 8))
    assert verdict["summary"] == "Not a tour: a8 is visited at 1 and again at 3."
    assert verdict["path"] == ["a8", "c7"]


def test_numbers_in_reading_order_are_not_taken_for_labels():
    verdict = check(rows(np.arange(1, 26).reshape(5, 5)))
    assert (verdict["rows"], verdict["cols"], verdict["problems"][0]["number"]) == (5, 5, 1)


def test_the_cap_on_problems_spares_the_first_illegal_move():
    grid = [["."] * 12 for _ in range(12)]
    grid[0][0], grid[5][5], grid[5][6] = 1, 100, 101
    found = problems("\n".join(" ".join(map(str, row)) for row in grid))
    assert (len(found), found[0], found[-1]) == (MAX_PROBLEMS, ("missing", 2), ("illegal_move", 100))


@pytest.mark.parametrize(
    ("text", "size", "path"),
    [
        ("a8 c7 e8", Board(8, 8), ["a8", "c7", "e8"]),
        ("(0, 0) (1, 2)", Board(8, 8), ["a8", "c7"]),
        ("(8, 8) (6, 7)", Board(8, 8), ["h1", "g3"]),
        ("(3, 0) (1, 1)", Board(3, 4), ["d3", "b2"]),
        (",,,\n,1,,\n,,,2", Board(4, 4), ["b3", "d2"]),
        ("1 4 . . . . 2 . 3 . . .", Board(3, 4), ["a3", "c2", "a1", "b3"]),
    ],
)
def test_it_asks_for_a_size_and_then_uses_it(text, size, path):
    assert check(text, size)["path"] == path
    with pytest.raises(InputError) as refusal:
        check(text)
    assert refusal.value.field == "size"


def test_a_spreadsheet_may_have_dropped_its_last_empty_cells():
    assert check("1,,\n,,2", Board(8, 8))["path"] == ["a8", "c7"]


@pytest.mark.parametrize("title", ["From a5", "Start (0, 0)", "5 x 5", "Size: 5 x 5"])
def test_a_title_does_not_outweigh_a_nearly_empty_grid(title):
    assert check(f"{title}\n{rows(first_moves(2, '-'))}")["path"] == NAMES[:2]


def test_it_says_how_it_read_the_text():
    assert check("On a 6x7 board:\na6 c5")["read_as"] == (
        "Read as a list of 2 chess names on the 6×7 board. The size comes from the text."
    )
    assert "would also fit if counted from 1" in check("(2, 2) (3, 4)", Board(8, 8))["read_as"]
    assert "The one 0" in check(rows(first_moves(24, 0)))["read_as"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "nothing to check"),
        ("No solution exists", "no move was found"),
        ("0 0 0\n0 0 0\n0 0 0", "no move was found"),
        (rows(GRID).replace("13", "l3"), "“l3”, in row 3"),
        (rows(GRID).replace("18", "1.8"), "“1.8”, in row 1"),
        (rows(GRID).replace("23", "abc"), "“abc”, in row 5"),
        (rows(GRID).replace(" 13", ""), "“19 22 4 7” has a length of 4"),
        (rows(GRID).removesuffix(" 15 8 25"), "“23 20” has a length of 2"),
        (f"{rows(GRID)}\n\n{rows(GRID)}", "more than once"),
        (f"Tour 1\n{rows(GRID)}\nTour 2\n{rows(GRID)}", "“tour 2” stands between"),
        (" ".join(NAMES).replace("d1", "dl"), "“dl”, in the list"),
        ("\n".join(NAMES).replace("d1", "dl"), "“dl”, in the list"),
        ("move,row,col\n1,0,0\n2,,2\n3,0,4", "“2,,2” lacks a number"),
        ("(0, 0) (-1, 2)", r"\(-1, 2\) is not on any board"),
        ('{"path": ["a1", ', "broken at line 1"),
        ('{"status": "no_tour", "path": null}', "holds no path"),
        ('{"version": 2, "path": ["a1"]}', "format version “2”"),
        ('{"size": "0x3", "path": ["a1"]}', "“0x3” is not a board"),
        (rows(GRID).encode("utf-16").decode("utf-8", "replace"), "not UTF-8"),
    ],
)
def test_unreadable_text_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        check(text)
    assert refusal.value.field == "tour"


def test_a_size_that_contradicts_the_tour_is_refused():
    with pytest.raises(InputError, match="on a 3×4 board, not 4×3"):
        check(rows(THREE_BY_FOUR), Board(4, 3))
    with pytest.raises(InputError, match="a5 is not on the 4×4 board"):
        check(" ".join(NAMES), Board(4, 4))


@pytest.mark.parametrize("unit", ["[", "1 ", "-", "\n", '{"path":', "1,2,3\n"])
def test_the_largest_junk_is_refused(unit):
    with pytest.raises(InputError):
        check(unit * (MAX_BYTES // len(unit)))


@pytest.mark.parametrize("unit", ["-", "\t", "_"])
def test_a_long_run_does_not_make_a_pattern_backtrack(unit):
    with pytest.raises(InputError):
        check("1 2 3\n(1" + unit * 400_000 + "1")


def test_indonesian_has_every_sentence_with_the_same_blanks():
    def blanks(sentence):
        return {name for _, name, _, _ in Formatter().parse(sentence) if name}

    locales = Path(__file__).parents[2] / "static" / "locales"
    indonesian = {}
    for file in locales.rglob("id.*json"):
        indonesian |= json.loads(file.read_bytes())
    for key, sentence in catalogue("en").items():
        if key.startswith(("check.", "error.tour.")):
            assert blanks(indonesian[key]) == blanks(sentence), key


def is_tour(grid):
    """Independent of the code under test."""
    places = {number: (row, col) for row, numbers in enumerate(grid) for col, number in enumerate(numbers)}
    jumps = [np.subtract(places[number + 1], places[number]) for number in range(1, len(places))]
    return all(sorted(abs(jump)) == [1, 2] for jump in jumps)


@seeded
@given(st.sampled_from([GRID, THREE_BY_FOUR, CLOSED]), st.integers(1, 12), st.integers(1, 12))
def test_swapping_two_numbers_is_judged_as_an_independent_checker_does(grid, one, other):
    swapped = [[{one: other, other: one}.get(number, number) for number in row] for row in grid]
    assert check(rows(swapped))["valid"] == is_tour(swapped)


_PIECES = [*'0123456789 \n\t,;|[](){}.-#_:"x', "-1", "a1", "c2", "row", "col", '"path":', "1 2 3", "a", "b"]


@st.composite
def damaged_pastes(draw):
    text = draw(st.sampled_from([*GRIDS.values(), *LISTS.values()]))
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, len(text)))
        text = text[:at] + draw(st.sampled_from(_PIECES)) + text[at + draw(st.integers(0, 40)) :]
    return text


@seeded
@given(
    st.text() | st.lists(st.sampled_from(_PIECES)).map("".join) | damaged_pastes(),
    st.none() | st.builds(Board, st.integers(1, 6), st.integers(1, 6)),
)
def test_any_text_gives_a_verdict_or_an_input_error(text, size):
    try:
        verdict = check(text, size)
    except InputError as error:
        field = error.field
    else:
        field = "tour"
        assert verdict["valid"] == (not verdict["problems"])
        assert len(verdict["numbers"]) == verdict["rows"] * verdict["cols"]
        assert len(set(verdict["path"])) == len(verdict["path"])
    assert field in ("tour", "size")
