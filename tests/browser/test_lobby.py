from playwright.sync_api import expect


def test_the_form_offers_what_each_game_has_and_makes_that_table(phone):
    page = phone.page
    page.goto(phone.hall.url)
    page.get_by_role("button", name="Two players, one device").tap()
    page.locator("#house-rules summary").tap()
    page.get_by_label("Game").select_option("snooker")
    expect(page.get_by_label("Style")).to_have_value("tournament")
    expect(page.locator("#pick-obstacles")).to_have_count(0)

    page.get_by_label("Game").select_option("straight")
    for rule, value in {"table": "7ft", "points": "15", "obstacles": "walls"}.items():
        page.locator(f"#pick-{rule}").select_option(value)
    expect(page.locator("#changed-rules")).to_have_text("2 changed")
    phone.button("Start").tap()
    expect(phone.part("connection")).to_have_text("Live")
    phone.table = int(page.url.split("/")[-2])
    table = phone.snapshot()
    assert (table["game"], table["mode"], table["config"]["table"]) == (
        "straight",
        "hotseat",
        "7ft",
    )
    assert (table["house_rules"]["points"], len(table["features"])) == (15, 2)
