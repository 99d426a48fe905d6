"""Uploading a record, and waiting for its review."""

from tests.server.support import ok
from tests.support.server import wait_for


def upload(client, record, **query):
    """The address of the record's review, as JSON."""
    return ok(client.post("/ui/reviews", content=record, params=query))["url"].replace("/review/", "/ui/reviews/")


def review_once(client, url, condition):
    return wait_for(lambda: condition(review := ok(client.get(url))) and review, 120)


def finished(client, url):
    return review_once(client, url, lambda review: review["status"] in ("done", "failed"))
