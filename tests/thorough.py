"""Slow tests that repeat another at a further size, in another browser or with other data.

They run with `python -m tools test --thorough`, so that the usual run fits CI's 25 minutes.
"""

import re

_OTHER_BROWSERS = r".*\[(firefox|webkit)\]"
_PATTERNS = (
    r"test_layout.py::test_nothing_is_clipped.*\[\((?!320)\d+, \d+\)-(?!en)",
    r"test_layout.py::test_nothing_is_clipped.*\[\((390|568|844|2560),",
    r"test_layout.py::test_long_times.*\[\((390|844),",
    r"test_layout.py::test_over_its_backdrop.*\[\(1280,",
    r"art/test_pictures.py::test_the_shipped_pictures_are_what_the_script_draws\[medals",
    r"test_layout.py::test_nothing_is_clipped.*-(ko|zh-Hans)\]",
    r"test_layout.py::test_no_screen_of_the_flat_theme",
    r"test_share.py::test_the_published_counts\[2",
    rf"test_(backup|boot|iphone_sound|leaving|playthrough|requests|screen).py::{_OTHER_BROWSERS}",
    rf"test_(history|offline|pygbag_page|shelf).py::{_OTHER_BROWSERS}",
    r"test_game.py::test_a_closed_game_continues.*\[webkit",
    r"test_room_line.py::.*\[webkit",
    r"test_history.py::test_screens_and_pasted_links_pile_up_no_entries",
    r"test_late.py::test_one_that_was_never_asked_for_is_there_offline\[pygbag",
    r"browser/test_stress.py::test_a_(short_soak|tab_killed)",
    r"stress/test_(monkey|kill).py::test_(every_errand_arrives|a_game_killed_in_a_live_match)",
    r"test_backup.py::test_a_killed_browser",
    r"test_boot.py::test_the_pages_own_words_follow_the_players_choice\[zh",
    r"test_game.py::test_a_game_played_in_webassembly.*\[(league|classic|pivot|blueprint)",
    r"test_iphone_sound.py::test_a_spare_that_was_cut_short.*\[dusk",
    r"test_iphone_sound.py::test_without_ogg_there_is_sound_offline_and_after_an_update",
    r"test_playthrough.py::test_a_game_is_played_on_the_page_for_pygbags_runtime",
)
is_thorough = re.compile("|".join(_PATTERNS)).search
