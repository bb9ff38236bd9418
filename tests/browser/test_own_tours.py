"""Check and Play."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

PASTES = Path(__file__).parent.parent / "data" / "pastes"
SMALL_TOUR = ["a3", "c2", "a1", "b3", "d2", "b1", "c3", "a2", "c1", "d3", "b2", "d1"]


def paste(tab, name):
    tab.find("#paste").fill((PASTES / name).read_text(encoding="utf-8"))


def test_a_pasted_tour_is_drawn_with_its_verdict(visit_on_each):
    tab = visit_on_each("?view=check")
    tab.is_accessible()
    paste(tab, "valid-zero-based-padded.txt")
    tab.says("#verdict", "A valid open tour of the 5×5 board")
    tab.says("#verdict", "counted from 0")
    assert (len(tab.path()), tab.marks("move 0")) == (25, ["a5"])

    paste(tab, "illegal-16-to-17.txt")
    tab.says("#verdict", "16 to 17, from e2 to d2, is not a knight’s move")
    assert tab.marks(", wrong") == ["d2"]
    tab.is_accessible()

    paste(tab, "repeated-7-missing-9.txt")
    tab.says("#verdict", "9 is missing")
    assert (tab.marks(", wrong"), tab.marks("also wrong")) == (["b2", "e3"], ["a4", "d1"])


def test_a_file_is_chosen_or_dropped(visit):
    tab = visit("?view=check")
    tab.page.locator("#file").set_input_files(PASTES / "valid-spreadsheet.csv")
    tab.says("#verdict", "A valid open tour of the 5×5 board")
    carried = tab.page.evaluate_handle(
        """(text) => {
          const carried = new DataTransfer();
          carried.items.add(new File([text], "tour.txt"));
          return carried;
        }""",
        " ".join(SMALL_TOUR),
    )
    tab.find("#check").dispatch_event("drop", {"dataTransfer": carried})
    tab.says("#verdict", "A valid open tour of the 3×4 board")


def test_check_asks_for_the_size_and_never_loses_the_text(visit):
    tab = visit("?view=check")
    tab.find("#paste").fill("a1 b3 c5")
    tab.says("#verdict", "Give the size")
    tab.find("#paste-size").fill("6")
    tab.says("#verdict", "visits 3 of the 36 squares")
    tab.page.locator("#file").set_input_files(
        {"name": "big", "mimeType": "text/plain", "buffer": b"1 " * 2**21}
    )
    tab.says("#verdict", "over 2 MB")
    tab.press("[data-menu=menu]")
    tab.find("#language").select_option("id")
    tab.says("#verdict", "3 dari 36")
    expect(tab.find("#paste")).to_have_value("a1 b3 c5")


def test_pasted_markup_stays_text(visit):
    tab = visit("?view=check")
    tab.find("#paste").fill("a1 b3 <img/src=x> c5 d3")
    tab.says("#verdict", "img")
    assert not tab.page.locator("#verdict img").count()


def test_an_unfinished_tour_is_handed_to_the_solver_and_to_play(visit_on_each):
    tab = visit_on_each("?view=check")
    paste(tab, "partial-12-moves.txt")
    tab.says("#verdict", "unfinished")
    begun = tab.path()
    tab.choose("Finish it now")
    tab.says("#verdict", "It can be finished")
    assert (tab.path()[:12], len(set(tab.path()))) == (begun, 25)
    tab.choose("Check")
    tab.choose("Go on in Play")
    tab.says(".visited", "12 / 25")
    assert tab.path() == begun


def test_a_path_at_a_dead_end_says_so_and_its_proof_is_marked(visit):
    tab = visit("?view=check&size=5&paste=a5 c4 e5 d3 c5 b3 d4 c2 a1")
    tab.says("#verdict .narration", "dead end")
    assert (tab.marks("dead end"), tab.marks("in reach, but visited")) == (["a1"], ["b3", "c2"])
    tab.choose("Finish it now")
    tab.says("#verdict", "It cannot be finished")
    cited = set(re.findall(r"\b[a-e][1-5]\b", tab.find("#verdict .narration").inner_text()))
    assert set(tab.marks("fatal move")) < cited
    assert tab.marks("shows the reason")


def test_a_game_is_played_undone_and_won_by_hints(visit_on_each):
    tab = visit_on_each("?view=play&size=3x4")
    tab.says(".visited", "1 / 12")
    assert tab.marks("legal move") == ["b1", "c2"]
    tab.pick("c2")
    tab.pick("d1")
    tab.says(".narration", "c2 to d1 is not a knight’s move")
    tab.pick("a1")
    tab.has_link(view="play", size="3x4", opening="c2,a1")
    tab.choose("Undo")
    assert tab.path() == ["a3", "c2"]
    tab.choose("Redo")
    tab.find("#counts").check()
    assert tab.marks("legal move 2") == tab.marks("legal move") == ["b3"]
    tab.is_accessible()
    for _ in range(9):
        tab.choose("Hint")
        tab.says(".narration", "Try ")
        tab.pick(*tab.marks("hint"))
    tab.says(".narration", "You did it")


def test_a_lost_game_shows_its_fatal_move_and_goes_back_to_before_it(visit_on_each):
    tab = visit_on_each("?view=play&start=d5&opening=b6,d7,f8,h7")
    tab.says(".visited", "5 / 64")
    tab.choose("Can I still finish?")
    tab.says(".narration", "Move 3, b6 to d7, is the fatal move")
    assert tab.marks("fatal move") == ["d7"]
    tab.is_accessible()
    tab.choose("Go back to move 2")
    tab.choose("Can I still finish?")
    tab.says(".narration", "Yes")
    tab.choose("Let the search finish")
    tab.has_link(start="d5", opening="b6")
    tab.plays_past(0)


def test_a_game_is_played_by_keyboard_into_a_dead_end(visit):
    tab = visit("?view=play&size=3x4&start=d2&opening=b1,c3,a2,c1,b3,a1,c2")
    tab.says(".visited", "8 / 12")
    for key in ("b", "ArrowUp", "ArrowLeft", "ArrowLeft", "Enter"):
        tab.page.keyboard.press(key)
    tab.until(lambda: tab.marks("fatal move"))
    tab.says(".narration", "Dead end at a3.")
    tab.page.keyboard.press("z")
    tab.says(".visited", "8 / 12")


@pytest.mark.chromium_only
def test_a_huge_board_is_played_zoomed_in_with_the_knights_moves_in_sight(visit):
    tab = visit("?view=play&size=256&start=a100", phone=True)
    tab.says("#play .narration", "Visit every square once")
    for number in range(2, 9):
        dot = tab.look("findColour", "go")
        assert dot["area"] > 75  # a dot that a finger can find, on a square of 35 pixels or more
        tab.touch_board({"x": dot["x"], "y": dot["y"] + 4})
        tab.says("#play .visited", f"{number} / 65,536")
        tab.page.wait_for_timeout(220)  # the knight lands
