# A knight's tour, by recursive backtracking.
import sys

ROWS = 5
COLS = 5
START_ROW = 0
START_COL = 0
DR = [2, 1, -1, -2, -2, -1, 1, 2]
DC = [1, 2, 2, 1, -1, -2, -2, -1]

board = [[0] * COLS for _ in range(ROWS)]
steps = 0


def solve(row, col, number):  # call
    global steps
    if number == ROWS * COLS:
        return True  # tour
    for i in range(8):
        r, c = row + DR[i], col + DC[i]
        if not (0 <= r < ROWS and 0 <= c < COLS):
            continue  # off the board
        if board[r][c] != 0:
            continue  # visited
        board[r][c] = number + 1  # assign
        steps += 1
        if solve(r, c, number + 1):
            return True
        board[r][c] = 0  # undo
    return False  # return


sys.setrecursionlimit(ROWS * COLS + 100)
board[START_ROW][START_COL] = 1
if solve(START_ROW, START_COL, 1):
    for line in board:
        print(*(f"{number:2}" for number in line))
else:
    print("No tour")  # no tour
print(steps, "steps")
