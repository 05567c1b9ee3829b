"""Tournaments as frozen values and pure functions. A pupil is only an id here."""
