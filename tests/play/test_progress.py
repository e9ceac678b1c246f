"""What reviews add up to over many games."""

import json
from functools import cache
from random import Random

import pytest

from game.coach.review import REVIEW_GOALS, Mistake, Review
from game.coach.review.summary import Summary
from game.coach.training.openers.book import reading_book
from game.coach.training.openers.dealing import dealing
from game.engine import Game, Handling, Placement, Setup, Start, Timeline
from game.formats import checked
from game.formats.playback import timeline_of
from game.formats.recording import Replay
from game.formats.replay import from_file
from game.play.own_mistakes import keep_review
from game.play.progress.career import reading_career
from game.play.progress.habits import habit_trend
from game.play.progress.openers import openers_in
from game.play.progress.ownership import Owner, imported_figures, recorded_figures
from game.play.progress.report import Choices, report_on
from game.play.review_backlog import Backlog, measuring
from game.storage import transfer
from game.storage.daily import day_of
from game.storage.figures import record_of
from game.storage.imports import id_of
from game.storage.profile import Profile
from game.storage.reviews import OpenerPlayed
from game.work import Job, finish
from tests.formats.games import FIXTURES, NOON, mashed, record
from tests.storage.stores import WatchedStore
from tools.bench.scripts import keys_for_pieces, played

DAY = 86_400


@cache
def careless(seed=5):
    return Replay((mashed(Setup("marathon", seed=seed)),))


@cache
def imported(name):
    return from_file((FIXTURES / "imported" / f"{name}.plumbfall").read_bytes())


def unfinished_review(replay, goal=None):
    return Review([finish(timeline_of(game)) for game in replay.players_games], goal)


def review_of(replay, goal):
    return unfinished_review(replay, goal).finish()


def keep(profile, replay, goal=None, now=NOON, practised=False):
    return finish(keep_review(profile, replay, review_of(replay, goal), practised, now))


def having(*replays):
    profile = Profile(WatchedStore())
    for replay in replays:
        profile.add_game(finish(record_of(replay, NOON)), replay)
    return profile


def career_of(profile):
    return finish(reading_career(profile))


def report_of(profile, now=NOON, **choices):
    return finish(report_on(career_of(profile), Choices(**choices), now))


def reviewed_on(profile, number, days_ago, accuracy, goal="lines", **verdicts):
    game = record(number, when=NOON - days_ago * DAY)
    profile.add_game(game, None)
    profile.reviews.keep(recorded_figures(game)._replace(goal=goal, accuracy=accuracy, **verdicts))


def test_a_game_counts_once_however_it_is_reviewed():
    profile = having(careless())
    for goal in ("attack", "attack", "score"):
        assert keep(profile, careless(), goal).counted
    for goal in ("attack", "score"):
        report = report_of(profile, goal=goal)
        assert {trend.series.games for trend in report.trends.values()} == {1}
        assert report.trends["accuracy"].present == review_of(careless(), goal).accuracy
    moves = [Mistake.read(text) for text in profile.mistakes]
    assert len({(each.start, each.played) for each in moves}) == len(moves) > 0


def test_a_friends_game_a_practised_one_and_half_a_review_give_no_figures():
    stranger, own = having(), having(careless())
    assert keep(stranger, careless(), "attack") == (False, 0, 0, None, None)
    assert keep(stranger, careless(), "attack", practised=True).added
    half = unfinished_review(careless())
    while len(half.moves) < 5:
        half.think()
    finish(keep_review(own, careless(), half, False, NOON))
    assert finish(stranger.reviews.reading()) == finish(own.reviews.reading()) == own.mistakes == []


def test_a_removed_mistake_stays_away_under_every_goal_and_any_better_move():
    profile = having(careless())
    keep(profile, careless(), "attack")
    removed = [Mistake.read(text) for text in profile.mistakes]
    for mistake in removed:
        profile.drop_mistake(mistake.text)
        profile.retries.close(mistake._replace(goal="dig", best=mistake.played).text)
    for goal in ("attack", "score"):
        keep(profile, careless(), goal)
    back = {Mistake.read(text).start for text in profile.mistakes}
    assert removed and not back & {mistake.start for mistake in removed}


def is_good(mistake, move):
    field = Game.start(mistake.setup(Handling())).field
    return finish(mistake.judge(field.place(move)))


def test_the_first_releases_mistakes_open_whole_and_are_due():
    profile = Profile(WatchedStore(json.loads((FIXTURES / "mistakes-1.json").read_bytes())))
    assert profile.mistakes_due(NOON) == len(profile.retries.waiting()) > 5
    for text in profile.mistakes:
        mistake = Mistake.read(text)
        assert mistake.text == text
        assert (is_good(mistake, mistake.best), is_good(mistake, mistake.played)) == (True, False)


@pytest.mark.parametrize("goal", REVIEW_GOALS)
def test_a_retry_is_judged_by_its_own_goal(goal):
    rows = "JJJLLLOOS./JSSZZLOOS./SSTTTZZLL./IIIITJJJL."
    moves = "I,780000000000000000,none;I,200020002000200,none"
    mistake = Mistake.read(f"m1;{goal};srs;on;{rows};IOTSZL;;0;0;{moves}")
    over_the_well = Placement.of("I", mistake.played.cells << 3)
    assert (is_good(mistake, mistake.best), is_good(mistake, over_the_well)) == (True, False)


def test_an_imported_round_counts_from_the_players_side_on_the_day_it_was_played():
    profile, round_ = having(), imported("buried")
    profile.change(own_names=("bo",))
    assert not keep(profile, round_).counted
    assert all(keep(profile, round_.seen_from(1), now=NOON + late).counted for late in (0, DAY))
    (game,) = career_of(profile).kinds["tetrio/league"].games
    assert (day_of(game.when), game.time_ms) == (20260510, 9100)
    assert report_of(profile).trends["finesse"].present is None
    profile.change(own_names=())
    assert report_of(profile) is None


def test_a_game_with_no_name_or_date_counts_once_claimed_and_keeps_its_first_date():
    profile, game = having(), imported("buried")
    game = Replay(game.games[:1], origin=game.origin._replace(names=("",), date="", winner=None))
    assert not keep(profile, game).counted
    Owner(profile).claim(id_of(game), True)
    keep(profile, game)
    keep(profile, game, now=NOON + 9 * DAY)
    assert [each.when for each in report_of(profile).kind.games] == [NOON]


def test_a_kept_import_gives_pace_and_attack_unreviewed_even_from_the_other_seat():
    profile = having()
    for name in ("continuous", "blitz"):
        profile.imports.keep(imported(name))
    profile.change(own_names=("bo",))
    finish(measuring(profile, career_of(profile).unmeasured, NOON))
    career, trends = career_of(profile), report_of(profile).trends
    assert (career.unclaimed, career.unmeasured, len(career.unreviewed)) == (1, [], 1)
    assert (trends["pace"].present, trends["accuracy"].present) == (50_000 / 19_282, None)
    assert trends["attack"].present > 0


def test_a_solo_import_that_counts_no_attack_is_not_shown_as_none_sent():
    profile = having()
    profile.change(own_names=("ada",))
    profile.reviews.keep(imported_figures(imported("sprint"), 0, (), NOON))
    profile.reviews.keep(imported_figures(imported("buried"), 0, (), NOON))
    reports = (report_of(profile, kind=f"tetrio/{mode}") for mode in ("40l", "league"))
    assert [report.trends["attack"].present for report in reports] == [None, 0]


def test_the_backlog_goes_on_from_where_it_stopped_and_counts_what_does_not_play():
    profile = having(careless(5), careless(6))
    profile.add_game(record(1), careless())
    store = profile._vault.store
    store.delete(next(key for key in store.list("replay.") if key.endswith(".g1")))
    first = Backlog(profile, career_of(profile).unreviewed, lambda: NOON)
    while first.progress < 1.2 / 3:
        first.job.step()
    second = Backlog(profile, career_of(profile).unreviewed, lambda: NOON)
    second.job.run(lambda: True)
    assert (len(second.games), second.failed) == (2, {"g1"})
    assert len(report_of(profile).kind.reviewed) == 2


def test_reviews_that_are_left_halfway_do_not_pile_up():
    profile, in_hand = having(careless(5), careless(6)), {}
    for game in career_of(profile).unreviewed:
        backlog = Backlog(profile, [game], lambda: NOON, in_hand)
        while not backlog.progress:
            backlog.job.step()
        assert [*in_hand] == [game.id]


def test_only_like_games_are_compared():
    profile = having()
    profile.add_game(record(0), None)
    profile.add_game(record(1, options={"lines": 20}), None)
    profile.add_game(record(2, marks=["assisted"]), None)
    for number, unfit in enumerate(({"marks": ["takeover"]}, {"pieces": 3}, {"mode": "chess"}), 3):
        profile.add_game(record(number, **unfit), None)
    assert [len(kind.games) for kind in career_of(profile).kinds.values()] == [1, 1, 1]


def test_a_change_this_month_needs_three_games_on_each_side_with_one_goal():
    profile = having()
    for number, (days_ago, accuracy) in enumerate([(200, 10), (50, 70), (45, 70), (40, 70)]):
        reviewed_on(profile, number, days_ago, accuracy)
    for number in (4, 5):
        reviewed_on(profile, number, number, 76)
    reviewed_on(profile, 6, 1, 99, "score")
    assert report_of(profile).trends["accuracy"].change is None
    reviewed_on(profile, 7, 0, 76)
    assert report_of(profile).trends["accuracy"].change == 6
    assert report_of(profile, NOON - 35 * DAY).trends["accuracy"].change is None


def test_a_long_history_is_drawn_with_few_points_that_keep_its_mean():
    profile = having()
    for number in range(600):
        profile.add_game(record(number, when=NOON - number * DAY // 2, time_ms=50_000), None)
    whole, month = (report_of(profile, period=each).trends["pace"].series for each in (0, 30 * DAY))
    assert (whole.games, whole.is_dated, set(whole.values), month.games) == (600, True, {2}, 61)
    assert 30 < len(whole.places) <= 40 and whole.places == sorted(whole.places)


def course(times):
    game = recorded_figures(record(0))
    return habit_trend("holes", [game._replace(habits={"holes": (n, n)}) for n in times]).course


def test_a_habit_is_called_fading_only_on_good_evidence():
    assert (course([9, 8, 9, 2, 1, 2]), course([1, 2, 2, 8, 9, 9])) == ("fading", "growing")
    assert (course([9, 9, 9, 0, 0]), course([2, 2, 2, 0, 0, 0])) == ("unknown", "unknown")
    assert (course([5, 4, 5, 3, 4, 3]), course([40, 1, 1, 1, 1, 1])) == ("steady", "steady")


def test_an_unchanged_habit_is_seldom_said_to_have_changed():
    random = Random(1)

    def game():
        chance = random.uniform(0.01, 0.07)  # good days and bad
        return sum(random.random() < chance for _ in range(100))

    courses = [course([game() for _ in range(20)]) for _ in range(300)]
    assert courses.count("steady") >= 0.97 * len(courses)


def test_openers_are_tallied_over_every_kind():
    profile = having()
    tries = [(True, 4, "spin-double", True), (True, 8, "spin-double", False), (False, 0, "", None)]
    for number, each in enumerate(tries):
        reviewed_on(profile, number, 0, 80, openers=(OpenerPlayed("TKI", *each),))
    assert report_of(profile).openers == [("TKI", 3, 2, 4, "spin-double", 2, 1, 2)]


def test_an_opener_is_kept_with_its_ending_its_clear_and_its_rounds_result():
    deal = finish(dealing(finish(reading_book()).named("PCO"), 1))
    setup, moves = Setup("practice", start=Start(queue=deal.queue)), deal.plan.moves
    whole, begun = (
        Timeline.of_placements(setup, [each.move for each in some]) for some in (moves, moves[:6])
    )
    (won,) = finish(openers_in(imported("buried"), [whole]))
    (lost,) = finish(openers_in(imported("buried").seen_from(1), [begun]))
    assert (won.name, won.completed, won.clear, won.won) == ("PCO", True, "all-clear", True)
    assert (won.attack >= 10, lost) == (True, ("PCO", False, 0, "", False))


def test_it_opens_on_the_kind_with_the_most_reviews_lately_or_else_the_most_games():
    profile = having(careless())
    for number in range(3):
        profile.add_game(record(number, when=NOON - DAY), None)
    reviewed_on(profile, 3, 40, 80)
    played_most = report_of(profile).kind
    assert len(played_most.games) == 4
    keep(profile, careless())
    assert report_of(profile).kind.sample.mode == "marathon" != played_most.sample.mode


def test_it_opens_on_the_chosen_goal_or_else_the_one_that_suits_the_games():
    profile = having()
    for number, (goal, accuracy) in enumerate([("attack", 60), ("lines", 90), ("score", 70)]):
        reviewed_on(profile, number, 1, accuracy, goal)
    assert report_of(profile).goal == "lines"
    profile.change(review_goals={record(0).mode: "score"})
    assert report_of(profile).goal == "score"
    profile.change(review_goals={record(0).mode: "dig"})
    assert report_of(profile).goal == "lines"


def test_a_lost_games_turning_point_comes_back_though_its_last_moves_cost_more():
    setup = Setup("sprint", seed=5)
    replay = Replay((played(setup, [*keys_for_pieces(setup, 9), *[("drop",)] * 20]),))
    profile, review = having(replay), review_of(replay, None)
    at = finish(Summary.of(review)).turning_point
    assert at in review.by_loss[5:]
    finish(keep_review(profile, replay, review, False, NOON))
    assert Mistake.of(review.moves[at], setup).text in profile.mistakes
    assert len(profile.mistakes) == 5


def test_the_last_piece_is_not_the_turning_point_however_costly():
    setup = Setup("sprint", seed=5)
    review = review_of(Replay((played(setup, [("drop",)] * 3),)), None)
    assert {move.grade for move in review.moves[1:]} <= {"mistake", "blunder"}
    review.moves[1] = review.moves[1]._replace(loss=1)
    assert finish(Summary.of(review)).turning_point == 1


def test_reviews_are_exported_a_few_at_a_time(monkeypatch):
    reviews = [recorded_figures(record(number)) for number in range(200)]
    contents = transfer.Contents({}, [], {}, [], [], [], None, reviews=reviews)
    written, to_json = [], checked.to_json
    monkeypatch.setattr(checked, "to_json", lambda value: written.append(value) or to_json(value))
    job, sizes = Job(transfer.write_files(contents)), []
    while not job.done:
        job.step()
        sizes.append(sum(len(to_json(each)) for each in written))
        written.clear()
    (file,) = job.result
    assert max(sizes) < len(file) / 5
    assert finish(transfer.read_file(file)).reviews == reviews
