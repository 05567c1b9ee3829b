"""The addresses that may connect when the settings name no networks.

They are listed here because `is_global` differs between versions of Python, and is false for
Teredo, 6to4 and NAT64 addresses, which carry clients from the internet.
"""

from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

_PRIVATE = ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "100.64.0.0/10", "fc00::/7")
_THIS_MACHINE_OR_LINK = ("127.0.0.0/8", "169.254.0.0/16", "::1/128", "fe80::/10")
# The internet does not route these either, and some labs and virtual machines use them.
_RESERVED = (
    *("192.0.2.0/24", "198.51.100.0/24", "203.0.113.0/24", "198.18.0.0/15", "240.0.0.0/4"),
    *("2001:db8::/32", "3fff::/20"),
)
_NETWORKS = [ip_network(each) for each in (*_PRIVATE, *_THIS_MACHINE_OR_LINK, *_RESERVED)]
_ISATAP_MARKS = (b"\x00\x00\x5e\xfe", b"\x02\x00\x5e\xfe")  # RFC 5214, section 6.1.


def is_local(address: IPv4Address | IPv6Address) -> bool:
    if not any(address in network for network in _NETWORKS):
        return False
    # An ISATAP tunnel can have a local prefix. The address ends with the client's real one.
    if address.packed[8:12] in _ISATAP_MARKS:
        return is_local(ip_address(address.packed[12:]))
    return True
