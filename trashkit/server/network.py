"""This computer's addresses, with the one that pupils' devices are likeliest to reach first."""

import socket
import subprocess
import sys
from ipaddress import ip_address
from typing import TypedDict

import psutil

_VIRTUAL_NAMES = (
    "docker", "br-", "bridge", "veth", "virbr", "vbox", "virtualbox", "vmnet", "vmware",
    "utun", "tun", "tailscale", "zerotier", "wg",
)  # fmt: skip
# Windows may call any adapter "Ethernet 2", but its hardware address tells who made it. These are
# the host's side of VMware, VirtualBox and Parallels; a guest's own adapter has another.
_VIRTUAL_HARDWARE = ("00:50:56:c0", "0a:00:27", "00:1c:42:00:00")


def network_addresses() -> list[str]:
    states, found = psutil.net_if_stats(), []
    for name, addresses in psutil.net_if_addrs().items():
        is_virtual = name.lower().startswith(_VIRTUAL_NAMES) or any(
            a.address.lower().replace("-", ":").startswith(_VIRTUAL_HARDWARE)
            for a in addresses
            if a.family == psutil.AF_LINK
        )
        if name in states and states[name].isup:
            found += [
                (is_virtual, ip_address(a.address)) for a in addresses if a.family == socket.AF_INET
            ]
    found.sort(key=lambda entry: (entry[1].is_link_local, entry[0]))
    return [str(address) for _, address in found if not address.is_loopback]


def local_name() -> str | None:
    """This computer's .local name, if that leads to it. Asking may take some seconds."""
    try:
        # A Mac may take its host name from the router, and answer to another.
        own = (
            subprocess.check_output(["/usr/sbin/scutil", "--get", "LocalHostName"], text=True)
            if sys.platform == "darwin"
            else socket.gethostname()
        )
        name = f"{own.strip().partition('.')[0].lower()}.local"
        answers = socket.gethostbyname_ex(name)[2]
    except (OSError, UnicodeError, subprocess.CalledProcessError):
        return None
    return name if name.isascii() and set(answers) & set(network_addresses()) else None


def as_typed(address: str) -> str:
    """A browser supplies plain http by itself."""
    return address.partition("#")[0].removeprefix("http://").rstrip("/")


class WayIn(TypedDict):
    """A class's `address` and `code` as they are typed, and the `link` for its QR code."""

    address: str
    code: str
    link: str


def way_in(address: str, code: str, invitation: str) -> WayIn:
    link = f"{address}#{invitation}"
    return WayIn(address=as_typed(address), code=f"{code[:3]} {code[3:]}", link=link)
