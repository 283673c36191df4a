"""WebKit and Firefox under WebDriver, on a virtual screen. Playwright needs its own builds."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver

from tests.support import backends

WIDTH, HEIGHT = 1280, 800
# The browser is to reach the test's server and nothing else.
FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.update.enabled": False,
    "app.normandy.enabled": False,
    "app.shield.optoutstudies.enabled": False,
    "nimbus.rollouts.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "datareporting.policy.dataSubmissionEnabled": False,
    "toolkit.telemetry.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "dom.push.connection.enabled": False,
    "webgl.force-enabled": True,
}


@contextmanager
def virtual_screen():
    """Yield the name of a new X display."""
    command = [backends.program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24"]
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
    with subprocess.Popen([*command, "-nolisten", "tcp"], **options) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


def webkit(display, folder):
    service = webdriver.WebKitGTKService(
        backends.program("WebKitWebDriver"), env=_environment(display, folder)
    )
    options = webdriver.WebKitGTKOptions()
    if not (found := sorted(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"))):
        pytest.skip("WebKitGTK's MiniBrowser is not installed")
    options.binary_location = str(found[-1])
    options.add_argument("--automation")
    driver = webdriver.WebKitGTK(options=options, service=service)
    driver.set_window_rect(0, 0, WIDTH, HEIGHT)
    return driver


def firefox(display, folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox") or backends.program("firefox-esr")
    options.add_argument(f"--width={WIDTH}")
    options.add_argument(f"--height={HEIGHT}")
    for name, value in FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(
        backends.program("geckodriver"), env=_environment(display, folder)
    )
    return webdriver.Firefox(options=options, service=service)


def _environment(display, folder):
    """A home of its own, and neither the user's desktop nor their proxy."""
    own = {"DISPLAY": display, "HOME": str(folder), "LANG": "C.UTF-8"}
    own["MOZ_REMOTE_SETTINGS_DEVTOOLS"] = "1"  # Or Firefox ignores services.settings.server.
    own |= {"NO_AT_BRIDGE": "1", "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
    return own | {name: os.environ[name] for name in ("PATH", "TMPDIR") if name in os.environ}
