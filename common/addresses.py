"""The address to print, project or send, which other computers must be able to reach."""

from ipaddress import IPv4Address

import ifaddr
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port, validate_host

# Adapters that lead to containers, virtual machines or a VPN rather than to the classroom.
VIRTUAL = (
    *("docker", "br-", "bridge", "veth", "virbr", "vbox", "virtual", "vmnet", "vmware"),
    *("tun", "tap-", "vpn", "wireguard", "tailscale", "zerotier", "anyconnect", "bluetooth"),
)


def public_address(request: HttpRequest) -> str:
    """With no slash at the end. A teacher's own browser often says `localhost`."""
    if settings.PUBLIC_URL:
        return settings.PUBLIC_URL
    host, port = split_domain_port(request.get_host())
    if host in settings.LOOPBACK_HOSTS:
        allowed = (found for found in lan_hosts() if validate_host(found, settings.ALLOWED_HOSTS))
        host = next(allowed, host)
    return f"{request.scheme}://{host}{port and f':{port}'}"


def is_this_computer_only(address: str) -> bool:
    return split_domain_port(address.partition("://")[2])[0] in settings.LOOPBACK_HOSTS


def lan_hosts() -> list[str]:
    """This computer's IPv4 addresses, the likeliest first."""
    found = [
        (any(mark in adapter.nice_name.lower() for mark in VIRTUAL), IPv4Address(entry.ip))
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
        if isinstance(entry.ip, str)
    ]
    found.sort(key=lambda pair: (pair[0], not pair[1].is_private))
    return [str(ip) for _, ip in found if not (ip.is_loopback or ip.is_link_local)]
