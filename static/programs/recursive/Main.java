// A knight's tour, by recursive backtracking.
public class Main {
  static final int ROWS = 5;
  static final int COLS = 5;
  static final int START_ROW = 0;
  static final int START_COL = 0;
  static final int[] DR = {2, 1, -1, -2, -2, -1, 1, 2};
  static final int[] DC = {1, 2, 2, 1, -1, -2, -2, -1};

  static int[][] board = new int[ROWS][COLS];
  static long steps = 0;

  static boolean solve(int row, int col, int number) { // call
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

  public static void main(String[] args) {
    board[START_ROW][START_COL] = 1;
    if (solve(START_ROW, START_COL, 1)) {
      for (int[] line : board) {
        for (int n : line) System.out.printf("%2d ", n);
        System.out.println();
      }
    } else {
      System.out.println("No tour"); // no tour
    }
    System.out.println(steps + " steps");
  }
}
