"""One rule for names, on every path."""

import io
import unicodedata

import pytest
from django.core.exceptions import ValidationError
from django.core.management import CommandError, call_command
from django.db import IntegrityError
from django.test import Client

from game.players.names import clean_name, look_alike, skeleton
from solitaire_site.accounts.models import User
from tests.accounts.people import PASSWORD, account, me, sign_in, sign_up

USERS = "/admin/accounts/user/"
_LATIN = str.maketrans("аѕсоре0", "ascopeO")
_POWERS = {"is_staff": True, "is_superuser": True}
DECOMPOSED = unicodedata.normalize("NFD", "Zoë Nguyễn")


@pytest.mark.parametrize(
    "name",
    [
        *("सीता", "लक्ष्मी", "முருகன்", "রবীন্দ্রনাথ", "สมศักดิ์", "မြင့်", "ពិសិដ្ឋ", "김민준", "佐々木"),
        *("مُحَمَّد", "שָׂרָה", "علی\u200cرضا", "ශ්\u200dරී", "Ọlọ́run", "Kaʻiulani", "D’Arcy", "_x."),
        *(
            "ジョン・スミス",
            "Mum & Dad",
            "约翰·史密斯",
            "ジャン゠ポール",
            "ג׳ורג׳",
            "Al Lee, Jr.",
            "Jo (Leeds)",
        ),
    ],
)
def test_real_names_are_kept_as_they_are(name):
    assert clean_name(name) == unicodedata.normalize("NFC", name)


@pytest.mark.parametrize(
    ("typed", "stored"),
    [(DECOMPOSED, "Zoë Nguyễn"), (" Ann\xa0 Lee\u3000", "Ann Lee"), ("Ａｄａ", "Ada")],
)
def test_a_name_is_stored_in_one_form(typed, stored):
    assert clean_name(typed) == stored


@pytest.mark.parametrize(
    "name",
    ["\u3164", "\uffa0", "\u115f\u1160", "a\u200bda", "a\u200dda", "ada\ufe0f", "\U00013441"],
    ids=ascii,
)
def test_invisible_characters_are_refused_as_such(name):
    with pytest.raises(ValidationError, match="invisible character"):
        clean_name(name)


@pytest.mark.parametrize(
    "name",
    [
        *("", " ", "\u2800", "-ada", "\u0301a", "a \u0301", "ada＠example.org", "🂡", "\ud800"),
        *("é\u0301", "x\u0300\u0301\u0302\u0303\u0304", "ﷺ" * 3, "a" * 10_000),
    ],
    ids=lambda name: ascii(name[:9]),
)
def test_what_is_no_name_is_refused_with_the_rule(name):
    with pytest.raises(ValidationError, match="A name has up to 40"):
        clean_name(name)


@pytest.mark.parametrize(
    ("text", "other"),
    [("paypal", "pаypаl"), ("scope", "ѕсоре"), ("ǉeto", "ljeto"), ("m", "rn"), ("I1O", "ll0")],
)
def test_confusable_texts_have_one_skeleton(text, other):
    assert skeleton(text) == skeleton(other) == other.translate(_LATIN)


@pytest.mark.parametrize(
    ("name", "other"),
    [
        ("ADMIN", "аdmin"),
        ("PayPal", "paypaI"),
        ("Bob", "ВОВ"),
        ("Bob", "B0b"),
        ("エリカ", "工リ力"),
    ],
)
def test_look_alikes_meet_in_any_case_and_script(name, other):
    assert look_alike(name, other)


@pytest.mark.parametrize(
    ("name", "other"), [("Rene", "René"), ("Kai", "Kal"), ("सीता", "सिता"), ("Anna", "Анна")]
)
def test_different_names_do_not(name, other):
    assert not look_alike(name, other)


def by_signing_up(name):
    return sign_up(Client(), name).text


def _staff():
    client = Client()
    client.force_login(User.objects.get_or_create(username="staff", **_POWERS)[0])
    return client


def by_the_admin(name):
    fields = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
    return _staff().post(f"{USERS}add/", fields).text


def rename(user, name, **fields):
    joined = {"date_joined_0": "2026-01-01", "date_joined_1": "12:00", "is_active": "on"}
    return _staff().post(f"{USERS}{user.pk}/change/", {"username": name, **joined, **fields}).text


def by_renaming(name):
    return rename(User.objects.create_user("before"), name)


def by_createsuperuser(name):
    try:
        call_command("createsuperuser", interactive=False, username=name, email="", verbosity=0)
    except CommandError as error:
        return str(error)
    return ""


PATHS = [by_signing_up, by_the_admin, by_renaming, by_createsuperuser]


@pytest.mark.parametrize("give", PATHS)
@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("ÉLODIE", "That name is taken"),
        ("e\u0301lodie", "That name is taken"),
        ("Élоdie", "looks too much like"),
        ("\u3164", "invisible character"),
        ("e@example.org", "cannot be an email address"),
    ],
    ids=ascii,
)
def test_every_path_refuses_the_same_names(give, name, cause):
    User.objects.create_user("Élodie")

    assert cause in give(name)
    assert User.objects.exclude(username__in=["staff", "before"]).count() == 1


@pytest.mark.parametrize("give", PATHS)
def test_every_path_stores_the_same_name(give):
    give(f"सीता  {DECOMPOSED}")

    assert User.objects.exclude(username="staff").get().username == "सीता Zoë Nguyễn"
    assert "That name is taken" in by_signing_up("सीता ZOË NGUYỄN")


@pytest.mark.parametrize("typed", ["ÉLO O’NEIL", "e\u0301lo  o'neil", "Ｅ\u0301lo O'Neil"])
def test_every_way_of_typing_a_name_signs_in_and_sets_its_password(client, typed, monkeypatch):
    User.objects.create_superuser("Élo O'Neil")
    monkeypatch.setattr("getpass.getpass", lambda prompt: PASSWORD)

    call_command("changepassword", typed, stdout=io.StringIO())
    sign_in(client, typed)
    staff_page = Client().post("/admin/login/", {"username": typed, "password": PASSWORD})

    assert me(client)["name"] == "Élo O'Neil"
    assert staff_page.status_code == 302


def test_a_look_alike_does_not_sign_in(client):
    account("ada")

    assert "do not match an account" in sign_in(client, "аda").text


def test_an_account_may_change_the_case_of_its_name_and_frees_a_name_that_it_leaves():
    user = User.objects.create_user("ada")

    rename(user, "Ada")
    assert User.objects.get(pk=user.pk).username == "Ada"

    rename(user, "Grace")
    assert me(account("ADA"))["name"] == "ADA"


def test_the_database_itself_refuses_a_look_alike():
    User.objects.create_user("ada")

    with pytest.raises(IntegrityError):
        User.objects.create_user("Аda")


@pytest.mark.django_db(transaction=True)
def test_losing_a_race_for_a_name_says_that_it_is_taken(client, monkeypatch):
    hash_password = User.set_password

    def let_a_rival_in(user, password):
        User.objects.get_or_create(username="ADA")
        hash_password(user, password)

    monkeypatch.setattr(User, "set_password", let_a_rival_in)

    assert "That name is taken" in sign_up(client, "ada").text
