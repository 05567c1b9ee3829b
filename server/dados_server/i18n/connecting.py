"""How to reach the server, as people are told it."""

PROJECTOR_PATH = "/projetor"
FILES_PATH = "/ficheiros"


def ssh_command(address: str, port: int, user: str = "") -> str:
    """What a person types to connect."""
    option = "" if port == 22 else f"-p {port} "
    return f"ssh {option}{user}@{address}" if user else f"ssh {option}{address}"


def web_address(host: str, port: int, *, secure: bool) -> str:
    """What a person types into a browser."""
    scheme, usual_port = ("https", 443) if secure else ("http", 80)
    name = f"[{host}]" if ":" in host else host
    return f"{scheme}://{name}" if port == usual_port else f"{scheme}://{name}:{port}"
