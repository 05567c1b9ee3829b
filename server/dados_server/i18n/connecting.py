"""How to reach the server, as people are told it."""


def ssh_command(address: str, port: int, user: str = "") -> str:
    """What a person types to connect."""
    option = "" if port == 22 else f"-p {port} "
    return f"ssh {option}{user}@{address}" if user else f"ssh {option}{address}"
