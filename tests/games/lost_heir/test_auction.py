import pytest

from game.games.lost_heir.rules.auction import Contract
from game.games.lost_heir.rules.setup import HeirRefusal
from tests.rules.tables import LOST_HEIR, after, dealt, legal, refusal


def auction(calls, players=4):
    return after(dealt(LOST_HEIR, players), calls)


def test_bidding_starts_left_of_the_dealer():
    assert dealt(LOST_HEIR, dealer=2).to_act == {3}


def test_a_bid_must_be_higher_than_the_standing_bid():
    assert refusal(auction("1 bid 5"), "2 bid 5") is HeirRefusal.BID_TOO_LOW
    assert legal(auction("1 bid 10")) == {"pass", "bid 11", "bid 12"}


def test_partners_bid_separately():
    assert auction("1 bid 3; 2 pass; 3 bid 4").auction.bidder == 3


def test_ruling_the_dealer_does_not_bid():
    assert auction("1 bid 1; 2 bid 2; 3 bid 3").to_act == {1}
    assert refusal(auction("1 bid 1; 2 pass; 3 pass"), "4 bid 2") is HeirRefusal.MUST_ACCEPT_OR_REFUSE


def test_ruling_a_player_who_has_passed_may_bid_later():
    assert "bid 3" in legal(auction("1 pass; 2 bid 2; 3 pass"))


@pytest.mark.parametrize(("players", "most"), [(2, 20), (3, 14), (4, 12)])
def test_ruling_bids_run_from_one_to_the_most_that_can_be_made(players, most):
    position = auction("", players)
    assert legal(position) == {"pass", *(f"bid {figure}" for figure in range(1, most + 1))}
    assert refusal(position, "1 bid 0") is HeirRefusal.BID_TOO_LOW
    assert refusal(position, f"1 bid {most + 1}") is HeirRefusal.BID_TOO_HIGH


@pytest.mark.parametrize(
    ("players", "calls"),
    [(2, "1 bid 1"), (3, "1 pass; 2 bid 1; 1 pass"), (4, "1 bid 1; 2 pass; 3 bid 2; 1 pass; 2 pass")],
)
def test_ruling_the_auction_ends_when_every_other_bidder_has_passed_since_the_last_bid(players, calls):
    assert "pass" in legal(auction(calls.rpartition(";")[0], players))
    assert auction(calls, players).to_act == {players}
    assert legal(auction(calls, players)) == {"accept", "refuse"}


def test_ruling_the_auction_ends_on_the_highest_possible_bid():
    assert auction("1 bid 12").to_act == {4}


@pytest.mark.parametrize(("players", "calls"), [(2, "1 pass"), (4, "1 pass; 2 pass; 3 pass")])
def test_ruling_with_no_bid_the_dealer_leads_with_no_contract(players, calls):
    position = auction(calls, players)
    assert (position.phase, position.to_act, position.auction.contract) == ("play", {players}, None)


def test_when_the_dealer_accepts_the_bidder_has_the_contract_and_leads():
    position = auction("1 pass; 2 bid 5; 3 pass; 1 pass; 4 accept")
    assert (position.auction.contract, position.to_act) == (Contract(2, 5, sold=True), {2})


def test_a_dealer_who_refuses_takes_on_the_figure_and_leads():
    position = auction("1 bid 5; 2 pass; 3 pass; 4 refuse")
    assert (position.auction.contract, position.to_act) == (Contract(4, 5, sold=False), {4})
