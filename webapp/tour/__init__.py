"""The puzzle and its search. Nothing here knows of the web.

Each folder imports only from those below it: debugging, checking, answers, skipping, solver, frontier,
dfs, puzzle. The files beside them are what they all share: errors, time budgets and the compiler.
"""
