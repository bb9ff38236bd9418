// A knight's tour, by recursive backtracking.
const ROWS = 5;
const COLS = 5;
const START_ROW = 0;
const START_COL = 0;
const DR = [2, 1, -1, -2, -2, -1, 1, 2];
const DC = [1, 2, 2, 1, -1, -2, -2, -1];

const board = Array.from({ length: ROWS }, () => Array(COLS).fill(0));
let steps = 0;

function solve(row, col, number) { // call
  if (number === ROWS * COLS) return true; // tour
  for (let i = 0; i < 8; i++) {
    const r = row + DR[i];
    const c = col + DC[i];
    if (r < 0 || r >= ROWS || c < 0 || c >= COLS) {
      continue; // off the board
    }
    if (board[r][c] !== 0) continue; // visited
    board[r][c] = number + 1; // assign
    steps++;
    if (solve(r, c, number + 1)) return true;
    board[r][c] = 0; // undo
  }
  return false; // return
}

board[START_ROW][START_COL] = 1;
if (solve(START_ROW, START_COL, 1)) {
  for (const line of board) {
    console.log(line.map((n) => String(n).padStart(2)).join(" "));
  }
} else {
  console.log("No tour"); // no tour
}
console.log(`${steps} steps`);
