"""What makes a fork its own. The build checks these. See docs/hosts/hosting.md."""

NAME = "Plumbfall"
# Saves are filed under it, so two games on one host need two. Changing it later strands them.
STORAGE_PREFIX = "plumbfall"
DEFAULT_MODE = "marathon"  # what Play starts, once a newcomer has had the first game
COLOURS = {
    "background": "#120e1c",
    "panel": "#1b1629",
    "raised": "#29223c",
    "well": "#0b0912",
    "line": "#362e4b",
    "text": "#f7f2e8",
    "dim": "#cbc3d8",
    "accent": "#f6be54",
}
# Brokers whose terms allow any application. docs/hosts/relays.md has the terms.
RELAYS = (
    "wss://test.mosquitto.org:8081/mqtt",
    "wss://mqtt-broker-tokio.redboltz.net:20443/mqtt",
)
