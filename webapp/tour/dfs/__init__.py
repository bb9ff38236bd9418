"""The depth-first search that the page shows."""
