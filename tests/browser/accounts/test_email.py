"""With a mail server configured."""

import re
from email import message_from_bytes, policy

from playwright.sync_api import expect

from tests.browser.accounts.actions import expect_text, fill, sign_in, sign_out, sign_up
from tests.browser.player import axe_violations, button

ADDRESS = "ada@example.org"


def take_mail(mailbox):
    (file,) = mailbox.iterdir()
    mail = message_from_bytes(file.read_bytes(), policy=policy.default)
    file.unlink()
    assert mail["To"] == ADDRESS
    return f"{mail['Subject']}\n{mail.get_content()}"


def take_link(mailbox):
    return re.search(r"http://\S+", take_mail(mailbox))[0]


def ask_for_reset(page):
    page.goto("/accounts/login/")
    page.get_by_role("link", name="Forgotten your password?").click()
    fill(page, Email=ADDRESS)
    button(page, "Send the link").click()


def test_an_address_is_optional_and_resets_a_forgotten_password(new_page, new_site, tmp_path):
    page = new_page(new_site(EMAIL_URL=f"filemail:///{tmp_path}"))
    name = sign_up(page)
    assert list(tmp_path.iterdir()) == []
    page.get_by_role("link", name="Email address").click()
    fill(page, Email=ADDRESS)
    button(page, "Add address").click()
    expect_text(page, "is not yet confirmed")
    assert axe_violations(page) == []
    page.goto(take_link(tmp_path))
    assert axe_violations(page) == []
    button(page, "Confirm").click()
    expect_text(page, f"You have confirmed {ADDRESS}")
    sign_out(page)

    # A mail is in the language of the page that asked for it.
    page.goto("/ru/accounts/password/reset/")
    page.fill('[name="email"]', ADDRESS)
    with page.expect_navigation():
        page.press('[name="email"]', "Enter")
    mail = take_mail(tmp_path)
    assert "/ru/accounts/" in mail
    assert not re.search("[A-Za-z]{3}", re.sub(r"http://\S+|Ada \w+|\S+@\S+", "", mail))

    ask_for_reset(page)
    expect_text(page, "We have sent an email")
    page.goto(link := take_link(tmp_path))
    assert axe_violations(page) == []
    fill(page, New_password="a better one 104", New_password_again="a better one 104")
    button(page, "Change password").click()
    expect_text(page, "Your password is changed")

    page.goto(link)
    expect_text(page, "used already")
    sign_in(page, ADDRESS, "a better one 104")
    expect_text(page, name)
    page.get_by_role("link", name="Email address").click()
    button(page, "Remove this address").click()
    expect(button(page, "Add address")).to_be_visible()
