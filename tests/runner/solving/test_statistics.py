import pytest
from scipy import stats

from rea_runner.solving.statistics import pass_at_k, pass_hat_k, summarize, wilson
from tests.runs import attempt_of

COUNTS = [(passed, n) for n in (1, 2, 3, 10, 37) for passed in range(n + 1)] + [(1, 10_000), (6_543, 10_000)]


def test_the_interval_is_scipys():
    for passed, n in COUNTS:
        expected = stats.binomtest(passed, n).proportion_ci(method="wilson")
        assert wilson(passed, n) == pytest.approx(tuple(expected), abs=1e-12)


def test_pass_at_k_and_pass_hat_k_are_scipys_hypergeometric():
    for passed, n in COUNTS:
        for k in {1, min(3, n), n}:
            drawn = stats.hypergeom(n, passed, k)
            assert pass_at_k(passed, n, k) == pytest.approx(drawn.sf(0), abs=1e-9)
            assert pass_hat_k(passed, n, k) == pytest.approx(drawn.pmf(k), abs=1e-9)


@pytest.mark.parametrize("rate", [0.05, 0.5, 0.9])
def test_the_estimates_are_unbiased(rate):
    n, k = 8, 3

    def expected(estimate):
        return sum(stats.binom.pmf(passed, n, rate) * estimate(passed, n, k) for passed in range(n + 1))

    assert expected(pass_at_k) == pytest.approx(1 - (1 - rate) ** k)
    assert expected(pass_hat_k) == pytest.approx(rate**k)


def test_without_verdicts_the_rate_is_null():
    summary = summarize({"a": [attempt_of("a", verdict="no_verdict", broken="computer")]}, k=2)
    for figures in (summary["tasks"][0], summary["overall"]):
        assert (figures["rate"], figures["interval"], figures["pass_at_k"]["1"]) == (None, None, None)
        assert (figures["no_verdict"], figures["unfinished"], figures["broken"]) == (1, 2, {"computer": 1})
    assert summary["tasks"][0]["flag"] is None


def test_a_summary():
    failed = [{"id": "saved", "result": True}, {"id": "line", "result": False}]
    summary = summarize(
        {
            "easy": [attempt_of(number=n, usage={"input_tokens": 10}) for n in (1, 2)],
            "mixed": [
                attempt_of(
                    verdict="no_verdict", broken="endpoint", results=failed, usage={"input_tokens": 5}
                ),
                attempt_of(rerun=1, seconds=4),
                attempt_of(number=2, verdict="missed", ending="timeout", results=failed, seconds=8),
            ],
            "hard": [attempt_of(verdict="missed", results=failed)],
        },
        k=2,
    )
    easy, mixed, hard = summary["tasks"]
    assert [task["flag"] for task in (easy, mixed, hard)] == ["always_passes", None, "never_passes"]
    assert (mixed["rate"], mixed["failed_checks"], mixed["seconds"]["mean"]) == (0.5, {"line": 1}, 6)
    assert hard["pass_at_k"] == {"1": 0, "2": None}
    overall = summary["overall"]
    assert (overall["passed"], overall["missed"], overall["no_verdict"], overall["rate"]) == (3, 2, 1, 0.6)
    assert (overall["pass_at_k"], overall["pass_hat_k"]) == ({"1": 0.5, "2": 1}, {"1": 0.5, "2": 0.5})
    assert (overall["usage"], overall["unfinished"]) == ({"input_tokens": 25}, 1)
