"""The puzzle and its search. Nothing here knows of the web."""
