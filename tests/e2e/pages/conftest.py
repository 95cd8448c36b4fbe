import pytest

from tests.e2e.browsing import DESKTOP, post
from tests.e2e.pages.visitors import PASSWORD, VETERAN


@pytest.fixture(scope="package")
def veteran_cookies(browser, server, past):
    """Signed in once, since checking a password is slow on purpose."""
    with browser.new_context(base_url=server.url) as context:
        credentials = {"username": VETERAN, "password": PASSWORD, "cookie": True}
        post(context, "auth/login/", credentials)
        return context.storage_state()


@pytest.fixture
def veteran(visit, veteran_cookies):
    """Opens a page as a player with a history. Tests share the account, so none may change it."""
    return lambda device=DESKTOP: visit(device, storage_state=veteran_cookies)


@pytest.fixture
def page(visit):
    return visit(permissions=["clipboard-read", "clipboard-write"])
