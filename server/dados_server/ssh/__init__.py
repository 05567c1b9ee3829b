"""The SSH server: logins, limits, bytes in and out, and the teacher's commands.

`listener` accepts each connection. Its bytes pass through `connection` to asyncssh (see
`protocol`), `authenticator` decides who is calling, and `channel_handler` then runs a terminal app
or one of the teacher's `commands`.
"""

import warnings

# asyncssh's use of outdated algorithms in its own library is nothing that a school can act on.
warnings.filterwarnings("ignore", category=UserWarning, module=r"asyncssh\.")
