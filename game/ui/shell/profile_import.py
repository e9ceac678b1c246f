"""Importing a profile, after saying what that would replace."""

from typing import TYPE_CHECKING

from game.ui import routes
from game.ui.screens.learn.newcomer import IMPORTED
from game.ui.services import Services
from game.ui.text.language import N_, _, listed, ngettext
from game.work import Job

if TYPE_CHECKING:
    from game.storage.importing import ImportPlan

SETTING_NAMES = {
    "das": "DAS",
    "arr": "ARR",
    "sdf": "SDF",
    "dcd": "DCD",
    "dcd_after_turn": N_("DCD also after a turn"),
    "drop_guard": N_("Hard drop guard"),
    "soft_guard": N_("Soft drop guard"),
    "cancel_das": N_("Changing direction cancels DAS"),
    "initial_turn": N_("A held turn applies to a new piece"),
    "initial_hold": N_("A held hold applies to a new piece"),
    "handling_unit": N_("Handling"),
    "own_handling": N_("Handling"),
    "own_names": N_("Your names in other games"),
    "review_goals": N_("Choices for each mode"),
    "theme": N_("Theme"),
    "effects": N_("Visual effects"),
    "fullscreen": N_("Full screen"),
    "keys": N_("Keyboard"),
    "pad": N_("Gamepad"),
    "key_bounce": N_("Bounce guard"),
    "pad_bounce": N_("Bounce guard"),
    "original_keys": N_("Original keys in Pivot and Blueprint"),
    "dead_zone": N_("Stick dead zone"),
    "diagonal_guard": N_("No hard drop from a diagonal"),
    "touch": N_("Gestures or buttons"),
    "sensitivity": N_("Sensitivity"),
    "button_size": N_("Button size"),
    "left_handed": N_("Left-handed"),
    "vibration": N_("Vibration"),
    "sound": N_("Effects"),
    "music": N_("Music"),
    "muted": N_("Mute"),
    "skin": N_("Skin"),
    "palette": N_("Colours"),
    "patterns": N_("A pattern for each piece"),
    "ghost": N_("Ghost piece"),
    "motion": N_("Motion"),
    "assist": N_("Assist"),
    "countdown": N_("Countdown"),
    "live_figures": N_("Live figures"),
    "finesse_fault": N_("On a finesse fault"),
    "language": N_("Language"),
    "link_base": N_("Address for links"),
    "player_name": N_("Your name"),
    "relays": N_("Relays"),
    "guest": N_("Side by side"),
    "left_keys": N_("Side by side"),
    "right_keys": N_("Side by side"),
    "options": N_("Choices for each mode"),
    "seen": "",  # which tips have been shown is no choice of the player's
}


def offer_import(ui: Services, plan: "ImportPlan") -> None:
    """With nothing to warn of, it goes ahead."""

    def apply() -> None:
        job = Job(plan.applying())
        title = _("Importing the profile")
        ui.nav.open(routes.waiting(title, job, lambda: _imported(ui, job.result)))

    if warnings := _warnings(plan):
        adds = ngettext("It adds {count} game.", "It adds {count} games.", plan.games)
        text = "\n".join([adds.format(count=plan.games), *warnings])
        ui.nav.open(routes.question(_("Import this profile?"), text, _("Import"), apply))
    else:
        apply()


def _warnings(plan: "ImportPlan") -> list[str]:
    warnings = []
    titles = (SETTING_NAMES[name] for name in plan.settings)
    if names := dict.fromkeys(_(title) for title in titles if title):
        warnings.append(_("It replaces these settings: {names}.").format(names=listed(names)))
    if "relays" in plan.settings:  # whoever runs one learns where the player is
        _now, relays = plan.settings["relays"]
        named = listed(map(ascii, relays)) if isinstance(relays, tuple) else ""
        text = _("Live rooms would go through {relays}, which would see your IP address.")
        warnings.append(text.format(relays=named.replace("'", "") or _("the usual relays")))
    if count := plan.replays_left_out:
        text = ngettext(
            "There is no room for {count} of its replays. The game's record is still added.",
            "There is no room for {count} of its replays. Those games' records are still added.",
            count,
        )
        warnings.append(text.format(count=count))
    if count := plan.mistakes_left_out:
        text = ngettext(
            "Your retry list is full, so {count} mistake in the file is left out.",
            "Your retry list is full, so {count} mistakes in the file are left out.",
            count,
        )
        warnings.append(text.format(count=count))
    if count := plan.setups_left_out:
        text = ngettext(
            "There is no room for {count} of its set-ups. Delete one, and import again.",
            "There is no room for {count} of its set-ups. Delete some, and import again.",
            count,
        )
        warnings.append(text.format(count=count))
    if plan.incomplete:
        warnings.append(_("Some of it was missing when it was exported."))
    return warnings


def _imported(ui: Services, added: int) -> None:
    ui.host.request_persistence()
    ui.is_first(IMPORTED)
    ui.change()
    ui.redraw_all()
    text = ngettext(
        "Profile imported: {count} new game.", "Profile imported: {count} new games.", added
    )
    ui.toasts.say(text.format(count=added))
