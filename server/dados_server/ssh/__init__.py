"""One Textual app for each SSH connection. This package knows nothing of the game.

Bytes come in through `wire`, `doorman`, `session`, `keyboard` and `driver`, in that order,
and reach a `hosted` app. `listener` puts them together.
"""

import warnings

# asyncssh's use of outdated algorithms in its own library is nothing that a school can act on.
warnings.filterwarnings("ignore", category=UserWarning, module=r"asyncssh\.")
