"""Posts a cell's request and feeds it the reply. Only this module sees the API key."""

import os
from collections.abc import Callable

import httpx
from httpx_sse import EventSource
from sandbox import record
from wasmtime.component import Record

LONGEST_SILENCE_SECONDS = 180


def post(url: str, body: str, take: Callable[[str], bool]) -> Record | None:
    """Gives each event's data to `take`, until that returns true. Returns the `failure`, if there was one."""
    key = os.environ.get("API_KEY")
    headers = {"content-type": "application/json"} | ({"authorization": f"Bearer {key}"} if key else {})

    def redact(text: str) -> str:
        return text.replace(key, "[API key]") if key else text

    try:
        # httpx follows no redirect, which would take the key somewhere that the operator did not name.
        with httpx.stream(
            "POST", f"{url}/chat/completions", content=body, headers=headers, timeout=LONGEST_SILENCE_SECONDS
        ) as response:
            if not response.is_success:
                response.read()
                wait = response.headers.get("retry-after")
                return record(status=response.status_code, code=None, message=redact(response.text), retry_after=wait)
            for event in EventSource(response).iter_sse():
                if take(redact(event.data)):
                    break
    except httpx.HTTPError as error:
        return record(status=None, code="transport", message=redact(str(error)), retry_after=None)
    return None
