"""What one player, socket or address may ask of the server. docs/limits.md explains each."""

from dataclasses import dataclass

MAX_LOG_ENTRIES = 20_000
MAX_MESSAGE_BYTES = 256 * 1024

CHALLENGE_PLAYERS = 50
CHALLENGE_DEALS = 365
CHALLENGE_IDLE_DAYS = 90


@dataclass(frozen=True)
class Limits:
    """Each is set by the environment variable SOLITAIRE_<NAME>."""

    player_sockets: int = 20
    address_sockets: int = 2_000
    player_messages_per_second: int = 100
    address_messages_per_second: int = 3_000
    player_games_per_day: int = 25_000
    address_games_per_day: int = 100_000
    player_challenges_per_day: int = 50
    address_challenges_per_day: int = 2_000
    unanswered_messages: int = 512
    request_bytes: int = 1024 * 1024
    upload_bytes: int = 8 * 1024 * 1024
