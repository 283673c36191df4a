"""Getting closer to the table."""

import math

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import ahead
from tests.hall import wait_for


def await_ball(visitor, pixel):
    wait_for(lambda: min(visitor.colour_at(pixel)) > 110, f"the cue ball at {pixel}")


def test_a_pinched_table_is_aimed_on_and_comes_back_for_the_shot(game, phone):
    game.rack_up()
    before = game.act("ann", "place_cue", x=1.0, y=0.6)
    phone.go_to(game.table)
    ball, aim = phone.pixel((1.0, 0.6)), phone.aim()
    start, end = phone.pixel((1.2, 0.6)), phone.middle("stage")
    phone.pinch(start, end, 3)
    closer = [to + 3 * (was - under) for was, under, to in zip(ball, start, end, strict=True)]
    expect(phone.button("Whole table")).to_be_visible()
    await_ball(phone, closer)
    assert phone.aim() == aim

    # Up the screen is along the table, so up and to the left is 45°.
    phone.page.touchscreen.tap(*ahead(closer, -0.75 * math.pi, 150))
    x, y = phone.slider_grip()
    phone.swipe((x, y), (x, y + 60))
    shot = game.after_move(before["moves"] + 1)["pending_shot"]
    assert shot["stroke"]["angle"] == pytest.approx(math.pi / 4, abs=0.02)
    expect(phone.button("Close-up of the shot")).to_be_visible()


def test_the_wheel_a_drag_the_buttons_and_the_keys_move_the_view(game, ann):
    game.act("ann", "place_cue", x=1.3, y=0.6)
    mouse, ball = ann.page.mouse, ann.pixel((1.3, 0.6))
    await_ball(ann, ball)
    mouse.move(ball[0] + 60, ball[1])
    ann.page.keyboard.down("Control")
    for _ in range(3):
        mouse.wheel(0, -20)
    ann.page.keyboard.up("Control")
    x = ball[0] + 60 - 60 * math.exp(0.6)
    await_ball(ann, (x, ball[1]))

    mouse.down(button="right")
    mouse.move(ball[0] + 160, ball[1] + 50, steps=3)
    mouse.up(button="right")
    await_ball(ann, (x + 100, ball[1] + 50))

    ann.press("0")
    expect(ann.button("Zoom out")).to_be_disabled()
    await_ball(ann, ball)
    ann.button("Zoom in").click()
    expect(ann.button("Whole table")).to_be_visible()
    # The button has not kept the focus, or Space would zoom again.
    before = game.look()
    ann.press("ArrowUp", "Space")
    game.after_move(before["moves"] + 1)
