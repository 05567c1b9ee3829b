"""Runs many Textual apps in one process, each on a stream of bytes. It knows nothing of the game.

Bytes become keys in `keyboard`, wait their turn in `input_queue`, and reach a `hosted` app.
Its frames pass through the filter of a `look` and leave by the `driver`.
"""
