import pytest

from common.addresses import public_address


@pytest.mark.parametrize(
    ("host", "allowed", "public", "expected"),
    [
        ("localhost:8000", ["*"], "", "http://192.168.1.9:8000"),
        ("localhost:8000", ["localhost"], "", "http://localhost:8000"),
        ("rigroom.example", ["*"], "", "http://rigroom.example"),
        ("localhost:8000", ["*"], "https://rigroom.example", "https://rigroom.example"),
    ],
)
def test_the_address_to_hand_out(rf, settings, monkeypatch, host, allowed, public, expected):
    monkeypatch.setattr("common.addresses.lan_hosts", lambda: ["192.168.1.9"])
    settings.ALLOWED_HOSTS, settings.PUBLIC_URL = allowed, public
    assert public_address(rf.get("/", headers={"host": host})) == expected
