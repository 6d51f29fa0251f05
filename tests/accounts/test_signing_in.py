from datetime import timedelta

import pytest
from allauth.account import urls as allauth_urls
from allauth.account.adapter import get_adapter
from allauth.core.context import request_context
from django.contrib.sessions.models import Session
from django.core import mail
from django.test import Client
from django.utils import timezone

from solitaire_site.accounts.models import User
from tests.accounts.people import PASSWORD, account, me, post, sign_in, sign_up


@pytest.mark.parametrize("name", ["Mary O'Neil", "Zoë-52", "李", "a" * 40])
def test_ordinary_names_are_welcome(client, name):
    sign_up(client, name)

    assert me(client)["name"] == name


@pytest.mark.parametrize(
    "name", ["ada@example.org", "<b>ada</b>", "=1+1", "a\nb", "ada\u202e", "a" * 41]
)
def test_other_names_are_refused_with_the_rule_and_stay_text(client, name):
    page = sign_up(client, name).text

    assert "A name has up to 40 letters" in page
    assert "<b>ada" not in page
    assert not User.objects.exists()


def test_a_name_is_the_same_in_any_case(client):
    account("Ada")

    assert "That name is taken" in sign_up(client, "ADA").text
    sign_in(client, "ada")
    assert me(client)["name"] == "Ada"


def test_a_weak_password_is_refused(client):
    assert "too common" in sign_up(client, password="password").text


def test_five_wrong_passwords_lock_a_name_for_a_while(client):
    account()
    for _ in range(5):
        assert "do not match an account" in sign_in(client, password="wrong").text

    assert "Too many wrong passwords" in sign_in(client).text
    assert me(client)["name"] is None


def test_another_host_or_spelling_gives_no_more_guesses(client):
    account()
    for port, name in enumerate(["ada", "Ada", "ADA", "ａda", "a\u200bda"], 1):
        fields = {"login": name, "password": "wrong"}
        client.post("/accounts/login/", fields, headers={"Host": f"localhost:{port}"})

    assert "Too many wrong passwords" in sign_in(client).text


def test_the_account_page_sets_the_csrf_cookie_before_its_script_can_ask_for_one(client):
    assert "csrftoken" in client.get("/account/").cookies


def test_a_stale_form_gets_the_sites_own_page():
    answer = sign_in(Client(enforce_csrf_checks=True))

    assert (answer.status_code, "That form was out of date" in answer.text) == (403, True)


def test_a_flood_of_sign_ups_gets_the_sites_own_page(client):
    answers = [client.post("/accounts/signup/") for _ in range(61)]

    assert [answer.status_code for answer in answers] == [200] * 60 + [429]
    assert "Please wait a minute" in answers[-1].text


def test_signing_in_never_leads_to_another_site(client):
    account()
    fields = {"login": "ada", "password": PASSWORD, "next": "https://example.org/"}

    assert client.post("/accounts/login/", fields).url == "/account/"


def test_playing_renews_the_session():
    client = account()
    Session.objects.update(expire_date=timezone.now() + timedelta(days=1))

    post(client, "/api/preferences")

    assert (Session.objects.get().expire_date - timezone.now()).days == 399


def test_without_a_mail_server_no_address_is_asked_for(client):
    assert 'name="email"' not in client.get("/accounts/signup/").text
    assert "/accounts/email/" not in account().get("/account/").text


@pytest.mark.parametrize("path", ["password/reset/", "password/reset/done/", "email/"])
def test_without_a_mail_server_no_page_pretends_to_send_any(path):
    client = account()
    for answer in (
        client.get(f"/accounts/{path}"),
        client.post(f"/accounts/{path}", {"email": "ada@example.org", "action_add": ""}),
    ):
        assert "This site sends no email" in answer.text
    assert mail.outbox == []


@pytest.mark.parametrize("is_signed_in", [False, True])
def test_no_address_shows_one_of_allauths_stock_pages(is_signed_in):
    client = account() if is_signed_in else Client()
    routes = [str(url.pattern) for url in allauth_urls.urlpatterns]
    for route in (route for route in routes if "<" not in route):
        answer = client.get(f"/accounts/{route}", follow=True)

        assert "account/page.html" in [template.name for template in answer.templates], route


@pytest.mark.parametrize("kind", ["email_confirmation_signup", "password_reset_key"])
def test_an_email_names_the_account_as_plain_text(rf, kind):
    link = "https://cards.example/a?b&c"
    values = {"user": User(username="O'Neil"), "activate_url": link, "password_reset_url": link}

    with request_context(rf.get("/")):
        email = get_adapter().render_mail(f"account/email/{kind}", "o@example.org", values)

    assert email.subject.startswith("Klondike Solitaire: ")
    assert "the account O'Neil." in email.body
    assert f"\n{link}\n" in email.body
