// A knight's tour, by recursive backtracking.
#include <cstdio>

const int ROWS = 5;
const int COLS = 5;
const int START_ROW = 0;
const int START_COL = 0;
const int DR[] = {2, 1, -1, -2, -2, -1, 1, 2};
const int DC[] = {1, 2, 2, 1, -1, -2, -2, -1};

int board[ROWS][COLS];
long long steps = 0;

bool solve(int row, int col, int number) { // call
  if (number == ROWS * COLS) return true; // tour
  for (int i = 0; i < 8; i++) {
    int r = row + DR[i], c = col + DC[i];
    if (r < 0 || r >= ROWS || c < 0 || c >= COLS) {
      continue; // off the board
    }
    if (board[r][c] != 0) continue; // visited
    board[r][c] = number + 1; // assign
    steps++;
    if (solve(r, c, number + 1)) return true;
    board[r][c] = 0; // undo
  }
  return false; // return
}

int main() {
  board[START_ROW][START_COL] = 1;
  if (solve(START_ROW, START_COL, 1)) {
    for (const auto& line : board) {
      for (int n : line) std::printf("%2d ", n);
      std::printf("\n");
    }
  } else {
    std::printf("No tour\n"); // no tour
  }
  std::printf("%lld steps\n", steps);
}
