from tests.browser.player import data, expect_data, play, visit


def test_back_to_the_game_returns_to_the_table_that_was_left(page):
    visit(page, "/daily/")
    play(page, "D D")
    game = data(page, "game")

    page.goto("/rules/")
    page.get_by_role("link", name="Back to the game").click()

    expect_data(page, "game", game)
    expect_data(page, "moves", 2)
