"""Compiled code. It checks no bounds, so only validated values may reach it.

Start with search.py, which is the depth-first search itself.
"""
