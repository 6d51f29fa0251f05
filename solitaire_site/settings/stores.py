"""The database, cache and channel layer: for one machine, or for many."""

from typing import Any

DATABASE_WAIT_SECONDS = 5


def tuned_database(config: dict[str, Any]) -> dict[str, Any]:
    options: dict[str, Any]
    if "sqlite" in config["ENGINE"]:
        options = {
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            "transaction_mode": "IMMEDIATE",
            "timeout": DATABASE_WAIT_SECONDS,
        }
    else:
        options = {
            "connect_timeout": DATABASE_WAIT_SECONDS,
            "tcp_user_timeout": 3000 * DATABASE_WAIT_SECONDS,
            "options": f"-c lock_timeout={DATABASE_WAIT_SECONDS}s",
            "pool": {
                "min_size": 2,
                "max_size": 16,
                "timeout": DATABASE_WAIT_SECONDS,
                # Left alone, the pool's retries back off for minutes after an outage.
                "reconnect_timeout": DATABASE_WAIT_SECONDS,
            },
        }
    return config | {
        # PostgreSQL's go back to its pool. Opening SQLite reads its whole schema.
        "CONN_MAX_AGE": 0 if "pool" in options else None,
        "CONN_HEALTH_CHECKS": True,
        "OPTIONS": options | config.get("OPTIONS", {}),
    }


def cache(redis_url: str | None, prefix: str) -> dict[str, Any]:
    if redis_url is None:
        return {
            "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
            "OPTIONS": {"MAX_ENTRIES": 10_000},
        }
    return {
        "BACKEND": "solitaire_site.cache.ForgivingRedisCache",
        "LOCATION": redis_url,
        "KEY_PREFIX": prefix,
        "OPTIONS": {"socket_connect_timeout": 1, "socket_timeout": 1},
    }


def channel_layers(redis_url: str | None, prefix: str) -> dict[str, Any]:
    """One process needs no layer: it hands pushes straight to its own sockets."""
    if redis_url is None:
        return {}
    # The layer blocks on Redis for 5 s at a time, so a shorter timeout drops idle connections.
    host = {"address": redis_url, "socket_timeout": 15, "socket_connect_timeout": 2}
    # Each sender expires the group's members by its own clock, which may be minutes ahead.
    config = {"hosts": [host], "prefix": prefix, "capacity": 2000, "group_expiry": 600}
    return {"default": {"BACKEND": "channels_redis.core.RedisChannelLayer", "CONFIG": config}}
