import socket

from solitaire_site.cache import ForgivingRedisCache


def test_rate_limits_go_on_counting_while_redis_is_away():
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        cache = ForgivingRedisCache(f"redis://127.0.0.1:{unheard.getsockname()[1]}", {})

        cache.set("attempts", 1, 60)

        assert (cache.incr("attempts"), cache.get("attempts")) == (2, 2)
