"""An oracle that tries every path. It shares no code with the product, and is too plain to be wrong."""

from collections.abc import Collection, Iterator, Sequence


def is_move(cols: int, source: int, target: int) -> bool:
    (row, col), (to_row, to_col) = divmod(source, cols), divmod(target, cols)
    return sorted([abs(row - to_row), abs(col - to_col)]) == [1, 2]


def all_tours(
    rows: int, cols: int, blocked: Collection[int], root: Sequence[int], closed: bool
) -> Iterator[tuple[int, ...]]:
    """Every directed tour that begins with `root`. Squares are `row * cols + col`."""
    squares = [square for square in range(rows * cols) if square not in blocked]
    moves = {source: [target for target in squares if is_move(cols, source, target)] for source in squares}

    def continuations(path: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
        if len(path) == len(squares) and (not closed or path[0] in moves[path[-1]]):
            yield path
        for square in moves[path[-1]]:
            if square not in path:
                yield from continuations((*path, square))

    return continuations(tuple(root))
