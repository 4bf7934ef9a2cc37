import pytest

from rea_runner.solving.blame import blames_endpoint

OUTAGES = [
    'claude CLI exited 1: API Error: 529 {"type":"error","error":{"type":"overloaded_error"}}',
    "API Error: Connection error.",
    "API Error: Request timed out.",
    "litellm.RateLimitError: AnthropicException",
    "Error code: 429 - {'error': {'message': 'Slow down'}}",
    "HTTPError: HTTP Error 503: Service Unavailable",
    "unexpected status 502 Bad Gateway",
    "exceeded retry limit, last status: 429",
    '{"status_code": 500}',
    "connect ECONNREFUSED 172.17.0.1:4000",
    "URLError: <urlopen error [Errno 111] Connection refused>",
    "RemoteDisconnected: Remote end closed connection without response",
    "stream disconnected before completion",
]
THE_AGENTS_OWN = [
    "",
    "claude CLI timed out after 500s",
    "Reached the limit of 500 turns",
    "The click at 429, 503 is outside the screen",
    "I could not find invoice 502, so I give up.",
    "API Error: 400 prompt is too long: 250429 tokens",
    "status 5000",
    "KeyError: 'connection'",
]


@pytest.mark.parametrize("error", OUTAGES)
def test_an_outage_is_the_endpoints(error):
    assert blames_endpoint(error, acted=True)


@pytest.mark.parametrize("error", THE_AGENTS_OWN)
def test_other_errors_are_the_agents(error):
    assert not blames_endpoint(error, acted=False)


def test_a_refused_key_counts_only_before_the_agent_began():
    error = "API Error: 401 invalid x-api-key"
    assert blames_endpoint(error, acted=False)
    assert not blames_endpoint(error, acted=True)
