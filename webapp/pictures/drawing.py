"""A scene as shapes, back to front, in the proportions of the page's canvas."""

from collections.abc import Iterator
from itertools import pairwise

from webapp.pictures.look import Colour, Look, Point, blend
from webapp.pictures.scene import Scene
from webapp.pictures.shapes import Box, Disc, Knight, Label, Line, Ring, Shape
from webapp.tour.puzzle.board import Board
from webapp.tour.puzzle.notation import file_name

DEAD_END_TINT = 0.14

_MARGIN = 0.035  # of the picture's longer side
_SMALLEST_TEXT = 5
_LABEL_STRIDES = (1, 2, 5, 10, 20, 50)
_PATH_SHADES = 256
_DASHES = 9
_LEAST_KNIGHT = 0.03  # of the picture's longer side, so that it can be found on a large board

# The least side of a square, in pixels, that has room for each detail.
_ROOM_FOR_CHEQUERS = 4
_ROOM_FOR_LINES = 5
_ROOM_FOR_NUMBERS = 22


class Drawing:
    """One board at one size. Its `backdrop` is the same for every scene, and `figures` go on top."""

    def __init__(self, board: Board, look: Look) -> None:
        self._board = board
        self._colours = colours = look.colours
        self._margin = margin = round(_MARGIN * look.pixels)
        self._side = side = (look.pixels - margin) / max(board.rows, board.cols)
        self._knight_side = max(side, _LEAST_KNIGHT * look.pixels)
        # Edges fall on whole pixels, so squares may differ by one.
        self._xs = [margin + round(col * side) for col in range(board.cols + 1)]
        self._ys = [round(row * side) for row in range(board.rows + 1)]
        self.width, self.height = self._xs[-1], self._ys[-1] + margin
        self._shades = [
            blend(colours["path-first"], colours["path-last"], shade / (_PATH_SHADES - 1))
            for shade in range(_PATH_SHADES)
        ]

    def backdrop(self) -> Iterator[Shape]:
        board, colours = self._board, self._colours
        yield Box(0, 0, colours["page"], self.width, self.height)
        yield Box(self._margin, 0, colours["square-light"], self.width - self._margin, self._ys[-1])
        if self._side >= _ROOM_FOR_CHEQUERS:
            for row in range(board.rows):
                for col in range(1 - row % 2, board.cols, 2):
                    yield self._box(board.square(row, col), colours["square-dark"])
        for square in sorted(board.blocked):
            yield self._box(square, colours["blocked"])
            if self._side >= _ROOM_FOR_LINES:
                yield from self._cross(self._centre(square), 0.2, 0.04, colours["on-blocked"])
        yield from self._ranks_and_files()

    def figures(self, scene: Scene) -> Iterator[Shape]:
        if scene.dead_end:
            yield self._box(scene.path[-1], self._ground_under_knight(scene))
        if self._side < _ROOM_FOR_LINES:
            for index, square in enumerate(scene.path):
                yield self._box(square, self._shade(index))
        else:
            yield from self._moves(scene)
            for square in sorted(scene.waiting.difference(scene.path)):
                yield Ring(*self._centre(square), self._colours["push"], 0.1 * self._side, self._width(0.03))
        has_numbers = scene.path and self._side >= _ROOM_FOR_NUMBERS
        if has_numbers:
            yield from self._numbers(scene)
        if scene.dead_end:
            yield from self._dead_end(scene.path[-1])
        if scene.path:
            yield from self._knight(scene.path[-1])
        if has_numbers:
            yield from self._badge(scene)

    def _ranks_and_files(self) -> Iterator[Shape]:
        board, muted, size = self._board, self._colours["muted"], 0.5 * self._margin
        if size < _SMALLEST_TEXT:
            return
        stride = next(stride for stride in _LABEL_STRIDES if stride * self._side >= 1.8 * size)
        for rank in range(stride, board.rows + 1, stride):
            _, y = self._centre(board.square(board.rows - rank, 0))
            yield Label(self._margin / 2, max(y, size / 2), muted, str(rank), size)
        for col in range(0, board.cols, stride):
            x = min(self._centre(col)[0], self.width - 0.6 * size)
            yield Label(x, self.height - 0.55 * self._margin, muted, file_name(col), size)

    def _moves(self, scene: Scene) -> Iterator[Shape]:
        width = self._width(0.07)
        for index, ((x, y), (next_x, next_y)) in enumerate(pairwise(map(self._centre, scene.path))):
            yield Line(x, y, self._shade(index + 1), next_x - x, next_y - y, width)
        if scene.closed:
            (x, y), (home_x, home_y) = self._centre(scene.path[-1]), self._centre(scene.path[0])
            right, down, accent = (home_x - x) / _DASHES, (home_y - y) / _DASHES, self._colours["accent"]
            for dash in range(_DASHES):
                yield Line(
                    x + right * (dash + 0.3), y + down * (dash + 0.3), accent, right * 0.4, down * 0.4, width
                )

    def _numbers(self, scene: Scene) -> Iterator[Shape]:
        """The knight stands on the last square, in place of a disc."""
        colours, radius, squares = self._colours, 0.27 * self._side, scene.path[:-1]
        for square in squares:
            yield Disc(*self._centre(square), self._square_colour(square), radius)
        if squares:
            yield Ring(*self._centre(squares[0]), colours["accent"], radius, self._width(0.04))
        for number, square in enumerate(squares, start=1):
            text = str(number)
            yield Label(*self._centre(square), colours["ink"], text, min(0.34, 0.8 / len(text)) * self._side)

    def _dead_end(self, square: int) -> Iterator[Shape]:
        x, y, colour, width, height = self._box(square, self._colours["backtrack"])
        thickness = round(self._width(0.04))
        yield Box(x, y, colour, width, thickness)
        yield Box(x, y + height - thickness, colour, width, thickness)
        yield Box(x, y, colour, thickness, height)
        yield Box(x + width - thickness, y, colour, thickness, height)
        if self._side >= _ROOM_FOR_LINES:
            yield from self._cross((x + 0.83 * width, y + 0.17 * height), 0.06, 0.04, colour)

    def _knight(self, square: int) -> Iterator[Shape]:
        side = self._knight_side
        yield Knight(*self._centre(square), self._colours["page"], 0.7 * side, 0.028 * side)
        yield Knight(*self._centre(square), self._colours["ink"], 0.7 * side, 0)

    def _badge(self, scene: Scene) -> Iterator[Shape]:
        """The knight's own number, in the corner of its square."""
        (x, y), text = self._centre(scene.path[-1]), str(len(scene.path))
        x, y = x - 0.31 * self._side, y - 0.31 * self._side
        yield Disc(x, y, self._colours["assign"], 0.18 * self._side)
        yield Label(x, y, self._colours["on-accent"], text, min(0.22, 0.42 / len(text)) * self._side)

    def _cross(self, middle: Point, reach: float, width: float, colour: Colour) -> Iterator[Shape]:
        (x, y), arm = middle, reach * self._side
        yield Line(x - arm, y - arm, colour, 2 * arm, 2 * arm, self._width(width))
        yield Line(x - arm, y + arm, colour, 2 * arm, -2 * arm, self._width(width))

    def _box(self, square: int, colour: Colour) -> Box:
        row, col = self._board.row_col(square)
        x, y = self._xs[col], self._ys[row]
        return Box(x, y, colour, self._xs[col + 1] - x, self._ys[row + 1] - y)

    def _centre(self, square: int) -> Point:
        row, col = self._board.row_col(square)
        return (self._xs[col] + self._xs[col + 1]) / 2, (self._ys[row] + self._ys[row + 1]) / 2

    def _width(self, share: float) -> float:
        return max(1, share * self._side)

    def _square_colour(self, square: int) -> Colour:
        return self._colours["square-dark" if self._board.colour(square) else "square-light"]

    def _ground_under_knight(self, scene: Scene) -> Colour:
        tint = DEAD_END_TINT if scene.dead_end else 0
        return blend(self._square_colour(scene.path[-1]), self._colours["backtrack"], tint)

    def _shade(self, index: int) -> Colour:
        return self._shades[index * (_PATH_SHADES - 1) // max(1, self._board.square_count - 1)]
