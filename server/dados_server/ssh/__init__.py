"""One Textual app for each SSH connection. This package knows nothing of the game.

Bytes come in through `wire`, `doorman`, `session`, `keyboard` and `driver`, in that order,
and reach a `hosted` app. `listener` puts them together.
"""
