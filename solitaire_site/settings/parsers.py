"""What each kind of setting may hold. Every parser raises ValueError, saying what it wants."""

import re
from collections.abc import Callable
from email.utils import parseaddr
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, urlsplit

import environ

_HOST = re.compile(r"[a-z0-9.-]+|\[[0-9a-f:.]+\]")
_LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR")


def boolean(text: str) -> bool:
    if text.lower() in ("1", "true", "yes", "on"):
        return True
    if text.lower() in ("0", "false", "no", "off"):
        return False
    raise ValueError("use true or false")


def positive_integer(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,12}", text) or not int(text):
        raise ValueError("use a whole number above 0, in digits only")
    return int(text)


def log_level(text: str) -> str:
    if text.upper() not in _LOG_LEVELS:
        raise ValueError(f"use one of {', '.join(_LOG_LEVELS)}")
    return text.upper()


def folder(text: str) -> Path:
    try:
        return Path(text).expanduser().resolve()
    except (OSError, RuntimeError) as error:
        raise ValueError(error) from None


def secret(shortest: int) -> Callable[[str], str]:
    def parse(text: str) -> str:
        if len(text) < shortest or len(set(text)) < 5:
            raise ValueError(f"use at least {shortest} random characters")
        return text

    return parse


def comma_list(text: str) -> list[str]:
    return [item.strip() for item in text.split(",") if item.strip()]


def hosts(text: str) -> list[str]:
    names = comma_list(text.lower())
    if not all(name == "*" or _HOST.fullmatch(name) for name in names):
        raise ValueError("use host names without a scheme or port, separated by commas")
    return names


def networks(text: str) -> list[IPv4Network | IPv6Network]:
    try:
        return [ip_network(item, strict=False) for item in comma_list(text)]
    except ValueError:
        raise ValueError("use addresses or networks, such as 127.0.0.1,10.0.0.0/8") from None


def _url(text: str, schemes: tuple[str, ...], example: str) -> SplitResult:
    try:
        url = urlsplit(text)
        if url.scheme in schemes and url.port != 0:
            return url
    except ValueError:
        pass
    raise ValueError(f"use a URL such as {example}")


def origin(text: str) -> str:
    """Written as a browser writes it in an Origin header."""
    example = "https://cards.example.org"
    url = _url(text.lower(), ("http", "https"), example)
    host = re.sub(r":[0-9]*$", "", url.netloc)
    if not _HOST.fullmatch(host) or url.path.strip("/") or url.query or url.fragment:
        raise ValueError(f"use a scheme and a host with no path, such as {example}")
    is_usual_port = url.port in (None, 443 if url.scheme == "https" else 80)
    return f"{url.scheme}://{host}" + ("" if is_usual_port else f":{url.port}")


def database(text: str) -> dict[str, Any]:
    example = "postgres://user:password@host:5432/name"
    url = _url(text, ("postgres", "postgresql", "sqlite"), example)
    config = dict(environ.Env.db_url_config(text)) if url.path.strip("/") else {}
    if config.get("NAME", "") in ("", ":memory:"):
        raise ValueError(f"name a database, as in {example}")
    return config


def redis(text: str) -> str:
    url = _url(text, ("redis", "rediss", "unix"), "redis://host:6379/0")
    if url.scheme != "unix" and not (url.hostname and re.fullmatch(r"/?[0-9]*", url.path)):
        raise ValueError("use a host and a database number, as in redis://host:6379/0")
    return text


def mail_server(text: str) -> dict[str, Any]:
    example = "smtp+tls://user:password@host:587"
    url = _url(text, ("smtp", "smtp+tls", "smtp+ssl", "filemail"), example)
    if not (url.path if url.scheme == "filemail" else url.hostname):
        raise ValueError(f"use a URL such as {example}")
    config = dict(environ.Env.email_url_config(text))
    usual_port = {"smtp+tls": 587, "smtp+ssl": 465}.get(url.scheme, 25)
    return config | {"EMAIL_PORT": url.port or usual_port}


def mail_address(text: str) -> str:
    if not re.fullmatch(r"[^@\s]+@[^@\s]+", parseaddr(text)[1]) or not text.isprintable():
        raise ValueError("use an address such as solitaire@example.org")
    return text
