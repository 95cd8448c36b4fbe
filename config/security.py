from django.http import HttpRequest, HttpResponse

from config.api.middleware import Handler

POLICY = "; ".join(
    [
        "default-src 'self'",
        "img-src 'self' data:",
        "object-src 'none'",
        "base-uri 'none'",
        "form-action 'self'",
        "frame-ancestors 'none'",
    ]
)


def let_the_admin_frame(response: HttpResponse) -> None:
    """The fair play queue shows a replay beside its evidence."""
    response["Content-Security-Policy"] = POLICY.replace("ancestors 'none'", "ancestors 'self'")
    response["X-Frame-Options"] = "SAMEORIGIN"


def content_security_policy(get_response: Handler) -> Handler:
    """Nothing inline and nothing from another host, on the site, the admin and the API's docs."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.setdefault("Content-Security-Policy", POLICY)
        return response

    return middleware
