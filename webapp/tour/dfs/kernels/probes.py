"""Knuth's 1975 estimate of the size of a search tree, from random walks down it."""

from webapp.tour.dfs.kernels.state import State, cell_numbered, count_moves, erase_above, extend
from webapp.tour.dfs.kernels.stepping import present_children
from webapp.tour.jit import helper, kernel, lowest_bit

TOO_MANY = 1e300  # where counting stops, short of overflow


@helper
def next_random(seed: int) -> int:
    """Park and Miller's generator. Passing the seed along keeps threads apart and results repeatable."""
    return seed * 48271 % 2147483647


@kernel
def probe(state: State, probes: int, seed: int) -> float:
    """The mean estimate of the steps below the present position.

    A walk that meets 3 children and then 2 stands for 3 positions at one depth and 6 at the next.
    """
    top, total = state.depth, 0.0
    for _ in range(probes):
        positions, moves = 1.0, present_children(state)
        while moves and positions < TOO_MANY:
            count = count_moves(moves)
            positions *= count
            total += positions / probes
            seed = next_random(seed)
            for _ in range(seed * count >> 31):
                moves &= moves - 1
            extend(state, cell_numbered(state, state.depth) + state.jumps[lowest_bit(moves)])
            moves = present_children(state)
        erase_above(state, top)
    return min(total, TOO_MANY)
