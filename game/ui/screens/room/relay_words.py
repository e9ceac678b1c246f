"""What is said of relays, and the check of an address that a player has typed."""

import re
from collections.abc import Iterable, Sequence

from game.host.live.relays import MAX_URL, is_relay
from game.ui.services import Services
from game.ui.text.language import _, listed, ngettext

_THIS_DEVICE = r"localhost|127(\.\d{1,3}){3}|\[::1\]"


def host_of(url: str) -> str:
    """Of an address that `is_relay`."""
    return re.sub(r":\d+$", "", url.split("/")[2]).lower()


def hosts_of(urls: Iterable[str]) -> str:
    return listed(dict.fromkeys(map(host_of, urls)))


def is_elsewhere(url: str) -> bool:
    return re.fullmatch(_THIS_DEVICE, host_of(url)) is None


def notice(ui: Services, relays: Sequence[str]) -> str:
    """On the lobby from its first frame, which is drawn before anything connects."""
    if all(url in ui.host.default_relays() and is_elsewhere(url) for url in relays):
        return _("A public relay carries the game, and sees your IP address.")
    text = _("The relay at {hosts} carries the game, and sees your IP address.")
    return text.format(hosts=hosts_of(relays))


def fault_in(ui: Services, url: str) -> str:
    """Why it cannot be a relay, or nothing."""
    if len(url) > MAX_URL:
        return ngettext(
            "A relay's address has at most {count} character.",
            "A relay's address has at most {count} characters.",
            MAX_URL,
        ).format(count=MAX_URL)
    if not url.lower().startswith(("wss://", "ws://")):
        return _("A relay's address starts with wss://")
    if "@" in url:
        return _("A relay cannot have a name or password, because invitations name it.")
    if not is_relay(url):
        return _("A relay's address reads like wss://example.org:8084/mqtt")
    return _("A secure page can only reach a wss:// relay.") if is_blocked(ui, url) else ""


def is_blocked(ui: Services, url: str) -> bool:
    """By the browser, as mixed content."""
    is_secure = (ui.host.traits.link_base or "").startswith("https:")
    return is_secure and url.lower().startswith("ws:") and is_elsewhere(url)
