import pytest

LINK = "?deal=7&draw=3"


@pytest.mark.parametrize(
    ("left", "meant"),
    [
        ("/c/k3vq8m2x/)", "/c/k3vq8m2x/"),
        ("/de/c/K3VQ8M2X).", "/de/c/k3vq8m2x/"),
        ("/daily/%E3%80%82", "/daily/"),
        ("/.", "/"),
        ("/en/", "/"),
        (f"/en-GB/{LINK}", f"/{LINK}"),
        ("/pt-BR/", "/pt-br/"),
        ("/pt/rules", "/pt-br/rules/"),
        ("/Rules/", "/rules/"),
    ],
)
def test_an_address_as_chat_and_mail_leave_it_leads_to_its_page(client, left, meant):
    assert client.get(left).headers["Location"] == meant


@pytest.mark.parametrize("path", ["/nothing/)", "/it/", "/en//example.org/", "/en/%5Cexample.org"])
def test_any_other_is_not_found(client, path):
    assert client.get(path).status_code == 404


@pytest.mark.parametrize("path", ["/", "/turn-3/", "/daily/", f"/{LINK}"])
def test_every_table_has_a_preview_for_chats(client, path):
    page = client.get(path).text
    assert all(f'property="og:{tag}"' in page for tag in ("title", "description", "image"))
