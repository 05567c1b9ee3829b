"""The files that a teacher takes away: reports, sheets to print, and a pupil's stored data.

`documents` has one function for each. The server runs them through `workers`.
"""
