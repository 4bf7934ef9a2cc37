import pytest

from rea_runner.solving.blame import blamed, ran_out_of_time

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
    "claude CLI exited with code 1 on attempt 2: Reached the limit of turns (attempt 1: API Error: 529)",
]


@pytest.mark.parametrize("error", OUTAGES)
def test_an_outage_is_the_endpoints(error):
    assert blamed(error, acted=True) == "endpoint"
    assert not ran_out_of_time(error)


@pytest.mark.parametrize("error", THE_AGENTS_OWN)
def test_other_errors_are_the_agents(error):
    assert blamed(error, acted=False) is None


@pytest.mark.parametrize(
    "error",
    [
        "API Error: 401 invalid x-api-key",
        "API Error: 400 /v1/messages: Invalid model name passed in model=sonet",
        "litellm.BadRequestError: Budget has been exceeded!",
    ],
)
def test_being_turned_away_counts_only_before_the_agent_began(error):
    assert (blamed(error, acted=False), blamed(error, acted=True)) == ("endpoint", None)


@pytest.mark.parametrize(
    ("error", "acted", "part"),
    [
        ("[Errno 2] No such file or directory: 'claude'", False, "agent_start"),
        ("An unexpected framework error occurred.", True, None),
        ("503 status code (no body)", True, "endpoint"),
        ("400 prompt is too long", False, None),
    ],
)
def test_what_an_agent_labels_as_infrastructure(error, acted, part):
    assert blamed(error, acted=acted, infrastructure=True) == part
    assert blamed(error, acted=acted) is None


@pytest.mark.parametrize(
    "error",
    ["codex CLI timed out after 600s: stream disconnected before completion", "pi did not finish within 60s"],
)
def test_an_agents_own_time_limit(error):
    assert ran_out_of_time(error)
