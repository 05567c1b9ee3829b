from tests.ssh.conftest import folder, lab, neighbour, ready_folder  # noqa: F401
