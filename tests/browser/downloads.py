from playwright.sync_api import expect


def await_state(visitor, state):
    expect(visitor.part("download")).to_have_attribute("data-state", state)


def download(visitor):
    """The visitor's browser must have been opened with `service_workers="allow"`."""
    visitor.page.goto(f"{visitor.server.url}/offline/")
    visitor.button("Download for offline play").click()
    await_state(visitor, "ready")
