from socket import AF_INET
from types import SimpleNamespace as Fake

import psutil
import pytest

from trashkit.server.network import network_addresses, way_in
from trashkit.widgets.classroom import shown


@pytest.mark.parametrize(
    ("name", "hardware"),
    [
        ("VMware Network Adapter VMnet8", "02-00-00-00-00-01"),
        ("VirtualBox Host-Only Network", "02-00-00-00-00-01"),
        ("vEthernet (WSL)", "00-15-5D-01-02-03"),
        ("Ethernet 2", "0A-00-27-00-00-0C"),
        ("Ethernet 3", "00-50-56-C0-00-08"),
        ("docker0", "02:42:00:00:00:01"),
    ],
)
def test_a_virtual_adapter_comes_after_the_real_one(monkeypatch, name, hardware):
    adapters = {
        "Loopback": ("", "127.0.0.1"),
        "Unplugged": ("02-00-00-00-00-02", "192.0.2.1"),
        name: (hardware, "192.0.2.2"),
        "Ethernet": ("00-50-56-9A-00-01", "192.0.2.3"),
    }
    addresses = {
        adapter: [Fake(family=psutil.AF_LINK, address=link), Fake(family=AF_INET, address=ip)]
        for adapter, (link, ip) in adapters.items()
    }
    states = {adapter: Fake(isup=adapter != "Unplugged") for adapter in adapters}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    assert network_addresses() == ["192.0.2.3", "192.0.2.2"]


def test_the_projector_and_the_paper_keep_https_in_the_address_to_type():
    access = {"code": "123456", "invitation": "secret"}
    projected, _ = shown.way_in(access, ["/user/a/trashkit/join/"], "https://hub.example.org")
    assert projected["address"] == "https://hub.example.org/user/a/trashkit/join"
    assert way_in("http://10.0.0.2:8700/", **access) == {
        "address": "10.0.0.2:8700",
        "code": "123 456",
        "link": "http://10.0.0.2:8700/#secret",
    }
