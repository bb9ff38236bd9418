"""An oracle that tries every path. It shares no code with the product, and is too plain to be wrong."""

import random
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise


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


def is_tour(rows: int, cols: int, blocked: Collection[int], path: Sequence[int], closed: bool) -> bool:
    visits_each_once = sorted([*path, *blocked]) == list(range(rows * cols))
    return visits_each_once and all(
        is_move(cols, *move) for move in pairwise([*path, path[0]] if closed else path)
    )


def random_puzzle(seed: int) -> tuple[int, int, frozenset[int], tuple[int, ...], bool]:
    """Arguments for `all_tours`. The free squares come from a random path, so that many have a tour."""
    chance = random.Random(seed)
    rows, cols = chance.randint(3, 6), chance.randint(3, 6)
    everything = set(range(rows * cols))

    def wander(squares: set[int], length: int) -> tuple[int, ...]:
        path = [chance.choice(sorted(squares))]
        while len(path) < length:
            onward = [square for square in sorted(squares - set(path)) if is_move(cols, path[-1], square)]
            if not onward:
                break
            path.append(chance.choice(onward))
        return tuple(path)

    free = set(wander(everything, chance.randint(1, 18)))
    free |= set(chance.sample(sorted(everything), chance.choice([0, 0, 0, 2])))
    root = wander(free, chance.choice([1, 1, 1, 2, 3, 5, 18]))
    return rows, cols, frozenset(everything - free), root, chance.random() < 0.3
