/* The plain search in C, on a board of up to 8×8, counting steps and nothing else.
 *
 *   yardstick SIDE ROW COL MAX_STEPS    prints the steps taken and the CPU seconds
 *
 * A frame holds a position's unvisited squares as 64 bits, so a backtrack has nothing to erase.
 * Only frames with a child still waiting stay on the stack, so it has nothing to skip either. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

typedef uint64_t Squares;
typedef struct {
    Squares unvisited, waiting;
    int square;
} Frame;

/* The `worklist` order tries the moves to the next rows before those two rows away, and each
 * kind in reading order. So the first of a set is its lowest near bit, or else its lowest bit. */
static Squares moves[64], near_moves[64];

static void list_moves(int side) {
    for (int from = 0; from < side * side; from++)
        for (int to = 0; to < side * side; to++) {
            int rows = abs(from / side - to / side), cols = abs(from % side - to % side);
            moves[from] |= (Squares)(rows * cols == 2) << to;
            near_moves[from] |= (Squares)(rows == 1 && cols == 2) << to;
        }
}

static long long search(int side, int square, long long max_steps) {
    Frame stack[65];
    int height = 0;
    long long steps = 0;
    Squares unvisited = (~(Squares)0 >> (64 - side * side)) ^ (Squares)1 << square;
    while (unvisited && steps < max_steps) {
        Squares waiting = unvisited & moves[square];
        if (!waiting) {
            if (!height) break;
            Frame *parent = &stack[--height];
            unvisited = parent->unvisited, waiting = parent->waiting, square = parent->square;
        }
        Squares near = waiting & near_moves[square], first = near ? near : waiting;
        Squares child = first & -first;
        stack[height] = (Frame){unvisited, waiting ^ child, square};
        height += waiting != child;
        unvisited ^= child;
        square = __builtin_ctzll(first);
        steps++;
    }
    return steps;
}

int main(int count, char **arguments) {
    int side = count == 5 ? atoi(arguments[1]) : 0;
    if (side < 1 || side > 8) {
        fprintf(stderr, "usage: yardstick SIDE ROW COL MAX_STEPS, with a SIDE of 1 to 8\n");
        return 2;
    }
    list_moves(side);
    clock_t began = clock();
    long long steps = search(side, atoi(arguments[2]) * side + atoi(arguments[3]), atoll(arguments[4]));
    printf("%lld %f\n", steps, (double)(clock() - began) / CLOCKS_PER_SEC);
    return 0;
}
